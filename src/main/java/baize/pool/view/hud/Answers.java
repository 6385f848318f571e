package baize.pool.view.hud;

import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.ui.PushButton;
import java.util.List;

/** The buttons that answer a question. */
final class Answers {
    private Answers() {}

    static List<PushButton> to(Prompt prompt, TurnState turn) {
        return prompt.options().stream()
                .map(option -> new PushButton(option.caption(), () -> {
                            // Two clicks can fall in one frame, and the second finds its question already answered.
                            if (turn.prompt().filter(prompt::equals).isPresent()) {
                                option.action().run();
                            }
                        })
                        .selectedWhen(() -> option.equals(prompt.selected())))
                .toList();
    }
}
