package baize.pool.view.stroke;

import baize.pool.match.Refusal;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.TurnState;
import com.jme3.math.Vector2f;
import java.util.Optional;
import java.util.OptionalInt;

/** What a click on the table means. One on a ball or a pocket names it, and then leaves the player's own aim alone. */
final class TableClicks {
    private final TurnState turn;
    private final TablePicker picker;
    private final Aim aim;

    TableClicks(TurnState turn, TablePicker picker) {
        this.turn = turn;
        this.picker = picker;
        aim = turn.aim();
    }

    /** Returns false for a click on nothing but the cloth or the cue. */
    boolean name(Vector2f pixel) {
        Optional<Ball> ball = picker.ball(pixel);
        if (ball.isPresent()) {
            if (ball.get().id() != turn.position().layout().cueBallId()) {
                ball(ball.get());
            }
            return true;
        }
        Optional<Pocket> pocket = picker.pocket(pixel).filter(any -> isCalled());
        pocket.ifPresent(aim::callPocket);
        return pocket.isPresent();
    }

    private void ball(Ball ball) {
        boolean nameable = aim.nameable().contains(ball.id());
        if (aim.nameable().isEmpty()) {
            aim.pointAt(ball.position());
        } else if (!aim.isDeliberate()) {
            aim.release();
            aim.glanceAt(ball.position());
            if (nameable && !aim.named().equals(OptionalInt.of(ball.id()))) {
                aim.name(ball.id());
            }
        } else if (nameable) {
            aim.name(ball.id());
        } else if (!isCalled()
                && turn.match().referee().targets(turn.position()).contains(ball.id())) {
            // The ball on itself, in place of a free ball.
            aim.release();
        } else {
            turn.remark(
                    Commentary.refusal(
                            turn.match().setup().game(), isCalled() ? Refusal.BAD_CALL : Refusal.BAD_NOMINATION),
                    true);
        }
    }

    private boolean isCalled() {
        return turn.match().referee().isCalled(turn.position());
    }
}
