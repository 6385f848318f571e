package baize.arcade.physics;

/** Collides two convex polygons: finds the face that best separates them, and clips the other polygon's edge to it. */
final class PolygonCollider extends Collider {
    /** Pixels. Faces that overlap sideways by less slide past each other, as a box does over a joint in the floor. */
    private static final double GRAZING_WIDTH = 0.2;

    /** Pixels in favour of the first polygon's face, so that rounding does not flip the choice from step to step. */
    private static final double PREFERENCE = 1e-3;

    /** The best face of one polygon against the other. */
    private static final class Face {
        int index;
        int support;
        double gap;

        // The other polygon's frame, seen from this one's.
        double cos;
        double sin;
        double x;
        double y;

        void setRelativePose(Pose own, Pose other) {
            cos = own.cos * other.cos + own.sin * other.sin;
            sin = own.cos * other.sin - own.sin * other.cos;
            x = own.localX(other.x, other.y);
            y = own.localY(other.x, other.y);
        }

        void search(ConvexPiece own, ConvexPiece other, boolean borderOnly) {
            gap = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < own.count; i++) {
                double nx = cos * own.normalX[i] + sin * own.normalY[i];
                double ny = cos * own.normalY[i] - sin * own.normalX[i];
                double lowest = Double.POSITIVE_INFINITY;
                int lowestVertex = 0;
                for (int j = 0; j < other.count; j++) {
                    double height = nx * other.x[j] + ny * other.y[j];
                    if (height < lowest) {
                        lowest = height;
                        lowestVertex = j;
                    }
                }
                lowest += own.normalX[i] * (x - own.x[i]) + own.normalY[i] * (y - own.y[i]);
                if (lowest > gap && (!borderOnly || isBorder(own, i, other, lowestVertex))) {
                    gap = lowest;
                    index = i;
                    support = lowestVertex;
                }
            }
        }

        boolean isBorder(ConvexPiece own, int face, ConvexPiece other, int vertex) {
            double nx = cos * own.normalX[face] + sin * own.normalY[face];
            double ny = cos * own.normalY[face] - sin * own.normalX[face];
            return own.exposed[face] && other.pushesAlong(vertex, -nx, -ny);
        }

        /** The first vertex of the other polygon's edge that most nearly faces this face. */
        int facingEdge(ConvexPiece own, ConvexPiece other) {
            double nx = cos * own.normalX[index] + sin * own.normalY[index];
            double ny = cos * own.normalY[index] - sin * own.normalX[index];
            int before = other.previous(support);
            double facingBefore = nx * other.normalX[before] + ny * other.normalY[before];
            return facingBefore < nx * other.normalX[support] + ny * other.normalY[support] ? before : support;
        }
    }

    private final Face ofA = new Face();
    private final Face ofB = new Face();

    @Override
    void measure(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB) {
        ofA.setRelativePose(poseA, poseB);
        ofB.setRelativePose(poseB, poseA);
        ofA.search(a, b, false);
        ofB.search(b, a, false);
        boolean flipped = isFlipped();
        Pose pose = flipped ? poseB : poseA;
        double nx = flipped ? -b.normalX[ofB.index] : a.normalX[ofA.index];
        double ny = flipped ? -b.normalY[ofB.index] : a.normalY[ofA.index];
        gap = flipped ? ofB.gap : ofA.gap;
        axisX = pose.cos * nx - pose.sin * ny;
        axisY = pose.sin * nx + pose.cos * ny;
    }

    private boolean isFlipped() {
        return ofB.gap > ofA.gap + PREFERENCE;
    }

    @Override
    boolean describe(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB, Manifold out) {
        boolean onBorder =
                isFlipped() ? ofB.isBorder(b, ofB.index, a, ofB.support) : ofA.isBorder(a, ofA.index, b, ofA.support);
        if (!onBorder) {
            ofA.search(a, b, true);
            ofB.search(b, a, true);
            if (!isNearEnough(Math.max(ofA.gap, ofB.gap))) {
                return false;
            }
        }
        return isFlipped() ? clip(ofB, b, poseB, a, true, out) : clip(ofA, a, poseA, b, false, out);
    }

    private static boolean clip(
            Face face, ConvexPiece own, Pose pose, ConvexPiece other, boolean flipped, Manifold out) {
        int start = face.index;
        double nx = own.normalX[start];
        double ny = own.normalY[start];
        int end = own.next(start);
        double length = (own.y[end] - own.y[start]) * nx - (own.x[end] - own.x[start]) * ny;

        // The facing edge runs the opposite way, so its second vertex is the low end.
        int high = face.facingEdge(own, other);
        int low = other.next(high);
        double lowX = face.x + face.cos * other.x[low] - face.sin * other.y[low] - own.x[start];
        double lowY = face.y + face.sin * other.x[low] + face.cos * other.y[low] - own.y[start];
        double highX = face.x + face.cos * other.x[high] - face.sin * other.y[high] - own.x[start];
        double highY = face.y + face.sin * other.x[high] + face.cos * other.y[high] - own.y[start];
        double lowAlong = lowY * nx - lowX * ny;
        double highAlong = highY * nx - highX * ny;
        double grazing = Math.min(GRAZING_WIDTH, length / 4);
        if (highAlong < grazing || lowAlong > length - grazing) {
            return false;
        }
        double lowGap = lowX * nx + lowY * ny;
        double highGap = highX * nx + highY * ny;
        double slope = (highGap - lowGap) / Math.max(highAlong - lowAlong, 1e-9);

        double worldNx = pose.cos * nx - pose.sin * ny;
        double worldNy = pose.sin * nx + pose.cos * ny;
        double originX = pose.worldX(own.x[start], own.y[start]);
        double originY = pose.worldY(own.x[start], own.y[start]);
        out.begin(flipped ? -worldNx : worldNx, flipped ? -worldNy : worldNy);
        for (int i = 0; i < 2; i++) {
            boolean lowEnd = (i == 0) != flipped;
            double along = lowEnd ? Math.max(lowAlong, 0) : Math.min(highAlong, length);
            double gap = lowEnd ? lowGap + (along - lowAlong) * slope : highGap + (along - highAlong) * slope;
            double lift = flipped ? gap : 0;
            out.add(originX - along * worldNy + lift * worldNx, originY + along * worldNx + lift * worldNy, gap);
        }
        return true;
    }
}
