package baize.voxel.view;

import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.voxel.world.Worlds;
import com.simsilica.lemur.Panel;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Asks for a world's name, and for a new world's seed. */
final class WorldForm {
    private static final float WIDTH = 400;
    private static final float CAPTION_WIDTH = 50;

    /** Enough to reach every different land, and short enough to tell a friend. */
    private static final long RANDOM_SEEDS = 233_280;

    private final Screen screen;
    private final Dialog dialog;
    private String name;
    private String seed = "";

    private WorldForm(Screen screen, String title, String name) {
        this.screen = screen;
        this.name = name;
        dialog = new Dialog(screen, title, WIDTH);
    }

    static void askForName(Screen screen, String current, Consumer<String> use) {
        var form = new WorldForm(screen, "Rename the world", current);
        form.show("Rename it", () -> form.confirm(use));
    }

    static void askForNew(Screen screen, Worlds worlds, BiConsumer<Long, String> use) {
        var form = new WorldForm(screen, "A new world", "New world");
        Runnable confirm = () -> form.confirm(name -> use.accept(freeSeed(form.seed, worlds), name));
        InputField seedField = new InputField(200, () -> form.seed, typed -> form.seed = typed).onEnter(confirm);
        Text advice = Text.note("A seed always gives the same land. Leave it empty for a surprise.")
                .wrap(WIDTH);
        form.show("Go there", confirm, Box.field("Seed", CAPTION_WIDTH, seedField), advice);
    }

    /** Checked only now: a field would drop a refused text as a click left it, and that click would use the old one. */
    private void confirm(Consumer<String> use) {
        try {
            use.accept(Worlds.checkedName(name));
            dialog.close();
        } catch (IllegalArgumentException refused) {
            screen.warn(refused.getMessage() + ".");
        }
    }

    private void show(String caption, Runnable confirm, Panel... more) {
        InputField nameField = new InputField(200, () -> name, typed -> name = typed).onEnter(confirm);
        dialog.add(Box.field("Name", CAPTION_WIDTH, nameField))
                .add(more)
                .button("Cancel", () -> {})
                .button(new PushButton(caption, confirm).primary())
                .focus(nameField)
                .show();
    }

    private static long freeSeed(String typed, Worlds worlds) {
        Set<Long> taken = worlds.seeds();
        if (typed.isBlank()) {
            return ThreadLocalRandom.current()
                    .longs(0, RANDOM_SEEDS)
                    .filter(seed -> !taken.contains(seed))
                    .findFirst()
                    .orElseThrow();
        }
        long seed;
        try {
            seed = Long.parseLong(typed.strip().replace('\u2212', '-'));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("A seed is a whole number of up to 18 digits", e);
        }
        if (taken.contains(seed)) {
            throw new IllegalArgumentException("Your world “" + worlds.name(seed) + "” already has that seed");
        }
        return seed;
    }
}
