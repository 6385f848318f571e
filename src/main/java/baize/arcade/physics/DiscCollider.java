package baize.arcade.physics;

/** Collides a disc with a disc or a polygon. */
final class DiscCollider extends Collider {
    private static final int NONE = -1;

    // In the polygon's frame: the disc's centre, the way towards it, and the nearest face or vertex.
    private double centreX;
    private double centreY;
    private double outX;
    private double outY;
    private int face;
    private int vertex;

    @Override
    void measure(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB) {
        if (a.count > 0) {
            measureFromPolygon(a, poseA, b, poseB, 1);
        } else if (b.count > 0) {
            measureFromPolygon(b, poseB, a, poseA, -1);
        } else {
            double dx = poseB.worldX(b.centreX, b.centreY) - poseA.worldX(a.centreX, a.centreY);
            double dy = poseB.worldY(b.centreX, b.centreY) - poseA.worldY(a.centreX, a.centreY);
            double distance = Math.sqrt(dx * dx + dy * dy);
            gap = distance - a.radius - b.radius;
            axisX = distance > 0 ? dx / distance : 0;
            axisY = distance > 0 ? dy / distance : 1;
        }
    }

    private void measureFromPolygon(ConvexPiece polygon, Pose pose, ConvexPiece disc, Pose discPose, int sign) {
        double worldX = discPose.worldX(disc.centreX, disc.centreY);
        double worldY = discPose.worldY(disc.centreX, disc.centreY);
        centreX = pose.localX(worldX, worldY);
        centreY = pose.localY(worldX, worldY);
        double distance = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < polygon.count; i++) {
            double height = heightOver(polygon, i);
            if (height > distance) {
                distance = height;
                face = i;
            }
        }
        outX = polygon.normalX[face];
        outY = polygon.normalY[face];
        vertex = distance > 0 ? vertexBeyond(polygon, face) : NONE;
        if (vertex != NONE) {
            double dx = centreX - polygon.x[vertex];
            double dy = centreY - polygon.y[vertex];
            distance = Math.sqrt(dx * dx + dy * dy);
            outX = dx / distance;
            outY = dy / distance;
        }
        gap = distance - disc.radius;
        axisX = sign * (pose.cos * outX - pose.sin * outY);
        axisY = sign * (pose.sin * outX + pose.cos * outY);
    }

    private double heightOver(ConvexPiece polygon, int index) {
        return (centreX - polygon.x[index]) * polygon.normalX[index]
                + (centreY - polygon.y[index]) * polygon.normalY[index];
    }

    /** The end of a face that the disc's centre lies beyond, if any. */
    private int vertexBeyond(ConvexPiece polygon, int index) {
        int next = polygon.next(index);
        double alongX = -polygon.normalY[index];
        double alongY = polygon.normalX[index];
        if ((centreX - polygon.x[index]) * alongX + (centreY - polygon.y[index]) * alongY < 0) {
            return index;
        }
        return (centreX - polygon.x[next]) * alongX + (centreY - polygon.y[next]) * alongY > 0 ? next : NONE;
    }

    @Override
    boolean describe(ConvexPiece a, Pose poseA, ConvexPiece b, Pose poseB, Manifold out) {
        double pointGap = gap;
        out.begin(axisX, axisY);
        ConvexPiece polygon = a.count > 0 ? a : b;
        if (polygon.count > 0 && !(vertex == NONE ? polygon.exposed[face] : polygon.pointsAlong(vertex, outX, outY))) {
            int border = nearestBorderUnderCentre(polygon);
            if (border == NONE) {
                return false;
            }
            pointGap = heightOver(polygon, border) - (a.count > 0 ? b : a).radius;
            Pose pose = a.count > 0 ? poseA : poseB;
            double nx = a.count > 0 ? polygon.normalX[border] : -polygon.normalX[border];
            double ny = a.count > 0 ? polygon.normalY[border] : -polygon.normalY[border];
            out.begin(pose.cos * nx - pose.sin * ny, pose.sin * nx + pose.cos * ny);
        }
        ConvexPiece disc = a.count == 0 ? a : b;
        Pose discPose = a.count == 0 ? poseA : poseB;
        double toSurface = a.count == 0 ? a.radius : -b.radius - pointGap;
        out.add(
                discPose.worldX(disc.centreX, disc.centreY) + toSurface * out.nx,
                discPose.worldY(disc.centreX, disc.centreY) + toSurface * out.ny,
                pointGap);
        return isNearEnough(pointGap);
    }

    private int nearestBorderUnderCentre(ConvexPiece polygon) {
        int nearest = NONE;
        for (int i = 0; i < polygon.count; i++) {
            if (polygon.exposed[i]
                    && vertexBeyond(polygon, i) == NONE
                    && (nearest == NONE || heightOver(polygon, i) > heightOver(polygon, nearest))) {
                nearest = i;
            }
        }
        return nearest;
    }
}
