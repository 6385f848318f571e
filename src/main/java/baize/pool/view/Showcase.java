package baize.pool.view;

import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.view.camera.CameraState;
import baize.pool.view.table.TableSpace;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.TurnState;
import baize.shell.ScreenshotView;
import baize.shell.Viewpoint;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays the table by itself: arranges it for a screenshot, and keeps it moving while the frame rate is measured. */
final class Showcase {
    private static final float DEGREE = FastMath.DEG_TO_RAD;
    private static final float FLAME_GROWTH_SECONDS = 1.5f;
    private static final float ORBIT_PER_SECOND = 6 * DEGREE;

    private final TableState table;
    private final TurnState turn;
    private final CameraState camera;
    private final Coach coach;
    private final List<BaseAppState> overlays;
    /** What places the camera once the coach has set the cue. */
    private @Nullable Runnable framing;

    private float secondsToWait;

    Showcase(TableState table, TurnState turn, CameraState camera, Coach coach, List<BaseAppState> overlays) {
        this.table = table;
        this.turn = turn;
        this.camera = camera;
        this.coach = coach;
        this.overlays = overlays;
    }

    void stage(ScreenshotView view) {
        answerPrompts();
        TableSpec spec = turn.match().referee().table();
        switch (view) {
            case AIM -> lineUp(() -> camera.jumpTo(overTheShoulder()));
            case OVERHEAD -> lineUp(() -> camera.choose(CameraState.Preset.OVERHEAD));
            // From behind the black, as on television.
            case SNOOKER -> lineUp(() -> camera.showTableFrom(180 * DEGREE, 27 * DEGREE));
            case CAROM -> lineUp(() -> camera.showTableFrom(-62 * DEGREE, 32 * DEGREE));
            case BLACKBALL -> lineUp(() -> camera.showTableFrom(128 * DEGREE, 27 * DEGREE));
            case POCKET ->
                setUp(
                        StagedShot.intoCorner(spec, turn.position().layout()),
                        () -> alongTheAim(0.24f, -16 * DEGREE, 31 * DEGREE, 0.8f));
            case RAIL ->
                setUp(
                        StagedShot.offTheRail(spec, turn.position().layout()),
                        () -> alongTheAim(0.4f, 24 * DEGREE, 22 * DEGREE, 1.2f));
            case BALLS ->
                closeUp(new Viewpoint(above(spec, frontObjectBall(), 0.075, 0.025), 20 * DEGREE, 21 * DEGREE, 0.38f));
            case FLAMES -> {
                table.toggleFlame();
                secondsToWait = FLAME_GROWTH_SECONDS;
                closeUp(new Viewpoint(
                        above(spec, turn.position().layout().cueBall(), 0, 0.08), -14 * DEGREE, 6 * DEGREE, 0.44f));
            }
            default -> {
                hideOverlays();
                camera.choose(CameraState.Preset.HALL);
            }
        }
    }

    boolean isSettled() {
        return framing == null && secondsToWait <= 0;
    }

    void update(float tpf) {
        secondsToWait -= Math.min(tpf, 0.1f);
        if (framing != null && coach.canBeFollowed()) {
            coach.request();
            coach.dismiss();
            turn.aim().release();
            framing.run();
            framing = null;
        }
    }

    void demonstrate(float tpf) {
        answerPrompts();
        if (turn.isAiming()) {
            turn.aim().setPower(0.9);
            turn.play(turn.aim().move());
        }
        if (camera.preset() == CameraState.Preset.TABLE) {
            camera.choose(CameraState.Preset.FITTED);
        }
        camera.orbit().orbit(ORBIT_PER_SECOND * tpf, 0);
    }

    /** Breaks off, and has the coach line up the next shot. */
    private void lineUp(Runnable thenFrame) {
        turn.play(turn.aim().move());
        turn.finishShot();
        answerPrompts();
        coach.request();
        framing = thenFrame;
    }

    private void setUp(StagedShot shot, Supplier<Viewpoint> view) {
        turn.play(new Move.Arrange(shot.layout()));
        turn.aim().adopt(shot.stroke());
        camera.jumpTo(view.get());
    }

    /** From beside the cue, holding the cue ball and the whole path of the ball that it hits. */
    private Viewpoint overTheShoulder() {
        Shot shot = turn.aim().preview().shot();
        List<Point> places = new ArrayList<>(List.of(turn.position().layout().cueBall()));
        shot.firstContact().ifPresent(ball -> places.addAll(shot.path(ball, 0, shot.duration())));
        return camera.holding(alongTheAim(0.6f, -13 * DEGREE, 19 * DEGREE, 1.7f), places);
    }

    private void closeUp(Viewpoint viewpoint) {
        hideOverlays();
        camera.jumpTo(viewpoint);
    }

    private void hideOverlays() {
        overlays.forEach(overlay -> overlay.setEnabled(false));
    }

    /** The object ball nearest the foot spot: the apex of a rack. */
    private Point frontObjectBall() {
        Layout layout = turn.position().layout();
        return Arrays.stream(layout.objectBalls().ids())
                .mapToObj(layout::at)
                .min(Comparator.comparingDouble(turn.match().referee().table().footSpot()::distanceTo))
                .orElseThrow();
    }

    /** Looks at a point {@code lead} metres beyond the cue ball, from {@code aside} radians off the line of the cue. */
    private Viewpoint alongTheAim(float lead, float aside, float pitch, float distance) {
        double heading = turn.aim().heading();
        Vector3f target = TableSpace.toWorld(
                        turn.match().referee().table(), turn.position().layout().cueBall(), 0.02)
                .addLocal(TableSpace.ahead(heading).multLocal(lead));
        return new Viewpoint(target, (float) heading - FastMath.HALF_PI + aside, pitch, distance);
    }

    private void answerPrompts() {
        Position position = turn.position();
        if (turn.prompt().isPresent() && position.matchWinner().isEmpty()) {
            turn.play(
                    position.rackOver()
                            ? new Move.NextRack()
                            : Move.Choose.of(
                                    turn.match().referee().choices(position).get(0)));
        }
    }

    private static Vector3f above(TableSpec table, Point point, double beyond, double height) {
        return TableSpace.toWorld(table, point.x(), point.y() + beyond, height);
    }
}
