package baize.pool.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where a table's rails and pockets lie. {@code cushions} holds the rails, then the facings of each pocket, and
 * {@code knuckles} the two ends of each rail.
 */
record CushionLayout(List<Segment> rails, List<PocketSpec> pockets, List<Segment> cushions, List<Knuckle> knuckles) {
    static CushionLayout unbroken(double width, double length) {
        Point headLeft = new Point(0, 0);
        Point headRight = new Point(width, 0);
        Point footRight = new Point(width, length);
        Point footLeft = new Point(0, length);
        List<Segment> rails = List.of(
                new Segment(headLeft, headRight),
                new Segment(headRight, footRight),
                new Segment(footRight, footLeft),
                new Segment(footLeft, headLeft));
        return new CushionLayout(rails, List.of(), rails, List.of());
    }

    static CushionLayout withPockets(double width, double length, double cushionWidth, Jaws corner, Jaws side) {
        double tip = corner.mouth() / Math.sqrt(2);
        double sideLow = (length - side.mouth()) / 2;
        double sideHigh = (length + side.mouth()) / 2;
        return between(List.of(
                new PocketSpec(Pocket.HEAD_LEFT, segment(0, tip, tip, 0), corner, cushionWidth),
                new PocketSpec(Pocket.HEAD_RIGHT, segment(width - tip, 0, width, tip), corner, cushionWidth),
                new PocketSpec(Pocket.SIDE_RIGHT, segment(width, sideLow, width, sideHigh), side, cushionWidth),
                new PocketSpec(
                        Pocket.FOOT_RIGHT, segment(width, length - tip, width - tip, length), corner, cushionWidth),
                new PocketSpec(Pocket.FOOT_LEFT, segment(tip, length, 0, length - tip), corner, cushionWidth),
                new PocketSpec(Pocket.SIDE_LEFT, segment(0, sideHigh, 0, sideLow), side, cushionWidth)));
    }

    private static CushionLayout between(List<PocketSpec> anticlockwise) {
        List<Segment> rails = new ArrayList<>();
        List<Knuckle> knuckles = new ArrayList<>();
        for (int i = 0; i < anticlockwise.size(); i++) {
            Knuckle from = anticlockwise.get(i).knuckles().get(1);
            Knuckle to =
                    anticlockwise.get((i + 1) % anticlockwise.size()).knuckles().get(0);
            rails.add(new Segment(from.end(), to.start()));
            knuckles.addAll(List.of(from, to));
        }
        List<PocketSpec> pockets = anticlockwise.stream()
                .sorted(Comparator.comparing(PocketSpec::pocket))
                .toList();
        List<Segment> cushions = new ArrayList<>(rails);
        pockets.forEach(pocket -> cushions.addAll(pocket.facings()));
        return new CushionLayout(List.copyOf(rails), pockets, List.copyOf(cushions), List.copyOf(knuckles));
    }

    private static Segment segment(double fromX, double fromY, double toX, double toY) {
        return new Segment(new Point(fromX, fromY), new Point(toX, toY));
    }
}
