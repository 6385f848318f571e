package baize.pool.view.stroke;

import baize.pool.view.camera.CameraState;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.TurnState;
import baize.shell.Controls;
import baize.shell.InputSet;
import baize.shell.KeyBinding;
import baize.shell.PointerListener;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the mouse and the keys into an aim and a stroke. The pointer acts only while a button or a key is held, in one
 * {@link Gesture} at a time, so it can go anywhere else without disturbing the cue.
 */
public final class InputState extends BaseAppState implements PointerListener {
    /** In UI units: a press that moves further than this is a drag. */
    private static final float CLICK_SLOP = 4;
    /** The cue gives this much when the pointer is on it, to show that it can be taken. */
    private static final double HOVER_DRAW = 0.05;

    private final Shell shell;
    private final InputSet keys;
    private final TurnState turn;
    private final CameraState camera;
    private final BallInHand hand;
    private final Aim aim;
    private final ControlsTutor tutor;
    private StrokeKeys strokeKeys;
    private TablePicker picker;
    private TableClicks clicks;
    private @Nullable Gesture gesture;
    /** The key that holds the gesture; null if the left button does. */
    private @Nullable KeyBinding heldBy;
    /** Where the button went down, for as long as that may yet be a click. */
    private @Nullable Vector2f clickAt;
    /** Whether a click there leaves the hall, and so is none of the table's. */
    private boolean leaving;

    private Predicate<Vector2f> leadsAway = pixel -> false;

    public InputState(Shell shell, TurnState turn, CameraState camera, BallInHand hand) {
        this.shell = shell;
        keys = shell.controls().newSet();
        this.turn = turn;
        this.camera = camera;
        this.hand = hand;
        aim = turn.aim();
        tutor = new ControlsTutor(shell, turn);
    }

    /** Names the pixels at which a click belongs to something else. */
    public void ignoreClicksAt(Predicate<Vector2f> pixels) {
        leadsAway = pixels;
    }

    /** How far the cue is drawn back, from 0 to 1. */
    double draw() {
        if (gesture instanceof Gesture.Stroke stroke) {
            return Math.max(HOVER_DRAW, stroke.draw());
        }
        Vector2f pointer = shell.controls().pointer();
        return gesture == null
                        && !shell.screen().covers(pointer)
                        && picker.cue(pointer).isPresent()
                ? HOVER_DRAW
                : 0;
    }

    public boolean isStroking() {
        return gesture instanceof Gesture.Stroke;
    }

    /** What to do next in the gesture that is under way. */
    public Optional<String> instruction() {
        return Optional.ofNullable(gesture).map(Gesture::instruction).filter(words -> !words.isEmpty());
    }

    /** A way of playing that the player has yet to learn. */
    public Optional<String> lesson() {
        return tutor.line();
    }

    /** Gives up the gesture that is under way. Returns whether there was one. */
    public boolean cancel() {
        boolean busy = gesture != null;
        end(Gesture::cancel);
        return busy;
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT) {
            cancel();
        } else if (gesture == null && turn.isAiming()) {
            leaving = leadsAway.test(pixel);
            gesture = (leaving ? Optional.<Gesture>empty() : hand.take(picker, pixel))
                    .or(() -> hand.isArranging() ? Optional.empty() : takeCueOrAim(pixel))
                    .orElse(null);
            clickAt = gesture == null || hand.isArranging() ? null : pixel;
        }
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        Controls controls = shell.controls();
        boolean fine = controls.isHeld(PoolKeys.FINE);
        if (clickAt != null
                && (fine
                        || pixel.distance(clickAt) > CLICK_SLOP * shell.screen().scale())) {
            clickAt = null;
        }
        if (!turn.isAiming()) {
            return;
        }
        if (gesture != null && clickAt == null) {
            gesture.moved(pixel, movement);
        } else if (fine
                && !hand.isArranging()
                && !controls.isDragging(MouseInput.BUTTON_RIGHT)
                && !controls.isDragging(MouseInput.BUTTON_MIDDLE)) {
            AimDrag.turnFinely(shell, aim, movement);
            tutor.used(ControlsTutor.Topic.FINE_AIM);
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT || heldBy != null) {
            return;
        }
        Vector2f clicked = clickAt;
        boolean aiming = gesture instanceof AimDrag;
        finish();
        if (clicked == null || leaving || !turn.isAiming()) {
            return;
        }
        if (!clicks.name(clicked) && aiming) {
            picker.onTable(clicked).ifPresent(aim::pointAt);
        } else if (aim.chosen().isPresent()) {
            tutor.used(ControlsTutor.Topic.NAMING);
        }
    }

    @Override
    public void interrupted() {
        // What was set so far stays, but nothing is struck.
        end(isStroking() ? Gesture::cancel : ended -> {});
    }

    @Override
    public void update(float tpf) {
        if (gesture != null && turn.isAiming()) {
            gesture.update(tpf);
        }
        if (!turn.isAiming() || (heldBy != null && !shell.controls().isHeld(heldBy))) {
            finish();
        }
        if (!turn.isAiming()) {
            hand.stop();
        }
        strokeKeys.update(tpf);
        tutor.update();
    }

    @Override
    protected void initialize(Application app) {
        picker = new TablePicker(turn, camera, app.getCamera(), shell.screen());
        clicks = new TableClicks(turn, picker);
        strokeKeys = new StrokeKeys(shell.controls(), keys, turn, camera, hand);
        keys.listen(this);
        onHold(PoolKeys.FAST, this::strokeFromPointer);
        if (aim.hasSpin()) {
            onHold(PoolKeys.SPIN, () -> new SpinGesture(shell, aim));
            onHold(PoolKeys.ELEVATE, () -> new ElevationGesture(shell, aim));
        }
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

    private void onHold(KeyBinding key, Supplier<Gesture> begin) {
        keys.onPress(key, () -> {
            if (gesture == null && turn.isAiming() && !hand.isArranging()) {
                gesture = begin.get();
                heldBy = key;
                shell.controls().claimPointer(true);
            }
        });
    }

    /** Away from the table a press belongs to the hall, unless the view is down the cue, where a drag anywhere turns it. */
    private Optional<Gesture> takeCueOrAim(Vector2f pixel) {
        Vector2f back = picker.cue(pixel).orElse(null);
        if (back != null) {
            return Optional.of(
                    isReal()
                            ? new RealStroke(shell, turn, pixel, back)
                            : new DrawStroke(
                                    shell, turn, to -> to.subtract(pixel).dot(back), picker.room(pixel, back)));
        }
        return picker.isDownTheCue() || picker.onTable(pixel).isPresent()
                ? Optional.of(new AimDrag(shell, picker, aim))
                : Optional.empty();
    }

    /** A draw that a key holds counts in any direction, so that there is room for full power wherever the pointer is. */
    private Gesture strokeFromPointer() {
        Vector2f start = shell.controls().pointer();
        return isReal()
                ? new RealStroke(shell, turn, start, new Vector2f(0, -1))
                : new DrawStroke(shell, turn, start::distance, Float.POSITIVE_INFINITY);
    }

    private boolean isReal() {
        return shell.profile().settings().get(StrokeStyle.SETTING) == StrokeStyle.REAL;
    }

    /** A gesture that outlives its turn must not act on the next. */
    private void finish() {
        boolean byKey = heldBy != null;
        end(ended -> {
            if (turn.isAiming()) {
                ended.finish();
            }
            ended.practised().ifPresent(tutor::used);
            if (byKey && ended instanceof DrawStroke && !turn.isAiming()) {
                tutor.used(ControlsTutor.Topic.KEY_DRAW);
            }
        });
    }

    private void end(Consumer<Gesture> how) {
        Gesture ended = gesture;
        gesture = null;
        heldBy = null;
        clickAt = null;
        if (ended != null) {
            shell.controls().claimPointer(false);
            how.accept(ended);
            ended.close();
        }
    }
}
