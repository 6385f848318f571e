package baize.voxel.view;

import baize.ui.Dialog;
import baize.ui.PictureCard;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import baize.voxel.world.BlockBox;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.Worlds;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The player's worlds as cards, each with a picture of where most was built. */
final class WorldsDialog {
    /** Leaves this world for another, or for another place in it. */
    @FunctionalInterface
    interface Travel {
        /** A null {@code start} is the door. */
        void to(long seed, WalkMode.@Nullable Spot start);
    }

    private static final float CARD_WIDTH = 216;
    private static final int MOST_COLUMNS = 3;
    private static final float FRAME_WIDTH = 70;

    /** A traveller arrives facing south, this many blocks north of the site. */
    private static final int VIEWING_DISTANCE = 5;

    private record Portrait(SavedWorld.Survey survey, BufferedImage picture) {}

    private final Screen screen;
    private final Worlds worlds;
    private final long current;
    private final Travel travel;
    private final Map<Long, CompletableFuture<Portrait>> portraits = new HashMap<>();

    /** Each picture waits for the one before, so that a long list takes one core. */
    private CompletableFuture<?> lastPortrait = CompletableFuture.completedFuture(0);

    WorldsDialog(Screen screen, Worlds worlds, long current, Travel travel) {
        this.screen = screen;
        this.worlds = worlds;
        this.current = current;
        this.travel = travel;
    }

    void show() {
        Map<Long, String> names = new LinkedHashMap<>();
        worlds.seeds().forEach(seed -> names.put(seed, worlds.name(seed)));
        int fitting = (int) ((screen.width() - FRAME_WIDTH) / (CARD_WIDTH + PictureCard.SPACING));
        int columns = Math.max(2, Math.min(Math.min(MOST_COLUMNS, fitting), names.size()));
        var dialog = new Dialog(screen, "Your worlds", PictureCard.gridWidth(columns, CARD_WIDTH));
        List<PictureCard> cards = names.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Long, String> world) -> world.getKey() != current)
                        .thenComparing(Map.Entry::getValue, String.CASE_INSENSITIVE_ORDER))
                .map(world -> card(dialog, world.getKey(), world.getValue()))
                .toList();
        dialog.add(PictureCard.grid(columns, cards))
                .besideButtons(new PushButton(
                        "New world",
                        () -> WorldForm.askForNew(screen, worlds, (seed, name) -> {
                            worlds.rename(seed, name);
                            go(seed, null);
                        })))
                .primary("Close", () -> {})
                .show();
    }

    private PictureCard card(Dialog dialog, long seed, String name) {
        CompletableFuture<Portrait> coming = portraits.computeIfAbsent(seed, this::paint);
        Supplier<Optional<Portrait>> portrait = () -> Optional.ofNullable(coming.isDone() ? coming.join() : null);
        Supplier<Optional<BlockBox>> farSite = () -> portrait.get()
                .flatMap(painted -> painted.survey().site())
                .filter(site -> LastPosition.isFar(site.bounds().centre()));
        var rename = new PushButton(
                "Rename",
                () -> WorldForm.askForName(screen, name, chosen -> {
                    worlds.rename(seed, chosen);
                    dialog.close();
                    show();
                }));
        var visit = new PushButton(
                        "",
                        () -> go(seed, farSite.get().map(WorldsDialog::before).orElse(null)))
                .following(() -> farSite.get().isPresent() ? "To your work" : "To the door");
        return new PictureCard(name, CARD_WIDTH, seed == current ? dialog::close : () -> go(seed, null))
                .picture(() -> portrait.get().map(Portrait::picture))
                .note(Text.note("")
                        .following(() -> portrait.get().map(WorldsDialog::work).orElse("Looking…")))
                .note(
                        seed == current
                                ? Text.note("You are here  ·  Seed " + seed).colour(Theme.ACCENT)
                                : Text.note("Seed " + seed))
                .buttons(visit, rename)
                .marked(seed == current);
    }

    private CompletableFuture<Portrait> paint(long seed) {
        SavedWorld world = worlds.saved(seed);
        CompletableFuture<Portrait> portrait = lastPortrait.thenApplyAsync(before -> {
            SavedWorld.Survey survey = world.survey();
            return new Portrait(survey, BlockPicture.of(world, survey.site()));
        });
        lastPortrait = portrait;
        return portrait;
    }

    private void go(long seed, WalkMode.@Nullable Spot start) {
        worlds.keep(current);
        screen.closeDialogs();
        travel.to(seed, start);
    }

    private static WalkMode.Spot before(BlockBox site) {
        return new WalkMode.Spot(site.low().x() + site.width() / 2, site.low().z() - VIEWING_DISTANCE);
    }

    private static String work(Portrait portrait) {
        int built = portrait.survey().built();
        int dug = portrait.survey().dug();
        if (built == 0) {
            return dug == 0 ? "Nothing built yet" : Marking.blocks(dug) + " dug";
        }
        return Marking.blocks(built) + " built" + (dug == 0 ? "" : String.format(Locale.ROOT, ", %,d dug", dug));
    }
}
