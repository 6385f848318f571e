package baize.pool.view.table;

import baize.pool.physics.Ball;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * How one ball is turned at any time of a shot: the sum of its spin. A stripe that stopped with an ivory end on top would
 * look like the cue ball from above, so it is given a little more turn, spread unseen over its whole roll.
 */
final class BallTurning {
    private static final double STEP_SECONDS = 0.008;

    /** The time in which a pocket takes most of a ball's spin. */
    private static final double SPIN_DOWN_SECONDS = 0.09;

    /** Radians: how far from level a stripe's axis may end. */
    private static final float MOST_TILT = 0.25f;

    /** The largest extra turn, as a share of the true one. */
    private static final float MOST_STEERING = 0.5f;

    private final List<Step> steps = new ArrayList<>();
    private final float rolled;

    /** The axis of the extra turn in the ball's own frame, times its radians. */
    private final Vector3f steering;

    /** {@code rolled} is the radians that the ball has rolled before the step, and {@code turn} those of the step. */
    private record Step(Quaternion before, Vector3f turn, float rolled) {}

    /** {@code motion} gives the ball at any time up to {@code seconds}. */
    BallTurning(Quaternion start, boolean striped, DoubleFunction<Ball> motion, double seconds) {
        Quaternion turned = start.clone();
        Vector3f spin = Vector3f.ZERO;
        float sum = 0;
        while (steps.size() * STEP_SECONDS < seconds) {
            Ball ball = motion.apply((steps.size() + 0.5) * STEP_SECONDS);
            spin = ball.isPocketed()
                    ? spin.mult((float) Math.exp(-STEP_SECONDS / SPIN_DOWN_SECONDS))
                    : TableSpace.direction(ball.wx(), ball.wy(), ball.wz());
            Vector3f turn = spin.mult((float) STEP_SECONDS);
            steps.add(new Step(turned, turn, sum));
            turned = rotation(turn).multLocal(turned).normalizeLocal();
            sum += rollIn(turn);
        }
        steps.add(new Step(turned, Vector3f.ZERO, sum));
        rolled = sum;
        steering = striped ? steering(turned, MOST_STEERING * sum) : Vector3f.ZERO;
    }

    Quaternion at(double time) {
        int index = (int) Math.min(steps.size() - 1, time / STEP_SECONDS);
        Step step = steps.get(index);
        Vector3f part = step.turn.mult((float) (time / STEP_SECONDS - index));
        float progress = rolled == 0 ? 0 : (step.rolled + rollIn(part)) / rolled;
        return rotation(part).multLocal(step.before).multLocal(rotation(steering.mult(progress)));
    }

    private static Vector3f steering(Quaternion end, float most) {
        Vector3f up = end.inverse().mult(Vector3f.UNIT_Y);
        float excess = FastMath.asin(Math.abs(up.y)) - MOST_TILT;
        Vector3f axis = Math.abs(up.y) < 0.9999f ? up.cross(Vector3f.UNIT_Y).normalizeLocal() : Vector3f.UNIT_X;
        return axis.mult(Math.signum(up.y) * FastMath.clamp(excess, 0, most));
    }

    /** Spin about the upright moves no marking on or off the top. */
    private static float rollIn(Vector3f turn) {
        return FastMath.sqrt(turn.x * turn.x + turn.z * turn.z);
    }

    private static Quaternion rotation(Vector3f turn) {
        return new Quaternion().fromAngleAxis(turn.length(), turn);
    }
}
