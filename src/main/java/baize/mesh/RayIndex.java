package baize.mesh;

import java.util.Arrays;

/**
 * Finds where a ray meets a mesh. It is a tree of boxes over runs of triangles in the mesh's own order, which keeps
 * neighbours together in nearly any real model; so it needs no sorting, and builds in one pass.
 */
public final class RayIndex {
    private static final int TRIANGLES_PER_LEAF = 8;

    /** Keeps a ray from slipping between two triangles along the edge that they share. */
    private static final double SLACK = 1e-9;

    private final MeshData mesh;
    private final int leaves;

    /** Min x, y, z then max x, y, z for each node. Node 1 is the root, and node n has children 2n and 2n + 1. */
    private final float[] boxes;

    public RayIndex(MeshData mesh) {
        this.mesh = mesh;
        leaves = 2 * Integer.highestOneBit(Math.max(1, mesh.triangleCount() / TRIANGLES_PER_LEAF));
        boxes = new float[12 * leaves];
        for (int node = 0; node < 2 * leaves; node++) {
            Arrays.fill(boxes, 6 * node, 6 * node + 3, Float.POSITIVE_INFINITY);
            Arrays.fill(boxes, 6 * node + 3, 6 * node + 6, Float.NEGATIVE_INFINITY);
        }
        int[] indices = mesh.indices();
        for (int corner = 0; corner < indices.length; corner++) {
            int at = 3 * indices[corner];
            grow(leaves + corner / (3 * TRIANGLES_PER_LEAF), mesh.positions(), at, at);
        }
        for (int node = 2 * leaves - 1; node > 1; node--) {
            grow(node / 2, boxes, 6 * node, 6 * node + 3);
        }
    }

    /** The least t for which origin + t direction is on either side of a triangle, or infinity. */
    public double distance(Vec3 origin, Vec3 direction) {
        double[] from = {origin.x(), origin.y(), origin.z()};
        double[] inverse = {1 / direction.x(), 1 / direction.y(), 1 / direction.z()};
        double nearest = Double.POSITIVE_INFINITY;
        int node = 1;
        while (node > 0) {
            if (enters(node, from, inverse, nearest)) {
                if (node < leaves) {
                    node *= 2;
                    continue;
                }
                int first = (node - leaves) * TRIANGLES_PER_LEAF;
                for (int i = first; i < Math.min(first + TRIANGLES_PER_LEAF, mesh.triangleCount()); i++) {
                    nearest = Math.min(nearest, distanceTo(i, origin, direction));
                }
            }
            // Climb out of every right child, then step to the next sibling.
            node >>= Integer.numberOfTrailingZeros(~node);
            node += node == 0 ? 0 : 1;
        }
        return nearest;
    }

    private void grow(int node, float[] source, int min, int max) {
        for (int axis = 0; axis < 3; axis++) {
            int at = 6 * node + axis;
            boxes[at] = Math.min(boxes[at], source[min + axis]);
            boxes[at + 3] = Math.max(boxes[at + 3], source[max + axis]);
        }
    }

    private boolean enters(int node, double[] from, double[] inverse, double limit) {
        double near = 0;
        double far = limit;
        for (int axis = 0; axis < 3; axis++) {
            int entry = inverse[axis] < 0 ? 3 : 0;
            double in = (boxes[6 * node + axis + entry] - from[axis]) * inverse[axis];
            double out = (boxes[6 * node + axis + 3 - entry] - from[axis]) * inverse[axis];
            // A ray that runs along a face gives NaN, which these comparisons pass over.
            near = in > near ? in : near;
            far = out < far ? out : far;
        }
        return near <= far * (1 + SLACK);
    }

    /** The test of Moller and Trumbore. */
    private double distanceTo(int triangle, Vec3 origin, Vec3 direction) {
        Vec3 corner = mesh.corner(triangle, 0);
        Vec3 first = mesh.corner(triangle, 1).minus(corner);
        Vec3 second = mesh.corner(triangle, 2).minus(corner);
        Vec3 across = direction.cross(second);
        double scale = 1 / first.dot(across);
        Vec3 offset = origin.minus(corner);
        Vec3 up = offset.cross(first);
        double u = offset.dot(across) * scale;
        double v = direction.dot(up) * scale;
        double t = second.dot(up) * scale;
        return u >= -SLACK && v >= -SLACK && u + v <= 1 + SLACK && t >= 0 ? t : Double.POSITIVE_INFINITY;
    }
}
