package baize.pool.view;

import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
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
import java.util.List;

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
    private boolean awaitingHint;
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
        if (view == ScreenshotView.AIM || view == ScreenshotView.OVERHEAD) {
            turn.play(turn.aim().move());
            turn.finishShot();
            answerPrompts();
            camera.choose(view == ScreenshotView.AIM ? CameraState.Preset.TABLE : CameraState.Preset.OVERHEAD);
            coach.request();
            awaitingHint = true;
            return;
        }
        overlays.forEach(overlay -> overlay.setEnabled(false));
        if (view == ScreenshotView.BALLS) {
            camera.jumpTo(new Viewpoint(above(spec, spec.footSpot(), 0.075, 0.025), 20 * DEGREE, 21 * DEGREE, 0.38f));
        } else if (view == ScreenshotView.FLAMES) {
            table.toggleFlame();
            secondsToWait = FLAME_GROWTH_SECONDS;
            camera.jumpTo(new Viewpoint(
                    above(spec, turn.position().layout().cueBall(), 0, 0.08), -14 * DEGREE, 6 * DEGREE, 0.44f));
        } else {
            camera.choose(CameraState.Preset.HALL);
        }
    }

    boolean isSettled() {
        return !awaitingHint && secondsToWait <= 0;
    }

    void update(float tpf) {
        secondsToWait -= Math.min(tpf, 0.1f);
        if (awaitingHint && coach.canBeFollowed()) {
            coach.request();
            coach.dismiss();
            turn.aim().release();
            awaitingHint = false;
            if (camera.preset() == CameraState.Preset.TABLE) {
                camera.jumpTo(overTheShoulder());
            }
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

    private Viewpoint overTheShoulder() {
        double heading = turn.aim().heading();
        Vector3f target = TableSpace.toWorld(
                        turn.match().referee().table(), turn.position().layout().cueBall(), 0)
                .addLocal(TableSpace.direction(Math.cos(heading), Math.sin(heading), 0)
                        .multLocal(0.75f))
                .addLocal(0, 0.02f, 0);
        return new Viewpoint(target, (float) heading - FastMath.HALF_PI - 13 * DEGREE, 15 * DEGREE, 1.95f);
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
