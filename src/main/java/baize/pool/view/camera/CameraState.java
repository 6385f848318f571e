package baize.pool.view.camera;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.view.controls.Cycle;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.table.TableSpace;
import baize.pool.view.table.TableState;
import baize.shell.InputSet;
import baize.shell.OrbitCamera;
import baize.shell.OrbitControls;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.shell.Viewpoint;
import baize.ui.Margins;
import baize.ui.Text;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.Plane;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The camera at the table: joins a {@link CameraOperator} to the keys, the settings and the room that the panels leave. */
public final class CameraState extends BaseAppState {
    /** The views that the camera holds by itself, and the one that the player has set. */
    public enum Preset {
        TABLE,
        OVERHEAD,
        CUE,
        HALL,
        /** The whole table, from wherever the player was looking. */
        FITTED,
        FREE
    }

    /** What outlasts a visit. */
    public static final class Memory {
        private final OwnView view = new OwnView();
        private @Nullable Viewpoint viewpoint;
    }

    /** The least gap between the table and the window's edge, in UI units. */
    private static final float EDGE = 6;

    private final Shell shell;
    private final InputSet keys;
    private final Memory memory;
    private final TableState table;
    private final Supplier<Subject> subject;
    private OrbitCamera camera;
    private OrbitControls controls;
    private CameraOperator operator;

    public CameraState(Shell shell, Memory memory, TableState table, Supplier<Subject> subject) {
        this.shell = shell;
        keys = shell.controls().newSet();
        this.memory = memory;
        this.table = table;
        this.subject = subject;
    }

    public OrbitCamera orbit() {
        return camera;
    }

    public Preset preset() {
        return memory.view.preset();
    }

    public void choose(Preset preset) {
        operator.choose(preset);
    }

    /** Steps through the presets that have keys. */
    public void chooseNext() {
        choose(Cycle.after(preset(), List.of(Preset.TABLE, Preset.OVERHEAD, Preset.CUE, Preset.HALL)));
    }

    public void jumpTo(Viewpoint viewpoint) {
        operator.jumpTo(viewpoint);
    }

    /** Fits the whole table to the window from a direction, in radians as a {@link Viewpoint} has them. */
    public void showTableFrom(float yaw, float pitch) {
        jumpTo(views().wholeTable(yaw, pitch));
        choose(Preset.FITTED);
    }

    /** The same view, from further back if the panels or the window's edge would hide a ball at any of these places. */
    public Viewpoint holding(Viewpoint view, List<Point> places) {
        return camera.lens().backedOff(view, views().ballsAt(places));
    }

    /** What the camera does in this part of the play; empty while the player has taken it by hand. */
    public Optional<ShotCamera> shotCamera() {
        return operator.isTakenByHand()
                ? Optional.empty()
                : Optional.of(
                        shell.profile().settings().get(subject.get().part().setting()));
    }

    /** Hands back a camera that was taken from a shot, or else steps to the next way of showing such shots. */
    public void chooseNextShotCamera() {
        Subject.Part part = subject.get().part();
        Settings settings = shell.profile().settings();
        if (part == Subject.Part.OWN_TURN || !operator.isTakenByHand()) {
            settings.set(part.setting(), Cycle.after(settings.get(part.setting()), List.of(ShotCamera.values())));
        }
        operator.handBack();
    }

    /** The place on the table under a pixel, at the height of the balls' centres; empty above the horizon. */
    public Optional<Point> pointUnder(Vector2f pixel) {
        Vector3f hit = new Vector3f();
        TableSpec spec = table.spec();
        Plane centres = new Plane(Vector3f.UNIT_Y, TableSpace.toWorld(spec, 0, 0, spec.ballRadius()));
        return camera.ray(pixel).intersectsWherePlane(centres, hit)
                ? Optional.of(TableSpace.toTable(spec, hit))
                : Optional.empty();
    }

    @Override
    public void update(float tpf) {
        Subject now = subject.get();
        if (!(now instanceof Subject.Handling)) {
            keepClearOfPanels();
        }
        operator.show(now, shell.profile().settings().get(now.part().setting()), tpf);
        table.setPace(operator.pace());
        controls.update(tpf);
    }

    @Override
    protected void initialize(Application app) {
        camera = new OrbitCamera(
                app.getCamera(),
                TableViews.solid(table.spec()),
                Objects.requireNonNullElse(memory.viewpoint, TableViews.HALL));
        operator = new CameraOperator(camera, table.spec(), memory.view);
        controls = new OrbitControls(shell, keys, camera, operator::movedByHand);

        keys.onPress(PoolKeys.TABLE_VIEW, () -> choose(Preset.TABLE));
        keys.onPress(PoolKeys.OVERHEAD_VIEW, () -> choose(Preset.OVERHEAD));
        keys.onPress(PoolKeys.CUE_VIEW, () -> choose(Preset.CUE));
        keys.onPress(PoolKeys.HALL_VIEW, () -> choose(Preset.HALL));
        keys.onPress(OrbitControls.FIT, () -> choose(Preset.FITTED));
        keys.onPress(PoolKeys.SHOT_CAMERA, this::switchShotCamera);
        camera.update(0);
    }

    @Override
    protected void cleanup(Application app) {
        memory.viewpoint = operator.ownViewpoint();
    }

    @Override
    protected void onEnable() {
        keys.enable();
    }

    @Override
    protected void onDisable() {
        keys.disable();
    }

    private TableViews views() {
        return new TableViews(table.spec(), camera.lens());
    }

    private void keepClearOfPanels() {
        Margins panels = shell.screen().freeArea();
        float edge = EDGE * shell.screen().scale();
        camera.setMargins(
                Math.max(edge, panels.left()),
                Math.max(edge, panels.bottom()),
                Math.max(edge, panels.right()),
                Math.max(edge, panels.top()));
    }

    private void switchShotCamera() {
        chooseNextShotCamera();
        Subject.Part part = subject.get().part();
        // A replay says it on a button, where a message would lie over the balls.
        if (part != Subject.Part.REPLAY) {
            String shots = part == Subject.Part.COMPUTER ? "the computer's shots" : "your shots";
            shotCamera().ifPresent(style -> shell.screen().status("Camera on " + shots + ": " + Text.caption(style)));
        }
    }
}
