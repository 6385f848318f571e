package baize.voxel.view;

import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.voxel.world.Worlds;
import com.simsilica.lemur.Panel;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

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
        form.show(
                "Rename it",
                form.confirming(() -> {
                    String name = Worlds.checkedName(form.name);
                    return () -> use.accept(name);
                }),
                List.of());
    }

    static void askForNew(Screen screen, Worlds worlds, BiConsumer<Long, String> use) {
        var form = new WorldForm(screen, "A new world", "New world");
        Runnable confirm = form.confirming(() -> {
            String name = Worlds.checkedName(form.name);
            long seed = freeSeed(form.seed, worlds);
            return () -> use.accept(seed, name);
        });
        InputField seedField = new InputField(200, () -> form.seed, typed -> form.seed = typed).onEnter(confirm);
        Text advice = Text.note("A seed always gives the same land. Leave it empty for a surprise.")
                .wrap(WIDTH);
        form.show("Go there", confirm, List.of(Box.field("Seed", CAPTION_WIDTH, seedField), advice));
    }

    /** {@code checked} gives what to do once the dialog has closed, or refuses in words for the player. */
    private Runnable confirming(Supplier<Runnable> checked) {
        return () -> {
            Runnable action;
            try {
                action = checked.get();
            } catch (IllegalArgumentException refused) {
                screen.warn(refused.getMessage() + ".");
                return;
            }
            dialog.close();
            action.run();
        };
    }

    private void show(String caption, Runnable confirm, List<Panel> more) {
        InputField nameField = new InputField(200, () -> name, typed -> name = typed).onEnter(confirm);
        dialog.add(Box.field("Name", CAPTION_WIDTH, nameField))
                .add(more.toArray(Panel[]::new))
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
