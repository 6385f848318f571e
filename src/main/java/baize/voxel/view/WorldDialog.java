package baize.voxel.view;

import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongConsumer;

/** Asks for a seed. */
final class WorldDialog {
    /** Enough to reach every different land, and short enough to tell a friend. */
    private static final long RANDOM_SEEDS = 233_280;

    private static final String REFUSAL = "A seed is a whole number of up to 18 digits.";

    private long seed;
    private boolean refused;

    private WorldDialog(long seed) {
        this.seed = seed;
    }

    static void show(Screen screen, long current, LongConsumer open) {
        var choice = new WorldDialog(current);
        var dialog = new Dialog(screen, "Choose a world", 400);
        Runnable go = () -> {
            // Leaving the field drops a refused seed, and the click that left it must not open the old one.
            if (choice.refused) {
                choice.refused = false;
                screen.warn(REFUSAL);
            } else {
                dialog.close();
                open.accept(choice.seed);
            }
        };
        InputField entry = new InputField(200, () -> String.valueOf(choice.seed), choice::accept).onEnter(go);
        var random = new PushButton(
                "Random",
                () -> choice.accept(String.valueOf(ThreadLocalRandom.current().nextLong(RANDOM_SEEDS))));
        dialog.paragraph("A seed always gives the same land. Each world keeps what you dug and built in it.")
                .add(Box.field("Seed", 50, Box.row().addGrowing(entry).add(random)))
                .button("Cancel", () -> {})
                .button(new PushButton("Go there", go).primary())
                .focus(entry)
                .show();
    }

    private void accept(String typed) {
        try {
            seed = Long.parseLong(typed.strip().replace('\u2212', '-'));
            refused = false;
        } catch (NumberFormatException e) {
            refused = true;
            throw new IllegalArgumentException(REFUSAL, e);
        }
    }
}
