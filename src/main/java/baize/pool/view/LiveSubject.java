package baize.pool.view;

import baize.pool.match.Match;
import baize.pool.physics.Ball;
import baize.pool.rules.Layout;
import baize.pool.view.camera.ShotLoop;
import baize.pool.view.camera.Subject;
import baize.pool.view.stroke.BallInHand;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the camera what there is to see as a match is played. */
final class LiveSubject implements Supplier<Subject> {
    private final TableState table;
    private final TurnState turn;
    private final BallInHand hand;
    private final Coach coach;
    private final ShotLoop loop;
    private final BooleanSupplier stroking;
    private Subject.@Nullable Shooting running;

    LiveSubject(
            TableState table, TurnState turn, BallInHand hand, Coach coach, ShotLoop loop, BooleanSupplier stroking) {
        this.table = table;
        this.turn = turn;
        this.hand = hand;
        this.coach = coach;
        this.loop = loop;
        this.stroking = stroking;
    }

    @Override
    public Subject get() {
        if (turn.phase() instanceof Phase.Rolling rolling) {
            running = shooting(rolling);
            return running;
        }
        if (turn.phase() instanceof Phase.Thinking || turn.phase() instanceof Phase.Waiting) {
            return new Subject.Waiting(Subject.Part.COMPUTER);
        }
        if (!turn.isAiming()) {
            return loop.subject()
                    .orElseGet(() -> new Subject.Surveying(turn.position().layout().balls().stream()
                            .map(Ball::position)
                            .toList()));
        }
        if (hand.isDragging() || stroking.getAsBoolean()) {
            return new Subject.Handling();
        }
        return hand.isArranging() ? new Subject.Surveying(List.of()) : aiming();
    }

    private Subject aiming() {
        Layout layout = turn.position().layout();
        OptionalInt target = turn.aim().preview().shot().firstContact();
        return new Subject.Aiming(
                layout.cueBall(),
                turn.aim().preview().strike(),
                target.isPresent() ? layout.at(target.getAsInt()) : null,
                coach.placesToShow());
    }

    /** A shot that was hurried once stays so, or each touch of the key would be a cut. */
    private Subject.Shooting shooting(Phase.Rolling rolling) {
        Subject.Part part = turn.isOurs() ? Subject.Part.OWN_SHOT : Subject.Part.COMPUTER;
        boolean hurried = table.rate() > 1;
        if (running != null && running.played().shot().equals(rolling.shot())) {
            return new Subject.Shooting(part, running.played(), table.clock(), hurried || running.hurried());
        }
        // Judged ahead, for the director to know a deciding ball.
        Match after = turn.match().play(rolling.move(), rolling.shot());
        return new Subject.Shooting(part, after.shot(after.steps().size() - 1, rolling.shot()), table.clock(), hurried);
    }
}
