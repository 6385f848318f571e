package baize.pool.view;

import java.util.List;

/** A question in the HUD, answered by a button or by the arrows and Enter. */
final class Prompt {
    record Option(String caption, Runnable action) {}

    private final String question;
    private final List<Option> options;
    private int selected;

    Prompt(String question, List<Option> options) {
        this.question = question;
        this.options = options;
    }

    String question() {
        return question;
    }

    List<Option> options() {
        return options;
    }

    Option selected() {
        return options.get(selected);
    }

    void moveSelection(int step) {
        selected = Math.floorMod(selected + step, options.size());
    }
}
