package baize.pool.view.turn;

import java.util.List;

/** A question in the HUD, answered by a button or by the arrows and Enter. */
public final class Prompt {
    /** One answer. */
    public record Option(String caption, Runnable action) {}

    private final String question;
    private final List<Option> options;
    private int selected;

    public Prompt(String question, List<Option> options) {
        this.question = question;
        this.options = options;
    }

    public String question() {
        return question;
    }

    public List<Option> options() {
        return options;
    }

    public Option selected() {
        return options.get(selected);
    }

    public void moveSelection(int step) {
        selected = Math.floorMod(selected + step, options.size());
    }
}
