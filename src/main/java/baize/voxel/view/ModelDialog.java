package baize.voxel.view;

import baize.hall.saved.ExportFolder;
import baize.shell.Shell;
import baize.store.FileErrors;
import baize.store.FileNames;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.InputField;
import baize.ui.PictureCard;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.voxel.world.BlockBox;
import baize.voxel.world.BlockVolume;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.Worlds;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Shows what a marked box holds, with or without the land, and brings it indoors or exports it. */
final class ModelDialog {
    private static final float WIDTH = 400;
    private static final float CAPTION_WIDTH = 56;

    /** Some blocks, of which there is at least one. */
    private record Contents(BlockVolume blocks, BlockBox extent, long count, BufferedImage picture) {
        static Optional<Contents> of(BlockVolume blocks, double heading) {
            return blocks.extent()
                    .map(extent -> new Contents(
                            blocks, extent, blocks.filled().count(), BlockPicture.of(blocks, extent, heading)));
        }
    }

    private final Shell shell;
    private final Screen screen;
    private final SavedWorld world;
    private final Executor renderThread;
    private CompletableFuture<Optional<Contents>> built = new CompletableFuture<>();
    private CompletableFuture<Optional<Contents>> all = new CompletableFuture<>();
    private boolean withLand;
    private String name = "Building";
    private Path folder = Path.of(System.getProperty("user.home"));

    ModelDialog(Shell shell, SavedWorld world, Executor renderThread) {
        this.shell = shell;
        this.screen = shell.screen();
        this.world = world;
        this.renderThread = renderThread;
    }

    /** {@code heading} is that of the player, to the nearest quarter turn. */
    void show(BlockBox box, double heading) {
        built = CompletableFuture.supplyAsync(() -> Contents.of(world.builtIn(box), heading));
        all = built.thenApplyAsync(first -> Contents.of(world.allIn(box), heading));
        var dialog = new Dialog(screen, "Make a model", WIDTH);
        PictureCard preview = new PictureCard(Marking.sizeOf(box) + " marked", WIDTH, () -> {})
                .picture(() -> contents().map(Contents::picture))
                .note(Text.note("").following(this::summary));
        Box choice = Choices.of(
                List.of(false, true),
                land -> land ? "With ground and trees" : "Only what you built",
                () -> withLand,
                land -> withLand = land);
        var nameField = new InputField(200, () -> name, typed -> name = Worlds.checkedName(typed));
        PushButton bring = using(dialog, "Bring indoors", contents -> bringIndoors(contents, heading))
                .primary();
        dialog.add(preview, Box.field("Take", CAPTION_WIDTH, choice), Box.field("Name", CAPTION_WIDTH, nameField))
                .button("Back", () -> {})
                .button(using(dialog, "Export as OBJ", this::chooseFolder))
                .button(bring)
                .focus(bring)
                .show();
    }

    private PushButton using(Dialog dialog, String caption, Consumer<Contents> use) {
        return dialog.closing(caption, () -> contents().ifPresent(use))
                .enabledWhen(() -> contents().isPresent());
    }

    private CompletableFuture<Optional<Contents>> chosen() {
        return withLand ? all : built;
    }

    private Optional<Contents> contents() {
        return chosen().getNow(Optional.empty());
    }

    private String summary() {
        return contents()
                .map(contents -> String.format(
                        Locale.ROOT,
                        "It holds %s. A block is %.0f cm indoors, and 1 m exported.",
                        Marking.blocks(contents.count()),
                        100 * BlockModel.indoorBlockSize(contents.extent())))
                .orElse(
                        chosen().isDone()
                                ? "Nothing here is yours. Go back and mark the building's top."
                                : "Reading the blocks…");
    }

    private void bringIndoors(Contents contents, double heading) {
        String chosenName = name;
        shell.bringIndoors(chosenName, () -> BlockModel.forHall(chosenName, contents.blocks(), heading));
    }

    private void chooseFolder(Contents contents) {
        Path suggestion = ExportFolder.freeName(FileNames.toSave(folder, name.replaceAll("[/\\\\]", "-")));
        FileChooser.newFolder(screen, "Export as OBJ, into a new folder", suggestion, wanted -> {
            folder = wanted.resolveSibling("");
            String chosenName = name;
            screen.status("Exporting " + wanted.getFileName());
            new Thread(() -> export(chosenName, contents.blocks(), wanted), "baize-land-export").start();
        });
    }

    /** Runs on a thread of its own, and so finishes even if the player goes indoors. */
    private void export(String modelName, BlockVolume blocks, Path wanted) {
        try {
            Path written = ExportFolder.write(BlockModel.fullSize(modelName, blocks), wanted)
                    .path();
            renderThread.execute(() -> screen.status("Exported to the folder " + written.getFileName()));
        } catch (IOException e) {
            renderThread.execute(() -> screen.alert("The export failed", FileErrors.describe(e) + "."));
        }
    }
}
