package baize.arcade.physics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A disc or a convex polygon, in pixels from its sprite's centre of mass. Face {@code i} runs anticlockwise from vertex
 * {@code i}. A polygon knows which of its faces and corners lie on the sprite's border, so that nothing catches on a
 * cut between two pieces.
 */
final class ConvexPiece {
    /** The sine and cosine of the two degrees by which a normal may miss the border's. */
    private static final double SINE_TOLERANCE = 0.035;

    private static final double COSINE_TOLERANCE = 0.9994;

    /** 0 for a disc. */
    final int count;

    final double[] x;
    final double[] y;
    final double[] normalX;
    final double[] normalY;
    final boolean[] exposed;
    final double centreX;
    final double centreY;

    /** The disc's radius, or the distance from a polygon's centre to its nearest face. */
    final double radius;

    /** How far the surface can move when the body turns one radian. A centred disc's does not move at all. */
    final double travelPerRadian;

    /** Whether this disc is only the round outside of an island with holes, whose inside is made of polygons. */
    final boolean rim;

    /** The rim that stands in for this polygon against everything outside it. */
    final @Nullable ConvexPiece enclosingRim;

    /** At each convex corner of the border, the normals of the faces before and after it. */
    private final @Nullable Cone[] cones;

    private record Cone(Vec first, Vec last) {}

    private ConvexPiece(
            List<BorderCorner> corners,
            Vec origin,
            Vec centre,
            double discRadius,
            boolean rim,
            @Nullable ConvexPiece inRim) {
        count = corners.size();
        x = new double[count];
        y = new double[count];
        normalX = new double[count];
        normalY = new double[count];
        exposed = new boolean[count];
        cones = new Cone[count];
        centreX = centre.x();
        centreY = centre.y();
        this.rim = rim;
        enclosingRim = inRim;
        double nearest = discRadius;
        double furthest = centre.length();
        for (int i = 0; i < count; i++) {
            BorderCorner corner = corners.get(i);
            Vec next = corners.get((i + 1) % count).at();
            Vec point = corner.at().minus(origin);
            Vec normal = Polygons.normal(corner.at(), next);
            x[i] = point.x();
            y[i] = point.y();
            normalX[i] = normal.x();
            normalY[i] = normal.y();
            exposed[i] = corner.after().equals(next);
            if (corner.isConvex()) {
                cones[i] = new Cone(
                        Polygons.normal(corner.before(), corner.at()), Polygons.normal(corner.at(), corner.after()));
            }
            nearest = Math.min(nearest, point.minus(centre).dot(normal));
            furthest = Math.max(furthest, point.length());
        }
        radius = nearest;
        travelPerRadian = furthest;
    }

    static ConvexPiece disc(Vec centre, double radius, boolean rim) {
        return new ConvexPiece(List.of(), Vec.ZERO, centre, radius, rim, null);
    }

    static ConvexPiece polygon(List<BorderCorner> corners, Vec origin, @Nullable ConvexPiece enclosingRim) {
        Vec centre = Polygons.centroid(corners.stream().map(BorderCorner::at).toList())
                .minus(origin);
        return new ConvexPiece(corners, origin, centre, Double.POSITIVE_INFINITY, false, enclosingRim);
    }

    int next(int index) {
        return index + 1 == count ? 0 : index + 1;
    }

    int previous(int index) {
        return (index == 0 ? count : index) - 1;
    }

    /** Whether the sprite's border can push along the unit vector (nx, ny) at a vertex. */
    boolean pushesAlong(int vertex, double nx, double ny) {
        return facesAlong(vertex, nx, ny) || facesAlong(previous(vertex), nx, ny) || pointsAlong(vertex, nx, ny);
    }

    /** As {@link #pushesAlong}, but only where the vertex sticks out of the border. */
    boolean pointsAlong(int vertex, double nx, double ny) {
        Cone cone = cones[vertex];
        return cone != null
                && cone.first.x() * ny - cone.first.y() * nx >= -SINE_TOLERANCE
                && nx * cone.last.y() - ny * cone.last.x() >= -SINE_TOLERANCE;
    }

    private boolean facesAlong(int face, double nx, double ny) {
        return exposed[face] && normalX[face] * nx + normalY[face] * ny > COSINE_TOLERANCE;
    }

    /** How far the piece reaches along a unit vector. */
    double extent(double nx, double ny) {
        double furthest = centreX * nx + centreY * ny + radius;
        for (int i = 0; i < count; i++) {
            furthest = Math.max(furthest, x[i] * nx + y[i] * ny);
        }
        return furthest;
    }
}
