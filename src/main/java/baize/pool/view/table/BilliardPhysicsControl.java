package baize.pool.view.table;

import baize.hall.Room;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import java.util.List;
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
    private static final double GRAVITY = 9.81;
    /** A ball takes this long to fall out of sight. */
    private static final double DROP_SECONDS = 0.21;

    /** Play waits this long for a ball that is rolling away over the floor. */
    private static final double LONGEST_FALL_SECONDS = 2.5;
    /** A dropping ball first tips over the edge. */
    private static final double TIPPING_SECONDS = 0.06;
    /** Spin is summed into a ball's orientation in steps no longer than this, and no more of them than the next. */
    private static final double TURN_STEP_SECONDS = 0.004;

    private static final int MOST_TURN_STEPS = 60;

    private final Simulator simulator;
    private final TableSpec table;
    private final List<Spatial> balls;
    private final Follower follower;
    private Layout layout = Layout.of(List.of());
    private @Nullable Shot shot;
    private double rate;
    private double clock;
    private double end;

    private double posedTime;

    /** {@code balls} are in the order of their numbers. */
    BilliardPhysicsControl(Simulator simulator, List<Spatial> balls, Follower follower) {
        this.simulator = simulator;
        this.table = simulator.table();
        this.balls = balls;
        this.follower = follower;
    }

    /** Until the balls have stopped, dropped out of sight, or bounced away over the floor. */
    public static double secondsToShow(Shot shot) {
        return shot.balls().stream()
                .flatMap(ball -> shot.fall(ball.id()).stream())
                .mapToDouble(fall -> Math.min(fall.end(), fall.start() + LONGEST_FALL_SECONDS))
                .reduce(shot.duration() + DROP_SECONDS, Math::max);
    }

    /** Shows the balls at rest. */
    void rest(Layout resting) {
        layout = resting;
        shot = null;
    }

    /** Simulates a strike, and shows the moment of it. */
    Shot strike(Layout start, Strike strike) {
        layout = start;
        clock = 0;
        posedTime = 0;
        Shot result = simulator.simulate(start.balls(), strike);
        shot = result;
        end = secondsToShow(result);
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

    /** Whether the balls have stopped or dropped out of sight. */
    boolean isOver() {
        return shot == null || clock >= end;
    }

    @Override
    protected void controlUpdate(float tpf) {
        if (shot != null && rate > 0 && !isOver()) {
            double from = clock;
            clock += rate * Math.min(tpf, LONGEST_FRAME_SECONDS) * haste();
            follower.played(from, clock);
        }
        double time = Math.max(0, clock);
        for (int id = 0; id < balls.size(); id++) {
            Spatial ball = balls.get(id);
            boolean visible = layout.has(id);
            if (visible && shot == null) {
                place(ball, layout.at(id), 0);
            } else if (visible && shot != null) {
                visible = pose(ball, shot, id, time);
            }
            ball.setCullHint(visible ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        }
        posedTime = time;
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    private boolean isOnlySpinning(Shot moving) {
        return clock > 1
                && clock < moving.duration()
                && moving.ballsAt(clock).stream()
                        .allMatch(ball -> ball.speed() < STILL_SPEED && ball.height() == 0 && !ball.isOffTable());
    }

    /** Returns whether the ball is still in sight. */
    private boolean pose(Spatial spatial, Shot moving, int id, double time) {
        Ball ball = moving.ballAt(id, time);
        Pocket pocket = ball.pocket();
        if (pocket == null) {
            Ball shown = shown(moving, id, time);
            place(spatial, withinRoom(shown.position()), shown.height());
            turn(spatial, moving, id, time);
            return true;
        }
        ShotEvent drop = moving.events().stream()
                .filter(event -> event.pocket() != null && event.involves(id))
                .findFirst()
                .orElseThrow();
        double falling = time - drop.time();
        Point hole = TableSpace.hole(table, pocket);
        // It runs on at its own speed and is stopped by the liner, at the middle of the hole.
        double pull = Math.max(12, drop.speed() / Math.max(1e-3, hole.distanceTo(ball.position())));
        double part = 1 - Math.exp(-pull * falling);
        double free = Math.max(0, falling - TIPPING_SECONDS);
        place(
                spatial,
                new Point(ball.x() + part * (hole.x() - ball.x()), ball.y() + part * (hole.y() - ball.y())),
                -GRAVITY * free * free / 2);
        return falling < DROP_SECONDS;
    }

    private static Ball shown(Shot moving, int id, double seconds) {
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

    /** {@code gap} is from the cloth up to the ball. */
    private void place(Spatial ball, Point at, double gap) {
        Vector3f world = TableSpace.toWorld(table, at, table.ballRadius() + gap);
        if (!world.equals(ball.getLocalTranslation())) {
            ball.setLocalTranslation(world);
        }
    }

    private void turn(Spatial spatial, Shot moving, int id, double time) {
        int steps = (int) Math.min(MOST_TURN_STEPS, Math.ceil(Math.abs(time - posedTime) / TURN_STEP_SECONDS));
        for (int i = 0; i < steps; i++) {
            double step = (time - posedTime) / steps;
            Ball ball = shown(moving, id, posedTime + (i + 0.5) * step);
            Vector3f spin = TableSpace.direction(ball.wx(), ball.wy(), ball.wz());
            if (spin.lengthSquared() > 0) {
                Quaternion turn = new Quaternion().fromAngleAxis((float) (spin.length() * step), spin);
                spatial.setLocalRotation(
                        turn.multLocal(spatial.getLocalRotation()).normalizeLocal());
            }
        }
    }
}
