package baize.arcade.physics;

import baize.arcade.physics.FittedCurve.Circle;
import baize.arcade.physics.FittedCurve.Line;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Recovers the lines and arcs that a staircase of pixels was drawn from, so that a slope has its true angle and a curve
 * its true normals. Level and upright sides and square corners stay exactly where they are.
 */
final class OutlineFitter {
    /** Pixels. A sample of a straight line is never further than this from the chord between two others. */
    private static final double CHORD_TOLERANCE = 1.0;

    private static final double FIT_TOLERANCE = 0.8;

    /** Paint programs draw lumpy circles, so a whole circle is given more room than an arc. */
    private static final double DISC_TOLERANCE = 1.0;

    /** How far, in pixels, two lines may run on past their samples to meet in a point. */
    private static final double CORNER_REACH = 1.0;

    /** The longest side of a drawn circle is under five times the next. A side this much longer is really flat. */
    private static final int FLAT_RATIO = 6;

    private static final double FACET_ANGLE = Math.toRadians(3);

    /** What slides round a hollow loses a little speed at every facet, in proportion to this. */
    private static final double HOLLOW_FACET_ANGLE = Math.toRadians(1.5);

    private static final double SHORTEST_FACET = 2.5;

    /** One fitted part. An exact one is a single side of the staircase. */
    private record Part(FittedCurve curve, Vec start, List<Vec> samples, boolean exact) {}

    private final PixelOutline outline;
    private final List<Part> parts = new ArrayList<>();

    private OutlineFitter(PixelOutline outline) {
        this.outline = outline;
    }

    /** The circle that a whole outline follows, if any. It has the outline's centroid, so a disc is balanced. */
    static Optional<Circle> circle(PixelOutline outline) {
        List<Vec> corners = outline.corners();
        Circle circle = new Circle(Polygons.centroid(corners), Math.sqrt(Math.abs(Polygons.area(corners)) / Math.PI));
        if (corners.size() < 12 || !circle.fits(outline.samples, DISC_TOLERANCE)) {
            return Optional.empty();
        }
        // A soft edge adds area, but two discs drawn side by side must not overlap.
        double halfSpan = (span(corners, Vec::x) + span(corners, Vec::y)) / 4;
        return Optional.of(new Circle(circle.centre(), Math.min(circle.radius(), halfSpan)));
    }

    private static double span(List<Vec> points, ToDoubleFunction<Vec> axis) {
        DoubleSummaryStatistics range = points.stream().mapToDouble(axis).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    /** A polygon within a pixel of the outline, running the same way. Round a hairline it may cross itself. */
    static List<Vec> polygon(PixelOutline outline) {
        if (outline.corners().size() == 4) {
            return outline.corners();
        }
        List<Vec> points = new ArrayList<>();
        Optional<Circle> circle = circle(outline);
        if (circle.isPresent()) {
            // By quarters, so that a hole is as symmetrical as it was drawn.
            double quarter = Math.copySign(Math.PI / 2, Polygons.area(outline.corners()));
            for (int i = 0; i < 4; i++) {
                points.add(circle.get().at(i * quarter));
                addFacets(circle.get(), i * quarter, quarter, points);
            }
            return points;
        }
        OutlineFitter fitter = new OutlineFitter(outline);
        fitter.fitBetweenSharpCorners();
        for (int i = 0; i < fitter.parts.size(); i++) {
            fitter.addPart(i, points);
        }
        return points;
    }

    private void fitBetweenSharpCorners() {
        int count = outline.corners().size();
        List<Integer> sharp = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // In a drawn line or curve, one of any two neighbouring sides is a single pixel.
            if ((length(i - 1) > 1 && length(i) > 1) || isFlat(i - 1) || isFlat(i)) {
                sharp.add(i);
            }
        }
        if (sharp.isEmpty()) {
            sharp.add(furthestCorner());
        }
        sharp.add(sharp.get(0) + count);
        for (int i = 1; i < sharp.size(); i++) {
            fitStretch(sharp.get(i - 1), sharp.get(i));
        }
    }

    private double length(int side) {
        return outline.side(side).length();
    }

    private boolean isFlat(int side) {
        return length(side) > 2 && endsFlat(side, -1) && endsFlat(side, 1);
    }

    private boolean endsFlat(int side, int way) {
        boolean doublesBack = outline.side(side).dot(outline.side(side + 2 * way)) < 0;
        return length(side + way) > 1 || doublesBack || length(side) > FLAT_RATIO * length(side + 2 * way) + 2;
    }

    private int furthestCorner() {
        Vec centre = Polygons.centroid(outline.corners());
        int furthest = 0;
        for (int i = 1; i < outline.corners().size(); i++) {
            if (outline.corner(i).minus(centre).length()
                    > outline.corner(furthest).minus(centre).length()) {
                furthest = i;
            }
        }
        return furthest;
    }

    private void fitStretch(int fromCorner, int toCorner) {
        Vec start = outline.corner(fromCorner);
        List<Vec> samples = outline.samples(outline.sampleAfter(fromCorner), outline.sampleAfter(toCorner));
        if (toCorner == fromCorner + 1) {
            Vec direction = outline.side(fromCorner).times(1 / length(fromCorner));
            parts.add(new Part(new Line(start, direction), start, samples, true));
            return;
        }
        List<Integer> bends = new ArrayList<>(List.of(0));
        findBends(samples, 0, samples.size() - 1, bends);
        int from = 0;
        while (from < bends.size() - 1) {
            List<Vec> covered = samples.subList(bends.get(from), bends.get(from + 1) + 1);
            FittedCurve curve =
                    fit(covered).orElse(Line.through(List.of(covered.get(0), covered.get(covered.size() - 1))));
            int to = from + 1;
            while (to + 1 < bends.size()) {
                List<Vec> longer = samples.subList(bends.get(from), bends.get(to + 1) + 1);
                Optional<FittedCurve> wider = fit(longer);
                if (wider.isEmpty()) {
                    break;
                }
                curve = wider.get();
                covered = longer;
                to++;
            }
            parts.add(new Part(curve, from == 0 ? start : covered.get(0), covered, false));
            from = to;
        }
    }

    /** Douglas and Peucker's splitting. Appends the bends after {@code from}, and then {@code to}. */
    private static void findBends(List<Vec> samples, int from, int to, List<Integer> bends) {
        double worst = CHORD_TOLERANCE;
        int bend = -1;
        for (int i = from + 1; i < to; i++) {
            double distance = Polygons.distanceToSegment(samples.get(i), samples.get(from), samples.get(to));
            // Ties go to the middle, which keeps the recursion shallow on a regular zigzag.
            boolean nearerMiddle = bend >= 0 && distance == worst && 2 * i <= from + to;
            if (distance > worst || nearerMiddle) {
                worst = distance;
                bend = i;
            }
        }
        if (bend < 0) {
            bends.add(to);
        } else {
            findBends(samples, from, bend, bends);
            findBends(samples, bend, to, bends);
        }
    }

    private static Optional<FittedCurve> fit(List<Vec> samples) {
        List<Vec> inner = trimmed(samples);
        Line line = Line.through(inner);
        if (follows(line, samples)) {
            return Optional.of(line);
        }
        return Circle.through(inner).filter(circle -> follows(circle, samples)).map(FittedCurve.class::cast);
    }

    private static boolean follows(FittedCurve curve, List<Vec> samples) {
        return curve.fits(trimmed(samples), FIT_TOLERANCE)
                && samples.stream()
                        .allMatch(sample -> curve.nearest(sample).minus(sample).length() <= CHORD_TOLERANCE)
                && runsOneWay(curve, samples);
    }

    /** Both faces of a hairline lie on one curve, but they are not one part of the outline. */
    private static boolean runsOneWay(FittedCurve curve, List<Vec> samples) {
        double net = 0;
        double gross = 0;
        for (int i = 1; i < samples.size(); i++) {
            double progress = progress(curve, samples.get(i - 1), samples.get(i));
            net += progress;
            gross += Math.abs(progress);
        }
        return gross - Math.abs(net) < 1;
    }

    /** Pixels along the curve, anticlockwise on a circle. */
    private static double progress(FittedCurve curve, Vec from, Vec to) {
        if (curve instanceof Circle circle) {
            return circle.radius() * Math.IEEEremainder(circle.angleOf(to) - circle.angleOf(from), 2 * Math.PI);
        }
        return ((Line) curve).direction().dot(to.minus(from));
    }

    /** The end samples may belong to the next part. */
    private static List<Vec> trimmed(List<Vec> samples) {
        int trim = Math.min(2, samples.size() / 6);
        return samples.subList(trim, samples.size() - trim);
    }

    private void addPart(int index, List<Vec> points) {
        Part part = parts.get(index);
        points.addAll(join(parts.get(Math.floorMod(index - 1, parts.size())), part));
        if (part.curve() instanceof Circle circle) {
            List<Vec> path = new ArrayList<>(part.samples());
            path.add(0, part.start());
            path.add(parts.get((index + 1) % parts.size()).start());
            double length = 0;
            for (int i = 1; i < path.size(); i++) {
                length += progress(circle, path.get(i - 1), path.get(i));
            }
            addFacets(circle, circle.angleOf(part.start()), length / circle.radius(), points);
        }
    }

    private static List<Vec> join(Part before, Part after) {
        Vec joint = after.start();
        Vec end = before.curve().nearest(joint);
        Vec start = after.curve().nearest(joint);
        if (before.curve() instanceof Line in && after.curve() instanceof Line out) {
            Optional<Vec> crossing =
                    in.crossing(out).filter(at -> at.minus(joint).length() <= CORNER_REACH);
            if (crossing.isPresent()) {
                return List.of(crossing.get());
            }
            if (in.direction().dot(out.direction()) < 0) {
                return List.of(end, start);
            }
        }
        // One shared point, since even a tiny step in a smooth surface would trip what slides over it.
        return List.of(before.exact() || after.exact() ? joint : end.plus(start).times(0.5));
    }

    /** Adds the points strictly inside an arc. */
    private static void addFacets(Circle circle, double from, double sweep, List<Vec> points) {
        double angle = sweep < 0 ? HOLLOW_FACET_ANGLE : FACET_ANGLE;
        double facet = Math.min(Math.PI / 4, Math.max(angle, SHORTEST_FACET / circle.radius()));
        // On a very large circle, facets are also kept within a tenth of a pixel of it.
        facet = Math.min(facet, Math.sqrt(0.8 / circle.radius()));
        int count = (int) Math.ceil(Math.abs(sweep) / facet);
        for (int i = 1; i < count; i++) {
            points.add(circle.at(from + sweep * i / count));
        }
    }
}
