package baize.pool.view.camera;

import baize.hall.Room;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.TableSpace;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.stream.DoubleStream;

/** A shot as a camera sees it: where its balls are in the hall at any time, and what hides them from an eye. */
final class Footage {
    /** A ball at one moment. */
    record Glimpse(int ball, double seconds, Vector3f centre) {}

    private static final double SAMPLE_SECONDS = 0.05;
    private static final double APPROACH_SECONDS = 0.2;

    /** In m/s: a slower ball looks still. */
    private static final double STILL_SPEED = 0.005;

    private final TableSpec table;
    private final Shot shot;

    Footage(TableSpec table, Shot shot) {
        this.table = table;
        this.shot = shot;
    }

    /** When the last ball stops rolling, though some may spin on. */
    double end() {
        double seconds = shot.duration();
        while (seconds > 0 && shot.ballsAt(seconds).stream().allMatch(ball -> ball.speed() < STILL_SPEED)) {
            seconds -= SAMPLE_SECONDS;
        }
        return Math.min(shot.duration(), seconds + SAMPLE_SECONDS);
    }

    /** A ball between two times, with every impact. One that has dropped is seen no more. */
    List<Glimpse> trace(int ball, double from, double to) {
        double start = Math.max(0, from);
        DoubleStream steps = DoubleStream.iterate(start, seconds -> seconds < to, seconds -> seconds + SAMPLE_SECONDS);
        DoubleStream impacts = shot.events().stream()
                .filter(event -> event.involves(ball) && event.time() > start && event.time() < to)
                .mapToDouble(event -> Math.nextDown(event.time()));
        return DoubleStream.concat(DoubleStream.concat(steps, impacts), DoubleStream.of(Math.max(start, to)))
                .filter(seconds -> !shot.ballAt(ball, seconds).isPocketed())
                .mapToObj(seconds -> new Glimpse(ball, seconds, centre(ball, seconds)))
                .toList();
    }

    /** Every ball that drops between two times, on its way into the pocket. */
    List<Glimpse> pots(double from, double to) {
        return shot.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.POCKET && event.time() >= from && event.time() <= to)
                .flatMap(event ->
                        trace(
                                event.ball(),
                                Math.max(from, event.time() - APPROACH_SECONDS),
                                Math.nextDown(event.time()))
                                .stream())
                .toList();
    }

    /** The balls that leave the table, from then on; usually none. */
    List<Glimpse> falls() {
        return shot.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.OFF_TABLE)
                .flatMap(
                        event -> trace(event.ball(), event.time(), BilliardPhysicsControl.secondsToShow(shot)).stream())
                .toList();
    }

    /** Whether the ball's centre lies behind another ball, a cushion or the table itself. */
    boolean isHidden(Glimpse glimpse, Vector3f eye) {
        Ray sight = new Ray(glimpse.centre, eye.subtract(glimpse.centre).normalizeLocal());
        if (!shot.ballAt(glimpse.ball, glimpse.seconds).isInPlay()) {
            return TableViews.solid(table).intersects(sight);
        }
        float radius = (float) table.ballRadius();
        return isBehindCushion(sight)
                || shot.ballsAt(glimpse.seconds).stream()
                        .anyMatch(other -> other.id() != glimpse.ball
                                && other.isInPlay()
                                && sight.distanceSquared(centre(other)) < radius * radius);
    }

    /** In a pocket's jaws a ball is off the cloth's rectangle, with no cushion before it. */
    private boolean isBehindCushion(Ray sight) {
        float climb = (float) table.height() - sight.origin.y;
        return climb > 0
                && isOverCloth(sight.origin)
                && !isOverCloth(sight.direction.mult(climb / sight.direction.y).addLocal(sight.origin));
    }

    private boolean isOverCloth(Vector3f point) {
        return Math.abs(point.x) <= table.width() / 2 && Math.abs(point.z) <= table.length() / 2;
    }

    private Vector3f centre(int ball, double seconds) {
        Vector3f centre = centre(BilliardPhysicsControl.shown(shot, ball, seconds));
        centre.x = FastMath.clamp(centre.x, (float) -Room.WIDTH / 2, (float) Room.WIDTH / 2);
        centre.z = FastMath.clamp(centre.z, (float) -Room.LENGTH / 2, (float) Room.LENGTH / 2);
        return centre;
    }

    private Vector3f centre(Ball ball) {
        return TableSpace.toWorld(table, ball.position(), table.ballRadius() + ball.height());
    }
}
