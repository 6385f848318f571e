package baize.arcade.physics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine collides for one sprite. Lengths are in pixels, from the centre of mass. */
final class Shape {
    final List<Piece> pieces;

    /** Null for a clear image. */
    final @Nullable PieceTree tree;

    /** The largest {@link Piece#swing}. */
    final double swing;

    /** The smallest {@link Piece#radius}. */
    final double thinnest;

    /** No point is further than this from the centre of mass. */
    final double reach;

    Shape(List<Piece> pieces) {
        this.pieces = pieces;
        tree = pieces.isEmpty() ? null : new PieceTree(pieces);
        swing = pieces.stream().mapToDouble(piece -> piece.swing).max().orElse(0);
        thinnest = pieces.stream().mapToDouble(piece -> piece.radius).min().orElse(0);
        reach = pieces.stream()
                .mapToDouble(piece -> piece.swing + (piece.count == 0 ? piece.radius : 0))
                .max()
                .orElse(0);
    }
}
