package baize.arcade.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hierarchy of boxes over a sprite's pieces. A leaf has a piece, and any other node has two children. */
final class PieceTree {
    final double centreX;
    final double centreY;
    final double halfWidth;
    final double halfHeight;
    final @Nullable ConvexPiece piece;
    final List<PieceTree> children;

    /** Needs one piece or more. */
    PieceTree(List<ConvexPiece> pieces) {
        double right = extent(pieces, 1, 0);
        double left = -extent(pieces, -1, 0);
        double top = extent(pieces, 0, 1);
        double bottom = -extent(pieces, 0, -1);
        centreX = (left + right) / 2;
        centreY = (bottom + top) / 2;
        halfWidth = (right - left) / 2;
        halfHeight = (top - bottom) / 2;
        if (pieces.size() == 1) {
            piece = pieces.get(0);
            children = List.of();
        } else {
            boolean wide = halfWidth > halfHeight;
            List<ConvexPiece> sorted = new ArrayList<>(pieces);
            sorted.sort(Comparator.comparingDouble(each -> wide ? each.centreX : each.centreY));
            int half = sorted.size() / 2;
            piece = null;
            children =
                    List.of(new PieceTree(sorted.subList(0, half)), new PieceTree(sorted.subList(half, sorted.size())));
        }
    }

    private static double extent(List<ConvexPiece> pieces, double nx, double ny) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (ConvexPiece each : pieces) {
            furthest = Math.max(furthest, each.extent(nx, ny));
        }
        return furthest;
    }
}
