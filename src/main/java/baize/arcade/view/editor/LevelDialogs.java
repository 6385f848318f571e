package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.scene.LevelFile;
import baize.store.FileErrors;
import baize.store.FileNames;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The dialogs that ask for a level's or a picture's file. Each begins in the folder where the last one ended. */
public final class LevelDialogs {
    private static final List<String> LEVELS = List.of(LevelFile.EXTENSION, "json");
    private static final List<String> PICTURES =
            List.of("png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff", "tga");

    private Path folder = Path.of(System.getProperty("user.home"));

    public static boolean isLevel(Path file) {
        return FileNames.hasExtension(file, LEVELS);
    }

    public static boolean isPicture(Path file) {
        return FileNames.hasExtension(file, PICTURES);
    }

    public void chooseLevel(Screen screen, Consumer<Path> chosen) {
        FileChooser.open(screen, "Open a level", folder, LEVELS, remembering(chosen));
    }

    void choosePicture(Screen screen, Consumer<Path> chosen) {
        FileChooser.open(screen, "Add a picture", folder, PICTURES, remembering(chosen));
    }

    /** Asks where to write the level as one file, and runs {@code then} once it is there. */
    public void share(Screen screen, Level level, Runnable then) {
        String name = level.name().replaceAll("[/\\\\]", "-");
        FileChooser.save(screen, "Save this level to share", folder, name, LevelFile.EXTENSION, remembering(file -> {
            try {
                LevelFile.FORMAT.write(file, level.packed());
                screen.toast("Saved " + file.getFileName() + ", with its pictures inside.");
                then.run();
            } catch (IOException e) {
                screen.alert("The level cannot be saved", FileErrors.describe(e) + ".");
            }
        }));
    }

    /** Runs {@code leave} at once if the draft is safe on the disk, and otherwise asks the player. */
    public void leave(Screen screen, @Nullable Draft draft, Runnable leave) {
        if (draft != null) {
            draft.saveAgain();
        }
        if (draft == null || !draft.isUnsaved()) {
            leave.run();
            return;
        }
        new Dialog(screen, "The level is not saved", 460)
                .paragraph("Your folder would not take the latest changes to "
                        + draft.level().name() + ".")
                .button("Stay", () -> {})
                .button("Lose them", leave)
                .primary("Save elsewhere…", () -> share(screen, draft.level(), leave))
                .show();
    }

    private Consumer<Path> remembering(Consumer<Path> chosen) {
        return file -> {
            folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), folder);
            chosen.accept(file);
        };
    }
}
