package baize.pool.view.camera;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.view.controls.Cycle;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.table.TableSpace;
import baize.shell.InputSet;
import baize.shell.OrbitCamera;
import baize.shell.OrbitControls;
import baize.shell.Shell;
import baize.shell.Viewpoint;
import baize.ui.Screen;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.Plane;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The camera at the table: its preset views, and the player's own moves, which end a preset. */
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
        private Preset preset = Preset.TABLE;
        private @Nullable Viewpoint viewpoint;
    }

    private static final float DEGREE = FastMath.DEG_TO_RAD;
    private static final Viewpoint HALL =
            new Viewpoint(new Vector3f(0.3f, 1.18f, -0.85f), 12 * DEGREE, 8 * DEGREE, 5.3f);
    private static final float CUE_PITCH = 15 * DEGREE;
    private static final float CUE_DISTANCE = 1.15f;
    /** The cue view looks at a point this far beyond the cue ball, in metres. */
    private static final float CUE_LEAD = 0.42f;

    private final Shell shell;
    private final InputSet keys;
    private final Memory memory;
    private final TableSpec table;
    private final Supplier<Vector2f> hudHeights;
    private final Supplier<Optional<Sight>> sight;
    private OrbitCamera camera;
    private OrbitControls controls;

    /** The line of a cue that is being aimed. */
    public record Sight(Point cueBall, double heading) {}

    /** {@code hudHeights} gives the UI units that panels take at the bottom (x) and the top (y). */
    public CameraState(
            Shell shell,
            Memory memory,
            TableSpec table,
            Supplier<Vector2f> hudHeights,
            Supplier<Optional<Sight>> sight) {
        this.shell = shell;
        keys = shell.controls().newSet();
        this.memory = memory;
        this.table = table;
        this.hudHeights = hudHeights;
        this.sight = sight;
    }

    public OrbitCamera orbit() {
        return camera;
    }

    public Preset preset() {
        return memory.preset;
    }

    public void choose(Preset preset) {
        memory.preset = preset;
    }

    /** Steps through the presets that have keys. */
    public void chooseNext() {
        choose(Cycle.after(preset(), List.of(Preset.TABLE, Preset.OVERHEAD, Preset.CUE, Preset.HALL)));
    }

    public void jumpTo(Viewpoint viewpoint) {
        choose(Preset.FREE);
        camera.glideTo(viewpoint);
        camera.arrive();
    }

    /** The place on the table under a pixel, at the height of the balls' centres; empty above the horizon. */
    public Optional<Point> pointUnder(Vector2f pixel) {
        Vector3f hit = new Vector3f();
        Plane centres = new Plane(Vector3f.UNIT_Y, TableSpace.toWorld(table, 0, 0, table.ballRadius()));
        return camera.ray(pixel).intersectsWherePlane(centres, hit)
                ? Optional.of(TableSpace.toTable(table, hit))
                : Optional.empty();
    }

    @Override
    public void update(float tpf) {
        follow();
        controls.update(tpf);
    }

    @Override
    protected void initialize(Application app) {
        float top = (float) table.height();
        BoundingBox solid = new BoundingBox(
                new Vector3f(0, top / 2, 0), (float) table.outerWidth() / 2, top / 2, (float) table.outerLength() / 2);
        camera = new OrbitCamera(app.getCamera(), solid, Objects.requireNonNullElse(memory.viewpoint, HALL));
        controls = new OrbitControls(shell, keys, camera, () -> choose(Preset.FREE));

        keys.onPress(PoolKeys.TABLE_VIEW, () -> choose(Preset.TABLE));
        keys.onPress(PoolKeys.OVERHEAD_VIEW, () -> choose(Preset.OVERHEAD));
        keys.onPress(PoolKeys.CUE_VIEW, () -> choose(Preset.CUE));
        keys.onPress(PoolKeys.HALL_VIEW, () -> choose(Preset.HALL));
        keys.onPress(OrbitControls.FIT, () -> choose(Preset.FITTED));
        camera.update(0);
    }

    @Override
    protected void cleanup(Application app) {
        memory.viewpoint = camera.viewpoint();
    }

    @Override
    protected void onEnable() {
        keys.enable();
    }

    @Override
    protected void onDisable() {
        keys.disable();
    }

    /** Keeps a preset true to the window's shape, the panels and the aim. */
    private void follow() {
        Screen screen = shell.screen();
        Vector2f panels = hudHeights.get().mult(screen.scale());
        float side = Theme.MARGIN * screen.scale();
        camera.setMargins(side, panels.x, side, panels.y);
        boolean tall = screen.height() - (panels.x + panels.y) / screen.scale() > screen.width();
        Viewpoint now = camera.viewpoint();
        camera.glideTo(
                switch (preset()) {
                    case TABLE -> tall ? wholeTable(0, 48 * DEGREE) : wholeTable(66 * DEGREE, 33 * DEGREE);
                    case OVERHEAD -> wholeTable(tall ? 0 : FastMath.HALF_PI, FastMath.HALF_PI);
                    case CUE -> sight.get().map(this::downTheCue).orElseGet(() -> wholeTable(now.yaw(), 30 * DEGREE));
                    case HALL -> HALL;
                    case FITTED -> wholeTable(now.yaw(), Math.max(now.pitch(), 15 * DEGREE));
                    case FREE -> now;
                });
    }

    private Viewpoint wholeTable(float yaw, float pitch) {
        List<Vector3f> corners = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            double x = (corner % 2 - 0.5) * table.outerWidth();
            double z = (corner < 2 ? -0.5 : 0.5) * table.outerLength();
            corners.add(new Vector3f((float) x, (float) table.height(), (float) z));
        }
        return camera.fitting(corners, yaw, pitch);
    }

    private Viewpoint downTheCue(Sight line) {
        Vector3f target = TableSpace.toWorld(
                table,
                line.cueBall.x() + CUE_LEAD * Math.cos(line.heading),
                line.cueBall.y() + CUE_LEAD * Math.sin(line.heading),
                table.ballRadius());
        return new Viewpoint(target, (float) line.heading - FastMath.HALF_PI, CUE_PITCH, CUE_DISTANCE);
    }
}
