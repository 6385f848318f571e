package baize.pool.view.table;

import baize.hall.Room;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.pool.match.Match;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.table.PocketDrop;
import baize.pool.table.TableFrame;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the shots of a match, on the balls' node: it simulates a strike, moves the shot's clock on, and poses the balls
 * once a frame. While it is disabled the shot stands still, and so play waits. The whole shot is worked out before the
 * first frame shows it, so neither the frame rate nor a stall can change it, and it can be shown at any time.
 */
public final class BilliardPhysicsControl extends AbstractControl {
    /** Told of each stretch of a shot that has been played, in seconds since the strike. */
    interface Follower {
        void played(double from, double to);
    }

    /** After a stall the shot goes on from where it was, instead of skipping what nobody saw. */
    private static final float LONGEST_FRAME_SECONDS = 0.25f;

    /** Below this a ball looks still, in m/s; a shot's last spinning on the spot is not worth waiting for. */
    private static final double STILL_SPEED = 1e-4;

    private static final double SPIN_OUT_HASTE = 4;

    /** The balls are seen at rest for this long before play goes on. */
    private static final double PAUSE_SECONDS = 0.21;

    /** Play waits this long for a ball that is rolling away over the floor. */
    private static final double LONGEST_FALL_SECONDS = 2.5;

    private final Simulator simulator;
    private final TableSpec table;
    private final List<Spatial> balls;
    private final Follower follower;
    private final IntPredicate isStripe;
    private final PottedBalls potted;
    private final Map<Integer, BallTurning> turnings = new HashMap<>();
    private Layout layout = Layout.of(List.of());
    private @Nullable Shot shot;
    private double rate;
    private double clock;
    private double end;
    private double posedClock;
    private boolean rolling;

    /** {@code balls} are in the order of their numbers. */
    BilliardPhysicsControl(Simulator simulator, List<Spatial> balls, IntPredicate isStripe, Follower follower) {
        this.simulator = simulator;
        this.table = simulator.table();
        this.balls = balls;
        this.isStripe = isStripe;
        this.follower = follower;
        potted = new PottedBalls(table);
    }

    /** Until the balls have stopped, settled in their pockets, or bounced away over the floor. */
    public static double secondsToShow(Shot shot) {
        double settled = shot.events().stream()
                .filter(event -> event.pocket() != null)
                .mapToDouble(drop -> drop.time() + PocketDrop.SECONDS)
                .reduce(shot.duration() + PAUSE_SECONDS, Math::max);
        return shot.balls().stream()
                .flatMap(ball -> shot.fall(ball.id()).stream())
                .mapToDouble(fall -> Math.min(fall.end(), fall.start() + LONGEST_FALL_SECONDS))
                .reduce(settled, Math::max);
    }

    void fillPockets(Match match, int steps) {
        potted.recall(match, steps);
    }

    /** Shows the balls at rest. */
    void rest(Layout resting) {
        // A shot that is cut short still leaves each stripe with its band on top.
        turnings.forEach((id, turning) -> balls.get(id).setLocalRotation(turning.at(end)));
        turnings.clear();
        layout = resting;
        shot = null;
        potted.rest(resting);
    }

    /** Simulates a strike, and shows the moment of it. */
    Shot strike(Layout start, Strike strike) {
        layout = start;
        clock = 0;
        Shot result = simulator.simulate(start.balls(), strike);
        shot = result;
        end = secondsToShow(result);
        potted.play(start, result);
        turnings.clear();
        return result;
    }

    /** Seconds since the strike; negative during the stroke. */
    double clock() {
        return clock;
    }

    void setClock(double seconds) {
        clock = seconds;
    }

    /** The seconds of the shot that pass in a real one. At first it is 0. */
    void setRate(double factor) {
        rate = factor;
    }

    /** A factor on the rate, which hurries over the last spinning on the spot. */
    double haste() {
        return shot != null && isOnlySpinning(shot) ? SPIN_OUT_HASTE : 1;
    }

    /** Whether the balls have stopped, on the cloth or in their pockets. */
    boolean isOver() {
        return shot == null || clock >= end;
    }

    /** Whether the last frame moved a shot on, whoever drives the clock. */
    boolean isRolling() {
        return rolling;
    }

    @Override
    protected void controlUpdate(float tpf) {
        if (shot != null && rate > 0 && !isOver()) {
            double from = clock;
            clock += rate * Math.min(tpf, LONGEST_FRAME_SECONDS) * haste();
            follower.played(from, clock);
        }
        rolling = !isOver() && clock != posedClock;
        posedClock = clock;
        double time = Math.max(0, clock);
        for (int id = 0; id < balls.size(); id++) {
            Spatial ball = balls.get(id);
            Optional<Vec3> centre = centreOf(id, time);
            centre.map(Vectors::toEngine)
                    .filter(place -> !place.equals(ball.getLocalTranslation()))
                    .ifPresent(ball::setLocalTranslation);
            ball.setCullHint(centre.isPresent() ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
            if (shot != null && layout.has(id)) {
                ball.setLocalRotation(turningOf(shot, id).at(time));
            }
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    private boolean isOnlySpinning(Shot moving) {
        return clock > 1
                && clock < moving.duration()
                && moving.ballsAt(clock).stream()
                        .allMatch(ball -> ball.speed() < STILL_SPEED && ball.height() == 0 && !ball.isOffTable());
    }

    /** Empty for a ball that is out of sight. */
    private Optional<Vec3> centreOf(int id, double time) {
        if (!layout.has(id) || (shot != null && shot.ballAt(id, time).isPocketed())) {
            return potted.centreOf(id, time);
        }
        Ball ball = shot == null ? Ball.at(id, layout.at(id).x(), layout.at(id).y()) : shown(shot, id, time);
        Point at = withinRoom(ball.position());
        return Optional.of(
                TableFrame.toWorld(table, at.x(), at.y(), table.ball(id).radius() + ball.height()));
    }

    private BallTurning turningOf(Shot moving, int id) {
        return turnings.computeIfAbsent(
                id,
                first -> new BallTurning(
                        balls.get(id).getLocalRotation(), isStripe.test(id), time -> shown(moving, id, time), end));
    }

    /** A ball at a time of the shot, followed on its way down if it has left the table. */
    public static Ball shown(Shot moving, int id, double seconds) {
        return moving.fall(id)
                .filter(fall -> seconds >= fall.start())
                .map(fall -> fall.ballAt(seconds))
                .orElseGet(() -> moving.ballAt(id, seconds));
    }

    /** The simulator's floor has no walls. */
    private Point withinRoom(Point at) {
        return new Point(
                clamp(at.x(), table.width() / 2, Room.WIDTH / 2), clamp(at.y(), table.length() / 2, Room.LENGTH / 2));
    }

    private double clamp(double value, double middle, double toWall) {
        double reach = toWall - table.ballRadius();
        return Math.max(middle - reach, Math.min(middle + reach, value));
    }
}
