package baize.shell;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import java.util.List;

/** The keys and mouse buttons that move an {@link OrbitCamera}, the same at the table and in the editor. */
public final class OrbitControls implements PointerListener {
    static final KeyBinding ZOOM_IN = KeyBinding.byPlace("camera.in", "Zoom in", KeyInput.KEY_W);
    static final KeyBinding ZOOM_OUT = KeyBinding.byPlace("camera.out", "Zoom out", KeyInput.KEY_S);
    static final KeyBinding LEFT = KeyBinding.byPlace("camera.left", "Shift the camera left", KeyInput.KEY_A);
    static final KeyBinding RIGHT = KeyBinding.byPlace("camera.right", "Shift the camera right", KeyInput.KEY_D);
    static final KeyBinding ORBIT_LEFT = KeyBinding.byPlace("camera.orbitLeft", "Orbit left", KeyInput.KEY_Q);
    static final KeyBinding ORBIT_RIGHT = KeyBinding.byPlace("camera.orbitRight", "Orbit right", KeyInput.KEY_E);
    /** What is fitted is up to the mode, which listens for this itself. */
    public static final KeyBinding FIT = KeyBinding.of("camera.fit", "Zoom to fit", KeyInput.KEY_F);

    public static final List<KeyBinding> KEYS = List.of(ZOOM_IN, ZOOM_OUT, LEFT, RIGHT, ORBIT_LEFT, ORBIT_RIGHT, FIT);
    public static final List<Mode.Gesture> GESTURES = List.of(
            new Mode.Gesture("Right drag", "Orbit (also Ctrl+left drag)"),
            new Mode.Gesture("Middle drag", "Pan (also Shift+right drag)"),
            new Mode.Gesture("Wheel", "Zoom"));

    private static final float RADIANS_PER_UI_UNIT = 0.005f;
    private static final float RADIANS_PER_SECOND = 1.4f;
    private static final float ZOOM_PER_NOTCH = 0.12f;
    private static final float ZOOM_PER_SECOND = 1.1f;
    private static final float PAN_UI_UNITS_PER_SECOND = 420;
    /** A tap counts for this long, so that one shorter than a frame still does something. */
    private static final float TAP_SECONDS = 0.04f;

    private final Shell shell;
    private final OrbitCamera camera;
    private final Runnable onMove;

    /** Adds its keys and gestures to {@code input}. {@code onMove} runs whenever the player moves the camera. */
    public OrbitControls(Shell shell, InputSet input, OrbitCamera camera, Runnable onMove) {
        this.shell = shell;
        this.camera = camera;
        this.onMove = onMove;
        input.listen(this);
        for (KeyBinding key : List.of(ZOOM_IN, ZOOM_OUT, LEFT, RIGHT, ORBIT_LEFT, ORBIT_RIGHT)) {
            input.onPress(key, () -> applyKeys(TAP_SECONDS));
        }
    }

    /** Applies the held keys and moves the camera on; call every frame. */
    public void update(float tpf) {
        applyKeys(Math.min(tpf, 0.2f));
        camera.update(tpf);
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        boolean right = shell.controls().isDragging(MouseInput.BUTTON_RIGHT);
        if (right && !shell.controls().isShiftDown()) {
            Vector2f turn = shell.profile()
                    .settings()
                    .turning(movement)
                    .multLocal(-RADIANS_PER_UI_UNIT / shell.screen().scale());
            camera.orbit(turn.x, turn.y);
            onMove.run();
        } else if (right || shell.controls().isDragging(MouseInput.BUTTON_MIDDLE)) {
            camera.pan(-movement.x, -movement.y);
            onMove.run();
        }
    }

    @Override
    public void wheeled(float notches) {
        camera.zoom(FastMath.exp(-ZOOM_PER_NOTCH * notches));
        onMove.run();
    }

    private void applyKeys(float seconds) {
        Controls controls = shell.controls();
        int zoom = controls.axis(ZOOM_IN, ZOOM_OUT);
        int shift = controls.axis(LEFT, RIGHT);
        int orbit = controls.axis(ORBIT_LEFT, ORBIT_RIGHT);
        if (zoom != 0 || shift != 0 || orbit != 0) {
            camera.zoom(FastMath.exp(zoom * ZOOM_PER_SECOND * seconds));
            camera.pan(shift * PAN_UI_UNITS_PER_SECOND * shell.screen().scale() * seconds, 0);
            camera.orbit(orbit * RADIANS_PER_SECOND * seconds, 0);
            onMove.run();
        }
    }
}
