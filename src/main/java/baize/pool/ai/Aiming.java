package baize.pool.ai;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.rules.Collisions;
import baize.pool.rules.Headings;
import baize.pool.rules.Layout;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the heading of a stroke from one place, by playing it with the other balls taken away. That corrects for
 * squirt, swerve and throw under any model.
 */
final class Aiming {
    private static final int MOST_CORRECTIONS = 3;
    private static final int OBJECT_BALL = 1;

    private final Simulator simulator;
    private final Point cue;
    private final DoubleFunction<Strike> stroke;

    /** {@code stroke} gives the strike for a heading. */
    Aiming(Simulator simulator, Point cue, DoubleFunction<Strike> stroke) {
        this.simulator = simulator;
        this.cue = cue;
        this.stroke = stroke;
    }

    /** Where the cue ball must be to send {@code ball} along the unit vector (x, y). */
    Point ghost(Point ball, double x, double y) {
        double reach = Layout.reach(simulator.table(), Ball.CUE, OBJECT_BALL);
        return new Point(ball.x() - reach * x, ball.y() - reach * y);
    }

    double headingTo(Point place) {
        return Headings.of(cue, place);
    }

    /**
     * The strike that sends {@code ball} down {@code wanted} to within {@code tolerance} radians, sought from the heading
     * {@code guess}; null if the cue ball misses it.
     */
    @Nullable
    Strike send(Point ball, Lane wanted, double tolerance, double guess) {
        List<Ball> pair = List.of(Ball.at(Ball.CUE, cue.x(), cue.y()), Ball.at(OBJECT_BALL, ball.x(), ball.y()));
        double ideal = headingTo(ghost(ball, wanted.x(), wanted.y()));
        double heading = guess;
        Strike strike = stroke.apply(heading);
        for (int i = 0; i < MOST_CORRECTIONS && simulator.model().hasSpin(); i++) {
            Shot alone = simulator.simulate(pair, strike.onBall(Ball.CUE));
            if (alone.firstContact().isEmpty()) {
                return null;
            }
            Ball sent = alone.ballAt(OBJECT_BALL, Collisions.firstTime(ShotEvent.Kind.BALL, alone));
            // Seen from above: a ball that is hit by a flying one hops.
            double speed = sent.withVelocity(sent.vx(), sent.vy(), 0).speed() + Double.MIN_NORMAL;
            double sentX = sent.vx() / speed;
            double sentY = sent.vy() / speed;
            heading += Headings.turn(headingTo(ghost(ball, sentX, sentY)), ideal);
            strike = stroke.apply(heading);
            if (Math.abs(sentX * wanted.y() - sentY * wanted.x()) < tolerance) {
                break;
            }
        }
        return strike;
    }

    /**
     * The heading that takes the cue ball through {@code place}, however it curves. Its path turns with the heading, so
     * one try is enough unless a cushion cuts that short.
     */
    double headingThrough(Point place) {
        List<Ball> lone = List.of(Ball.at(Ball.CUE, cue.x(), cue.y()));
        double range = cue.distanceTo(place);
        double heading = headingTo(place);
        for (int i = 0; i < MOST_CORRECTIONS; i++) {
            Shot alone = simulator.simulate(lone, stroke.apply(heading).onBall(Ball.CUE));
            List<Point> path = alone.path(Ball.CUE, 0, Collisions.firstTime(ShotEvent.Kind.CUSHION, alone));
            Point crossing = crossing(path, range);
            Point reached = crossing == null ? path.get(path.size() - 1) : crossing;
            heading += Headings.turn(headingTo(reached), headingTo(place));
            if (crossing != null) {
                break;
            }
        }
        return heading;
    }

    /** Where {@code path} first gets {@code range} metres from its start, if it does. */
    private @Nullable Point crossing(List<Point> path, double range) {
        for (int i = 1; i < path.size(); i++) {
            Point near = path.get(i - 1);
            Point far = path.get(i);
            if (cue.distanceTo(far) > range) {
                double share = (range - cue.distanceTo(near)) / (cue.distanceTo(far) - cue.distanceTo(near));
                return new Point(near.x() + share * (far.x() - near.x()), near.y() + share * (far.y() - near.y()));
            }
        }
        return null;
    }
}
