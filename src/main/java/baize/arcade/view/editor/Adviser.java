package baize.arcade.view.editor;

import baize.arcade.game.Advice;
import baize.arcade.game.Level;
import baize.arcade.scene.LevelFile;
import baize.threads.Daemons;
import baize.ui.Box;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Keeps the advice on a draft up to date, on a worker, and shows it in a panel. */
final class Adviser {
    private static final float WIDTH = 290;
    private static final int MOST_SHOWN = 3;

    private final Draft draft;
    private final Box lines = Box.column().gap(6).width(WIDTH).panel();
    private final Box panel = Box.column();
    private CompletableFuture<List<Advice>> pending = CompletableFuture.completedFuture(List.of());
    private @Nullable LevelFile examined;
    private List<Advice> advice = List.of();

    Adviser(Draft draft) {
        this.draft = draft;
        panel.addWhen(() -> !advice.isEmpty(), lines);
    }

    Box panel() {
        return panel;
    }

    List<Advice> advice() {
        return advice;
    }

    /** Whether the advice is about the level as it is now. */
    boolean isCurrent() {
        return pending.isDone()
                && advice.equals(pending.join())
                && draft.history().value().equals(examined);
    }

    void update() {
        if (!pending.isDone()) {
            return;
        }
        if (!advice.equals(pending.join())) {
            advice = pending.join();
            lines.clearChildren();
            lines.add(Text.heading("Before you play"));
            advice.stream()
                    .limit(MOST_SHOWN)
                    .forEach(each -> lines.add(Text.body(each.text())
                            .colour(each.pieces().isEmpty() ? Theme.TEXT : Theme.WARNING)
                            .wrap(WIDTH)));
        }
        if (!draft.history().isPreviewing() && !draft.history().value().equals(examined)) {
            examined = draft.history().value();
            Level level = draft.level();
            pending = Daemons.supply("level advice", () -> Advice.on(level));
        }
    }
}
