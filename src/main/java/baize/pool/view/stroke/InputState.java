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
import baize.shell.PointerListener;
import baize.shell.Shell;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.input.MouseInput;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keys into an aim, a draw and a strike. */
public final class InputState extends BaseAppState implements PointerListener {
    private static final double DEGREE = Math.PI / 180;
    private static final double FINE_PER_PIXEL = 0.01 * DEGREE;
    private static final double CUE_VIEW_PER_UI_UNIT = 0.1 * DEGREE;
    private static final double EDGE_TURN_PER_SECOND = 60 * DEGREE;
    private static final double KEY_TURN = 0.5 * DEGREE;
    private static final double FINE_KEY_TURN = 0.02 * DEGREE;
    private static final double TIP_STEP = 0.03;
    private static final float BALL_STEP_METRES = 0.008f;
    // In UI units.
    private static final float FULL_DRAW = 230;
    private static final float DEAD_DRAW = 6;
    /** A careful aim survives this much stray movement of the pointer. */
    private static final float STEADY_HAND = 28;

    private final Shell shell;
    private final InputSet keys;
    private final TurnState turn;
    private final CameraState camera;
    private final BallInHand hand;
    private final Aim aim;
    private final List<KeyRamp> ramps = new ArrayList<>();
    private KeyRamp sideways;
    private @Nullable Vector2f drawStart;
    private @Nullable Vector2f steadyAt;
    private double powerBeforeDraw;
    private double draw;
    private boolean pointerSeen;

    public InputState(Shell shell, TurnState turn, CameraState camera, BallInHand hand) {
        this.shell = shell;
        keys = shell.controls().newSet();
        this.turn = turn;
        this.camera = camera;
        this.hand = hand;
        aim = turn.aim();
    }

    /** How far the mouse has drawn the cue back, from 0 to 1. */
    double draw() {
        return draw;
    }

    public boolean isDrawing() {
        return drawStart != null;
    }

    /** Gives up a draw. Returns whether there was one. */
    public boolean cancelDraw() {
        boolean drawing = isDrawing();
        if (drawing) {
            aim.setPower(powerBeforeDraw);
        }
        drawStart = null;
        draw = 0;
        return drawing;
    }

    /** Enter: answers a prompt, puts a ball down, or strikes with the power as set. */
    void confirm() {
        Optional<Prompt> prompt = turn.prompt();
        if (prompt.isPresent()) {
            prompt.get().selected().action().run();
        } else if (!hand.stop() && turn.isAiming()) {
            strike();
        }
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT) {
            cancelDraw();
        } else if (turn.isAiming()
                && !camera.pointUnder(pixel).filter(hand::pickUp).isPresent()) {
            if (hand.isArranging()) {
                camera.pointUnder(pixel)
                        .filter(at -> turn.match().referee().table().canRest(at.x(), at.y()))
                        .ifPresent(hand::moveTo);
            } else {
                drawStart = pixel;
                powerBeforeDraw = aim.power();
            }
        }
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        Controls controls = shell.controls();
        pointerSeen = true;
        if (hand.isDragging()) {
            camera.pointUnder(pixel).ifPresent(hand::moveTo);
        } else if (drawStart != null) {
            // Any direction draws, so that there is room for full power wherever the pointer is.
            draw = FastMath.saturate((pixel.distance(drawStart) / shell.screen().scale() - DEAD_DRAW) / FULL_DRAW);
            aim.setPower(draw > 0 ? draw : powerBeforeDraw);
        } else if (isFree()
                && !controls.isDragging(MouseInput.BUTTON_RIGHT)
                && !controls.isDragging(MouseInput.BUTTON_MIDDLE)) {
            aimByPointer(pixel, shell.profile().settings().turning(movement).x);
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT) {
            return;
        }
        hand.drop();
        if (draw > 0 && turn.isAiming()) {
            strike();
        } else if (cancelDraw()) {
            turn.announce("To shoot, hold the left button, draw back, and let go.", false);
        }
    }

    @Override
    public void interrupted() {
        cancelDraw();
        hand.drop();
    }

    @Override
    public void update(float tpf) {
        if (!turn.isAiming()) {
            cancelDraw();
            hand.stop();
        }
        ramps.forEach(ramp -> ramp.update(tpf));
        if (camera.preset() == CameraState.Preset.CUE
                && pointerSeen
                && isFree()
                && !isDrawing()
                && !shell.screen().hasDialog()) {
            // The pointer has nowhere further to go at the window's edge, so the cue keeps turning.
            float x = shell.controls().pointer().x / shell.screen().scale();
            int edge = (x < Theme.MARGIN ? 1 : 0) - (x > shell.screen().width() - Theme.MARGIN ? 1 : 0);
            if (edge != 0) {
                aim.turn(edge * EDGE_TURN_PER_SECOND * Math.min(tpf, 0.1));
            }
        }
    }

    @Override
    protected void initialize(Application app) {
        Controls controls = shell.controls();
        keys.listen(this);
        sideways = new KeyRamp(controls, keys, PoolKeys.AIM_LEFT, PoolKeys.AIM_RIGHT, this::stepSideways);
        ramps.add(sideways);
        ramps.add(new KeyRamp(controls, keys, PoolKeys.SOFTER, PoolKeys.HARDER, this::stepForwards));
        ramp(PoolKeys.TIP_DOWN, PoolKeys.TIP_UP, steps -> aim.setTip(aim.side(), aim.height() + steps * TIP_STEP));
        ramp(PoolKeys.TIP_RIGHT, PoolKeys.TIP_LEFT, steps -> aim.setTip(aim.side() + steps * TIP_STEP, aim.height()));
        ramp(
                PoolKeys.LOWER,
                PoolKeys.RAISE,
                steps -> aim.setElevation(aim.preview().strike().elevation() + steps * DEGREE));
        keys.onPress(PoolKeys.STRIKE, this::confirm);
        keys.onPress(PoolKeys.MOVE, hand::toggleArranging);
        whileAiming(PoolKeys.CENTRE_TIP, aim::centre);
        whileAiming(PoolKeys.NEXT_CUE, aim::takeNextCue);
        whileAiming(PoolKeys.LOCK, () -> aim.setLocked(!aim.isLocked()));
        whileAiming(PoolKeys.NEXT_POCKET, aim::callNextPocket);
        whileAiming(PoolKeys.DECLARE, aim::toggleOffer);
        whileAiming(PoolKeys.SPOT, () -> turn.play(new Move.SpotBall()));
        whileAiming(PoolKeys.NEXT_BALL, () -> {
            if (hand.isArranging()) {
                hand.selectNext();
            } else {
                aim.callNextBall();
            }
        });
    }

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        keys.enable();
    }

    @Override
    protected void onDisable() {
        keys.disable();
    }

    private void strike() {
        turn.play(aim.move());
        drawStart = null;
        steadyAt = null;
        draw = 0;
    }

    private boolean isFree() {
        return turn.isAiming() && !aim.isLocked() && !hand.isArranging();
    }

    private void aimByPointer(Vector2f pixel, float rightPixels) {
        float scale = shell.screen().scale();
        if (isFine()) {
            aim.turn(-shell.controls().handDistance(rightPixels) * FINE_PER_PIXEL);
            steadyAt = pixel;
        } else if (steadyAt == null || pixel.distance(steadyAt) > STEADY_HAND * scale) {
            steadyAt = null;
            if (camera.preset() == CameraState.Preset.CUE) {
                aim.turn(-rightPixels / scale * CUE_VIEW_PER_UI_UNIT);
            } else {
                camera.pointUnder(pixel).ifPresent(aim::pointAt);
            }
        }
    }

    private void stepSideways(double steps) {
        if (hand.isArranging()) {
            hand.moveBy(camera.orbit().viewpoint().right().multLocal(ballStep(steps)));
        } else if (turn.isAiming()) {
            aim.turn(-steps * (isFine() ? FINE_KEY_TURN : KEY_TURN));
            steadyAt = shell.controls().pointer();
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
        return shell.controls().isHeld(PoolKeys.FINE);
    }

    private void ramp(KeyBinding down, KeyBinding up, DoubleConsumer change) {
        ramps.add(new KeyRamp(shell.controls(), keys, down, up, steps -> {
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
