package baize.pool.view.stroke;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.view.camera.CameraState;
import baize.pool.view.table.TableSpace;
import baize.pool.view.turn.TurnState;
import baize.ui.Screen;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.util.Comparator;
import java.util.Optional;

/** Finds what lies under a pixel: a ball, a pocket, the cue or the cloth. Each is given room, to be easy to hit at any size. */
final class TablePicker {
    // In UI units.
    private static final float LEAST_BALL_REACH = 8;
    private static final float CUE_REACH = 20;
    /** A cue that looks shorter than this is seen end on. */
    private static final float END_ON = 40;

    /** The cue's reach widens by this much for each unit towards the butt. */
    private static final float CUE_SPREAD = 0.12f;

    private static final float BALL_REACH_RADII = 1.3f;
    private static final double POCKET_REACH_RADII = 1.25;
    /** In metres: the part of the cue that is nearer to the eye than this has no useful place on screen. */
    private static final float NEAREST = 0.15f;

    private final TurnState turn;
    private final CameraState view;
    private final Camera camera;
    private final Screen screen;
    private final TableSpec table;

    TablePicker(TurnState turn, CameraState view, Camera camera, Screen screen) {
        this.turn = turn;
        this.view = view;
        this.camera = camera;
        this.screen = screen;
        table = turn.match().referee().table();
    }

    /** Whether the camera turns with the cue. */
    boolean isDownTheCue() {
        return view.preset() == CameraState.Preset.CUE;
    }

    /** The place at the height of the balls, be it beyond the rails. */
    Optional<Point> place(Vector2f pixel) {
        return view.pointUnder(pixel);
    }

    /** The same, if it is on the table or its rails. */
    Optional<Point> onTable(Vector2f pixel) {
        return place(pixel)
                .filter(at -> Math.abs(2 * at.x() - table.width()) < table.outerWidth()
                        && Math.abs(2 * at.y() - table.length()) < table.outerLength());
    }

    Optional<Ball> ball(Vector2f pixel) {
        return turn.position().layout().balls().stream()
                .filter(ball -> depth(centre(ball.position())) > 0
                        && pixel.distance(onScreen(centre(ball.position()))) < reach(ball))
                .min(Comparator.comparingDouble(ball -> pixel.distance(onScreen(centre(ball.position())))));
    }

    Optional<Pocket> pocket(Vector2f pixel) {
        return place(pixel)
                .flatMap(at -> table.pockets().stream()
                        .filter(pocket -> at.distanceTo(TableSpace.hole(table, pocket.pocket()))
                                < POCKET_REACH_RADII * pocket.holeRadius())
                        .map(PocketSpec::pocket)
                        .findFirst());
    }

    /** If the pixel is on the cue or the cue ball: the direction on screen in which the cue draws back. */
    Optional<Vector2f> cue(Vector2f pixel) {
        Vector3f ball = centre(turn.position().layout().cueBall());
        if (depth(ball) < NEAREST) {
            return Optional.empty();
        }
        Vector3f butt = TableSpace.towardsButt(turn.aim().preview().strike())
                .multLocal((float) table.cueLength())
                .addLocal(ball);
        if (depth(butt) < NEAREST) {
            butt.interpolateLocal(ball, (NEAREST - depth(butt)) / (depth(ball) - depth(butt)));
        }
        Vector2f shaft = onScreen(butt).subtractLocal(onScreen(ball));
        Vector2f offset = pixel.subtract(onScreen(ball));
        Vector2f back = shaft.normalize();
        float along = FastMath.clamp(offset.dot(back), 0, shaft.length());
        if (offset.distance(back.mult(along)) > CUE_REACH * screen.scale() + CUE_SPREAD * along) {
            return Optional.empty();
        }
        return Optional.of(isDownTheCue() || shaft.length() < END_ON * screen.scale() ? new Vector2f(0, -1) : back);
    }

    /** How many pixels there are from one to the window's edge, in a direction. */
    float room(Vector2f pixel, Vector2f direction) {
        return Math.min(room(pixel.x, direction.x, camera.getWidth()), room(pixel.y, direction.y, camera.getHeight()));
    }

    private static float room(float from, float step, int size) {
        return step == 0 ? Float.POSITIVE_INFINITY : ((step > 0 ? size : 0) - from) / step;
    }

    private float reach(Ball ball) {
        Vector3f centre = centre(ball.position());
        Vector3f edge = camera.getLeft().multLocal((float) table.ballRadius()).addLocal(centre);
        return Math.max(
                LEAST_BALL_REACH * screen.scale(),
                BALL_REACH_RADII * onScreen(edge).distance(onScreen(centre)));
    }

    private Vector3f centre(Point ball) {
        return TableSpace.ballCentre(table, ball);
    }

    private float depth(Vector3f world) {
        return world.subtract(camera.getLocation()).dot(camera.getDirection());
    }

    private Vector2f onScreen(Vector3f world) {
        Vector3f pixel = camera.getScreenCoordinates(world);
        return new Vector2f(pixel.x, pixel.y);
    }
}
