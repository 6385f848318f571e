package baize.pool.view.stroke;

import baize.pool.match.Move;
import baize.pool.view.camera.CameraState;
import baize.pool.view.controls.KeyRamp;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Controls;
import baize.shell.InputSet;
import baize.shell.KeyBinding;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** The keys that aim, set the stroke, move a ball, call, and answer a question. */
final class StrokeKeys {
    private static final double DEGREE = Math.PI / 180;
    private static final double TURN_STEP = 0.5 * DEGREE;
    private static final double FINE_TURN_STEP = 0.02 * DEGREE;
    /** In ball radii. */
    private static final double TIP_STEP = 0.03;

    private static final float BALL_STEP_METRES = 0.008f;

    private final Controls controls;
    private final InputSet keys;
    private final TurnState turn;
    private final CameraState camera;
    private final BallInHand hand;
    private final Aim aim;
    private final List<KeyRamp> ramps = new ArrayList<>();
    private final KeyRamp sideways;

    /** Adds its actions to {@code keys}. */
    StrokeKeys(Controls controls, InputSet keys, TurnState turn, CameraState camera, BallInHand hand) {
        this.controls = controls;
        this.keys = keys;
        this.turn = turn;
        this.camera = camera;
        this.hand = hand;
        aim = turn.aim();
        sideways = new KeyRamp(controls, keys, PoolKeys.AIM_LEFT, PoolKeys.AIM_RIGHT, this::stepSideways);
        ramps.add(sideways);
        ramps.add(new KeyRamp(controls, keys, PoolKeys.SOFTER, PoolKeys.HARDER, this::stepForwards));
        ramp(PoolKeys.TIP_DOWN, PoolKeys.TIP_UP, steps -> aim.setTip(aim.side(), aim.height() + steps * TIP_STEP));
        ramp(PoolKeys.TIP_RIGHT, PoolKeys.TIP_LEFT, steps -> aim.setTip(aim.side() + steps * TIP_STEP, aim.height()));
        ramp(PoolKeys.LOWER, PoolKeys.RAISE, steps -> aim.raise(steps * DEGREE));
        keys.onPress(PoolKeys.STRIKE, this::confirm);
        keys.onPress(PoolKeys.MOVE, hand::toggleArranging);
        whileAiming(PoolKeys.NEXT_CUE, aim::takeNextCue);
        whileAiming(PoolKeys.NEXT_POCKET, aim::callNextPocket);
        whileAiming(PoolKeys.DECLARE, aim::toggleOffer);
        whileAiming(PoolKeys.SPOT, () -> turn.play(new Move.SpotBall()));
        whileAiming(PoolKeys.NEXT_BALL, () -> {
            if (hand.isArranging()) {
                hand.selectNext();
            } else {
                aim.nameNextBall();
            }
        });
    }

    void update(float tpf) {
        ramps.forEach(ramp -> ramp.update(tpf));
    }

    /** Answers a prompt, puts a ball down, or strikes with the power as set. */
    private void confirm() {
        Optional<Prompt> prompt = turn.prompt();
        if (prompt.isPresent()) {
            prompt.get().selected().action().run();
        } else if (!hand.stop() && turn.isAiming()) {
            turn.strike();
        }
    }

    private void stepSideways(double steps) {
        if (hand.isArranging()) {
            hand.moveBy(camera.orbit().viewpoint().right().multLocal(ballStep(steps)));
        } else if (turn.isAiming()) {
            aim.turn(-steps * (isFine() ? FINE_TURN_STEP : TURN_STEP));
        } else if (!sideways.isRunning()) {
            turn.prompt().ifPresent(prompt -> prompt.moveSelection((int) steps));
        }
    }

    private void stepForwards(double steps) {
        if (hand.isArranging()) {
            hand.moveBy(
                    Vector3f.UNIT_Y.cross(camera.orbit().viewpoint().right()).multLocal(ballStep(steps)));
        } else if (turn.isAiming()) {
            aim.setPower(aim.power() + steps * (isFine() ? 0.002 : 0.01));
        }
    }

    private float ballStep(double steps) {
        return (float) steps * (isFine() ? BALL_STEP_METRES / 8 : BALL_STEP_METRES);
    }

    private boolean isFine() {
        return controls.isHeld(PoolKeys.FINE);
    }

    private void ramp(KeyBinding down, KeyBinding up, DoubleConsumer change) {
        ramps.add(new KeyRamp(controls, keys, down, up, steps -> {
            if (turn.isAiming()) {
                change.accept(steps);
            }
        }));
    }

    private void whileAiming(KeyBinding key, Runnable action) {
        keys.onPress(key, () -> {
            if (turn.isAiming()) {
                action.run();
            }
        });
    }
}
