package baize.pool.view.stroke;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import baize.pool.view.table.TableSpace;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The guide's signs, drawn as if chalked on the cloth. Places and sizes are in the table's metres. */
public final class ClothMarks {
    /** Above the cloth and its shadows. */
    private static final double LIFT = 0.0015;

    private static final int CIRCLE_POINTS = 40;
    private static final double QUARTER_TURN = Math.PI / 2;
    // In ball radii.
    private static final double BALL_GLOW = 2.4;
    private static final double POCKET_GLOW = 3.8;
    private static final double GLOW_PEAK = 2.2;
    private static final double ARROW_ARM = 0.6;
    private static final double ARROWS_OUT = 2.3;
    private static final double CROSS_ARM = 0.62;

    private final TableLines lines;
    private final TableSpec table;
    private final double radius;

    public ClothMarks(TableLines lines, TableSpec table) {
        this.lines = lines;
        this.table = table;
        radius = table.ballRadius();
    }

    /** The track of a ball, fading to {@code endOpacity} times the colour's. */
    public void path(List<Ball> states, ColorRGBA colour, float endOpacity) {
        lines.line(states.stream().map(state -> flat(state.position())).toList(), colour, endOpacity);
    }

    /** The flight of a ball's lowest point. */
    void arc(List<Ball> states, ColorRGBA colour) {
        lines.line(
                states.stream()
                        .map(state -> TableSpace.toWorld(table, state.position(), LIFT + state.height()))
                        .toList(),
                colour,
                1);
    }

    /** A small spot, where a ball lands or meets another. */
    public void dot(Point at, ColorRGBA colour) {
        lines.fan(flat(at), colour, circle(at, 0.3 * radius), colour);
    }

    /** A ball's footprint with a cross in it, which still shows where a path runs through it. */
    public void restingPlace(Point at, ColorRGBA colour) {
        ColorRGBA wash = faded(colour, 0.3f);
        lines.fan(flat(at), wash, circle(at, radius), wash);
        for (double angle : new double[] {QUARTER_TURN / 2, -QUARTER_TURN / 2}) {
            line(colour, step(at, angle, -CROSS_ARM * radius), step(at, angle, CROSS_ARM * radius));
        }
    }

    /** A pool of light under a ball. */
    public void glow(Point at, ColorRGBA colour) {
        lines.fan(flat(at), colour, circle(at, BALL_GLOW * radius), faded(colour, 0));
    }

    /** Light on the cloth before a pocket, and arrows into it. */
    void pocket(Pocket pocket, ColorRGBA colour) {
        PocketSpec spec = table.pocket(pocket);
        Point mouth = spec.mouth().middle();
        Point hole = spec.holeCentre();
        double inwards = Math.atan2(hole.y() - mouth.y(), hole.x() - mouth.x());
        // It is brightest in the mouth, and has faded to nothing at the slate's edge.
        Point edge = spec.gate().middle();
        lines.fan(
                flat(step(edge, inwards, -GLOW_PEAK * radius)),
                faded(colour, 0.6f),
                circle(step(edge, inwards, -POCKET_GLOW * radius), POCKET_GLOW * radius),
                faded(colour, 0));
        arrow(step(mouth, inwards, -1.2 * radius), inwards, radius * 1.2, colour);
        arrow(step(mouth, inwards, -2.2 * radius), inwards, radius * 1.2, faded(colour, 0.6f));
    }

    /** Four arrows round a ball that can be moved. */
    public void movable(Point at, ColorRGBA colour) {
        for (int side = 0; side < 4; side++) {
            double angle = (side + 0.5) * QUARTER_TURN;
            arrow(step(at, angle, ARROWS_OUT * radius), angle, ARROW_ARM * radius, colour);
        }
    }

    /** Tints a convex area, and draws its edge where that is not a cushion. */
    void area(List<Point> corners, ColorRGBA colour) {
        if (corners.isEmpty()) {
            return;
        }
        List<Vector3f> edge = new ArrayList<>(corners.stream().map(this::flat).toList());
        edge.add(edge.get(0));
        ColorRGBA wash = faded(colour, 0.12f);
        lines.fan(edge.get(0), wash, edge, wash);
        for (int i = 0; i < corners.size(); i++) {
            Segment side = new Segment(corners.get(i), corners.get((i + 1) % corners.size()));
            Point middle = side.middle();
            if (middle.x() > 0 && middle.x() < table.width() && middle.y() > 0) {
                line(colour, side.from(), side.to());
            }
        }
    }

    void zone(Point centre, double size, ColorRGBA colour) {
        area(circlePoints(centre, size), colour);
    }

    public static ColorRGBA faded(ColorRGBA colour, float share) {
        return colour.clone().setAlpha(colour.a * share);
    }

    private void arrow(Point tip, double heading, double arm, ColorRGBA colour) {
        double half = QUARTER_TURN / 2;
        line(colour, step(tip, heading - half, -arm), tip);
        line(colour, step(tip, heading + half, -arm), tip);
    }

    private void line(ColorRGBA colour, Point from, Point to) {
        lines.line(List.of(flat(from), flat(to)), colour, 1);
    }

    private List<Vector3f> circle(Point centre, double size) {

        return circlePoints(centre, size).stream().map(this::flat).toList();
    }

    private static List<Point> circlePoints(Point centre, double size) {
        return IntStream.rangeClosed(0, CIRCLE_POINTS)
                .mapToObj(i -> step(centre, 2 * Math.PI * i / CIRCLE_POINTS, size))
                .toList();
    }

    private static Point step(Point from, double heading, double length) {
        return new Point(from.x() + length * Math.cos(heading), from.y() + length * Math.sin(heading));
    }

    private Vector3f flat(Point point) {
        return TableSpace.toWorld(table, point, LIFT);
    }
}
