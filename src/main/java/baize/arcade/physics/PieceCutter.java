package baize.arcade.physics;

import baize.arcade.physics.FittedCurve.Circle;
import baize.arcade.physics.PixelMask.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns pixels into the discs and convex polygons that collide in their place. */
final class PieceCutter {
    private static final int MAX_PIECES = 20_000;

    /** An island with more holes or pixel edges than this is a texture rather than a drawing, and is not smoothed. */
    private static final int MAX_SMOOTHED_HOLES = 400;

    private static final int MAX_SMOOTHED_EDGES = 400_000;

    /** Pixels, for hairlines, whose two faces cross when each is fitted alone. */
    private static final double HAIRLINE_TOLERANCE = 0.65;

    /** Pixels that touch. The first outline is the outside, and the rest are holes. */
    private record SolidRegion(List<Run> runs, List<PixelOutline> outlines) {}

    private PieceCutter() {}

    /** The pieces, measured from {@code origin}. */
    static List<ConvexPiece> cut(PixelMask mask, Vec origin) {
        List<ConvexPiece> pieces = new ArrayList<>();
        for (SolidRegion island : solidRegions(mask)) {
            Optional<Circle> round = OutlineFitter.circle(island.outlines().get(0));
            boolean solid = island.outlines().size() == 1;
            ConvexPiece disc = round.map(
                            circle -> ConvexPiece.disc(circle.centre().minus(origin), circle.radius(), !solid))
                    .orElse(null);
            if (disc != null) {
                pieces.add(disc);
            }
            if (disc == null || !solid) {
                cells(island).forEach(cell -> pieces.add(ConvexPiece.polygon(cell, origin, disc)));
            }
            if (pieces.size() > MAX_PIECES) {
                throw new IllegalArgumentException(
                        "the shape is too intricate: it has over " + MAX_PIECES + " convex parts");
            }
        }
        return pieces;
    }

    private static List<SolidRegion> solidRegions(PixelMask mask) {
        UnionFind joined = mask.islands();
        Map<Integer, SolidRegion> islands = new LinkedHashMap<>();
        boolean[] traced = new boolean[mask.runs.size()];
        for (int i = 0; i < traced.length; i++) {
            SolidRegion island = islands.computeIfAbsent(
                    joined.root(i), root -> new SolidRegion(new ArrayList<>(), new ArrayList<>()));
            island.runs().add(mask.runs.get(i));
            if (!traced[i]) {
                island.outlines().add(new PixelOutline(mask, mask.runs.get(i), traced));
            }
        }
        return List.copyOf(islands.values());
    }

    private static List<List<BorderCorner>> cells(SolidRegion island) {
        List<PixelOutline> outlines = island.outlines();
        List<List<Vec>> samples =
                outlines.stream().map(outline -> outline.samples).toList();
        if (outlines.size() > MAX_SMOOTHED_HOLES
                || samples.stream().mapToInt(List::size).sum() > MAX_SMOOTHED_EDGES) {
            return rectangles(island.runs());
        }
        return ConvexSplitter.split(
                        outlines.stream().map(OutlineFitter::polygon).toList())
                .or(() -> ConvexSplitter.split(ConvexSplitter.simplify(samples, HAIRLINE_TOLERANCE)))
                .orElseGet(() -> rectangles(island.runs()));
    }

    /** The pixels as they are, with equal runs in successive rows joined. */
    private static List<List<BorderCorner>> rectangles(List<Run> runs) {
        Map<Run, Integer> bottomOfTopRun = new HashMap<>();
        for (Run run : runs) {
            Integer bottom = bottomOfTopRun.remove(new Run(run.y() - 1, run.from(), run.to()));
            bottomOfTopRun.put(run, bottom == null ? run.y() : bottom);
        }
        List<List<BorderCorner>> cells = new ArrayList<>();
        for (Run run : runs) {
            Integer bottom = bottomOfTopRun.get(run);
            if (bottom != null) {
                cells.add(BorderCorner.around(List.of(
                        new Vec(run.from(), bottom),
                        new Vec(run.to(), bottom),
                        new Vec(run.to(), run.y() + 1),
                        new Vec(run.from(), run.y() + 1))));
            }
        }
        return cells;
    }
}
