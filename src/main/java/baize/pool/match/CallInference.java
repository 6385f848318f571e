package baize.pool.match;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Collisions;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads the obvious call from the way a shot is aimed. */
final class CallInference {
    private CallInference() {}

    /**
     * Follows the ball that is hit first, and the balls that it drives in turn. The first of them to drop is called.
     * Failing that it is the ball that is hit, for the pocket that it sets out towards. Balls that drop by luck are
     * never called, or calling would mean nothing.
     */
    static Optional<Call> of(TableSpec table, BallSet targets, BallSet callable, int cue, Shot aimed) {
        OptionalInt hit = aimed.firstContact();
        if (hit.isEmpty() || !targets.contains(hit.getAsInt())) {
            return Optional.empty();
        }
        BallSet followed = BallSet.EMPTY;
        int ball = hit.getAsInt();
        while (ball >= 0 && ball != cue && !followed.contains(ball)) {
            Pocket pocket = aimed.ball(ball).pocket();
            if (pocket != null && callable.contains(ball)) {
                return Optional.of(new Call(ball, pocket));
            }
            followed = followed.with(ball);
            ball = drivenBy(aimed, ball);
        }
        return Optional.of(new Call(hit.getAsInt(), pocketAhead(table, aimed, hit.getAsInt())));
    }

    /** The ball that {@code ball} runs into once it is hit, or -1 if it meets a cushion or nothing. */
    private static int drivenBy(Shot aimed, int ball) {
        return Collisions.of(aimed, ball)
                .skip(1)
                .findFirst()
                .map(event -> Collisions.partner(event, ball))
                .orElse(-1);
    }

    private static Pocket pocketAhead(TableSpec table, Shot aimed, int ball) {
        Ball start = aimed.ballAt(ball, 0);
        Point contact = Collisions.of(aimed, ball).findFirst().orElseThrow().position();
        return Collections.max(table.pockets(), Comparator.comparingDouble(pocket -> {
                    Point hole = pocket.holeCentre();
                    double ahead = (hole.x() - start.x()) * (start.x() - contact.x())
                            + (hole.y() - start.y()) * (start.y() - contact.y());
                    return ahead / hole.distanceTo(start.position());
                }))
                .pocket();
    }
}
