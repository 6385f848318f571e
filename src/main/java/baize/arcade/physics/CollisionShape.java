package baize.arcade.physics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine collides for one sprite. Lengths are in pixels, from the centre of mass. */
final class CollisionShape {
    final List<ConvexPiece> pieces;

    /** Null for a clear image. */
    final @Nullable PieceTree tree;

    /** The largest {@link ConvexPiece#swing}. */
    final double travelPerRadian;

    /** The smallest {@link ConvexPiece#radius}. */
    final double thinnest;

    /** No point is further than this from the centre of mass. */
    final double reach;

    CollisionShape(List<ConvexPiece> pieces) {
        this.pieces = pieces;
        tree = pieces.isEmpty() ? null : new PieceTree(pieces);
        travelPerRadian = pieces.stream()
                .mapToDouble(piece -> piece.travelPerRadian)
                .max()
                .orElse(0);
        thinnest = pieces.stream().mapToDouble(piece -> piece.radius).min().orElse(0);
        reach = pieces.stream()
                .mapToDouble(piece -> piece.travelPerRadian + (piece.count == 0 ? piece.radius : 0))
                .max()
                .orElse(0);
    }
}
