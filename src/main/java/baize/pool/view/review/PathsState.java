package baize.pool.view.review;

import baize.hall.view.Meshes;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.view.stroke.ClothMarks;
import baize.pool.view.stroke.TableLines;
import baize.shell.Shell;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The shot that was played and the coach's, drawn together on the cloth. */
final class PathsState extends BaseAppState {
    static final ColorRGBA PLAYED = Theme.rgb(0xFFB061, 1);
    static final ColorRGBA COACH = Theme.rgb(0x7FE3FF, 1);

    private static final float LINE_UI_UNITS = 3;
    private static final float OBJECT_OPACITY = 0.55f;

    /** Of a shot that moves more object balls than this, only the first hit and those that drop are traced. */
    private static final int MOST_TRACED = 3;

    private final Shell shell;
    private final TableSpec table;
    private final Supplier<List<Trace>> traces;
    private TableLines lines;
    private ClothMarks marks;

    /** A shot from {@code start} to be drawn. Later ones lie on top. */
    record Trace(Layout start, Shot shot, ColorRGBA colour) {}

    PathsState(Shell shell, TableSpec table, Supplier<List<Trace>> traces) {
        this.shell = shell;
        this.table = table;
        this.traces = traces;
    }

    @Override
    public void update(float tpf) {
        lines.begin(LINE_UI_UNITS * shell.screen().scale());
        traces.get().forEach(this::draw);
        lines.end();
    }

    @Override
    protected void initialize(Application app) {
        lines = new TableLines(app.getAssetManager(), app.getCamera());
        marks = new ClothMarks(lines, table);
    }

    @Override
    protected void cleanup(Application app) {
        Meshes.dispose(lines.geometry().getMesh());
    }

    @Override
    protected void onEnable() {
        shell.scene().attachChild(lines.geometry());
    }

    @Override
    protected void onDisable() {
        lines.geometry().removeFromParent();
    }

    private void draw(Trace trace) {
        Shot shot = trace.shot;
        int[] moved = IntStream.of(trace.start.objectBalls().ids())
                .filter(ball -> !shot.ball(ball).position().equals(trace.start.at(ball)))
                .toArray();
        ColorRGBA faint = ClothMarks.faded(trace.colour, OBJECT_OPACITY);
        for (int ball : moved) {
            Ball end = shot.ball(ball);
            if (table.pockets().isEmpty()) {
                // A carom is the cue ball's route, and the others' would bury it.
                marks.dot(end.position(), faint);
            } else if (moved.length <= MOST_TRACED
                    || !end.isInPlay()
                    || shot.firstContact().orElse(-1) == ball) {
                marks.path(shot.statesAlongPath(ball, 0, shot.duration()), faint, 1);
                marks.dot(end.position(), faint);
            }
        }
        int cue = trace.start.cueBallId();
        // With ball in hand the two shots can start from different places.
        marks.glow(trace.start.cueBall(), faint);
        marks.path(shot.statesAlongPath(cue, 0, shot.duration()), trace.colour, 1);
        if (shot.ball(cue).isInPlay()) {
            marks.restingPlace(shot.ball(cue).position(), trace.colour);
        }
    }
}
