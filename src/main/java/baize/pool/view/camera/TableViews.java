package baize.pool.view.camera;

import static com.jme3.math.FastMath.DEG_TO_RAD;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.view.table.TableSpace;
import baize.shell.Lens;
import baize.shell.Viewpoint;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.LineSegment;
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The views of one table through one lens. */
record TableViews(TableSpec table, Lens lens) {
    static final Viewpoint HALL =
            new Viewpoint(new Vector3f(0.3f, 1.18f, -0.85f), 12 * DEG_TO_RAD, 8 * DEG_TO_RAD, 5.3f);
    private static final float CUE_PITCH = 18 * DEG_TO_RAD;
    private static final float CUE_DISTANCE = 0.97f;
    /** The cue view looks at a point this far beyond the cue ball, in metres. */
    private static final float CUE_LEAD = 0.24f;

    // How the cue view makes way for a raised cue, by its elevation.
    private static final float RISES_FROM = 10 * DEG_TO_RAD;
    private static final float MOST_RISE = 8 * DEG_TO_RAD;
    private static final float STEPS_ASIDE_FROM = 18 * DEG_TO_RAD;
    private static final float ASIDE_PER_ELEVATION = 1.5f;
    private static final float MOST_ASIDE = 12 * DEG_TO_RAD;
    /** In metres. */
    private static final double LONGEST_DRAW = 0.35;

    /** A ball that must be seen has this many of its radii clear on every side of its centre. */
    private static final double ROOM_ROUND_A_BALL = 1.6;

    /** The yaw of a camera that looks along a heading on the table. */
    static float looking(double heading) {
        return (float) heading - FastMath.HALF_PI;
    }

    /** The table as a block, down to the floor. */
    static BoundingBox solid(TableSpec table) {
        float half = (float) table.height() / 2;
        return new BoundingBox(
                new Vector3f(0, half, 0), (float) table.outerWidth() / 2, half, (float) table.outerLength() / 2);
    }

    /** As someone who stands by the table sees it: from the side, or in a tall window from the head. */
    Viewpoint standing() {
        return lens.isTall() ? wholeTable(0, 48 * DEG_TO_RAD) : wholeTable(72 * DEG_TO_RAD, 38 * DEG_TO_RAD);
    }

    Viewpoint overhead() {
        return wholeTable(lens.isTall() ? 0 : FastMath.HALF_PI, FastMath.HALF_PI);
    }

    Viewpoint hall() {
        return lens.backedOff(HALL, corners());
    }

    Viewpoint wholeTable(float yaw, float pitch) {
        return lens.fitting(corners(), yaw, pitch);
    }

    /**
     * Shows the line as far as any ball could be, so that the camera keeps its height while the aim sweeps over the balls.
     * As the cue is raised the eye rises above it, and then steps aside.
     */
    Viewpoint downTheCue(Point cueBall, Strike strike) {
        float elevation = (float) strike.elevation();
        float rise = FastMath.clamp(elevation - RISES_FROM, 0, MOST_RISE);
        float aside = FastMath.clamp(ASIDE_PER_ELEVATION * (elevation - STEPS_ASIDE_FROM), 0, MOST_ASIDE);
        Vector3f ball = centre(cueBall);
        Vector3f ahead = TableSpace.ahead(strike.heading());
        Viewpoint view = new Viewpoint(
                ahead.mult(CUE_LEAD).addLocal(ball), looking(strike.heading()) + aside, CUE_PITCH + rise, CUE_DISTANCE);
        Vector3f farthest =
                ahead.mult((float) Math.hypot(table.width(), table.length())).addLocal(ball);
        Vector3f room = view.up().multLocal((float) (ROOM_ROUND_A_BALL * table.ballRadius()));
        return lens.backedOff(view, List.of(ball.subtract(room), farthest.add(room)));
    }

    /** The cue's axis, from the ball to as far back as its butt is ever drawn. */
    LineSegment cue(Point cueBall, Strike strike) {

        Vector3f ball = centre(cueBall);
        return new LineSegment(
                ball,
                TableSpace.towardsButt(strike)
                        .multLocal((float) (table.cueLength() + LONGEST_DRAW))
                        .addLocal(ball));
    }

    /** The corners of the rails' top. */
    List<Vector3f> corners() {
        return square(new Vector3f(0, (float) table.height(), 0), table.outerWidth() / 2, table.outerLength() / 2)
                .toList();
    }

    /** The corners of a box round a ball at each of these places. */
    List<Vector3f> ballsAt(List<Point> places) {
        return around(places.stream().map(this::centre).toList(), ROOM_ROUND_A_BALL * table.ballRadius());
    }

    /** The corners of a box round each ball's centre: as high as the ball, and {@code room} metres to each side. */
    List<Vector3f> around(List<Vector3f> centres, double room) {
        float radius = (float) table.ballRadius();
        return centres.stream()
                .flatMap(centre -> Stream.of(centre.add(0, radius, 0), centre.add(0, -radius, 0)))
                .flatMap(level -> square(level, room, room))
                .toList();
    }

    Vector3f centre(Point place) {
        return TableSpace.ballCentre(table, place);
    }

    private static Stream<Vector3f> square(Vector3f middle, double halfX, double halfZ) {
        return IntStream.range(0, 4)
                .mapToObj(corner -> middle.add(
                        (float) (corner % 2 == 0 ? -halfX : halfX), 0, (float) (corner < 2 ? -halfZ : halfZ)));
    }
}
