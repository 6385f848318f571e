package baize.obj;

import java.util.Collection;

/**
 * Gives a normal to every corner that lacks one. Outside a smoothing group it is the face's. Inside one it is the mean
 * of the group's faces at that position, weighted by their angles there, so that it does not depend on how they are cut.
 */
final class NormalGenerator {
    /** Exporters print about four decimals, and such normals are kept digit for digit. */
    private static final double UNIT_TOLERANCE = 2e-4;

    private static final int FACES_PER_REPORT = 1 << 15;

    private final VertexAttribute normals;
    private final FacePolygon polygon;
    private final int[] firstUse;

    /** Position and smoothing group of each smooth normal. */
    private final TripleTable shared = new TripleTable();

    /** Where in {@code normals} each smooth normal is summed. */
    private final IntList sums = new IntList();

    NormalGenerator(VertexAttribute positions, VertexAttribute normals) {
        this.normals = normals;
        this.polygon = new FacePolygon(positions);
        this.firstUse = new int[positions.count()];
    }

    /** Adds the direction at unit length. If there is none, adds zeros and returns false. */
    static boolean addUnit(VertexAttribute normals, double x, double y, double z) {
        double squared = x * x + y * y + z * z;
        if (!(squared > 0)) {
            normals.add(0, 0, 0);
            return false;
        }
        double scale = Math.abs(squared - 1) < UNIT_TOLERANCE ? 1 : 1 / Math.sqrt(squared);
        normals.add((float) (x * scale), (float) (y * scale), (float) (z * scale));
        return true;
    }

    void fill(Collection<FaceGroup> parts, Runnable checkpoint) {
        int faces = 0;
        for (FaceGroup part : parts) {
            int corner = 0;
            for (int face = 0; face < part.faceCount(); face++) {
                fillFace(part, corner, part.cornerCount(face), part.smoothingGroup(face));
                corner += part.cornerCount(face);
                if (++faces % FACES_PER_REPORT == 0) {
                    checkpoint.run();
                }
            }
        }
        for (int i = 0; i < sums.size(); i++) {
            normalise(sums.get(i));
        }
    }

    private void fillFace(FaceGroup part, int first, int corners, int group) {
        boolean measured = false;
        int flat = VertexAttribute.NONE;
        for (int i = 0; i < corners; i++) {
            if (part.normal(first + i) != VertexAttribute.NONE && !isZero(part.normal(first + i))) {
                continue;
            }
            if (!measured) {
                polygon.set(part, first, corners);
                measured = true;
                flat = group == FaceGroup.FLAT ? addFaceNormal() : VertexAttribute.NONE;
            }
            part.setNormal(first + i, group == FaceGroup.FLAT ? flat : addToSum(part.position(first + i), group, i));
        }
    }

    private int addFaceNormal() {
        int added = normals.count();
        if (!addUnit(normals, polygon.normal[0], polygon.normal[1], polygon.normal[2])) {
            normalise(added);
        }
        return added;
    }

    private int addToSum(int position, int group, int corner) {
        int number = shared.numberOf(position, group, 0, firstUse);
        if (number == sums.size()) {
            sums.add(normals.count());
            normals.add(0, 0, 0);
        }
        int sum = sums.get(number);
        double[] face = polygon.normal;
        double length = Math.sqrt(face[0] * face[0] + face[1] * face[1] + face[2] * face[2]);
        double weight = length > 0 ? polygon.angle(corner) / length : 0;
        for (int axis = 0; axis < 3; axis++) {
            normals.values.setFloat(3 * sum + axis, (float) (component(sum, axis) + weight * face[axis]));
        }
        return sum;
    }

    /** A face without area has no direction of its own, and points up. */
    private void normalise(int normal) {
        double x = component(normal, 0);
        double y = isZero(normal) ? 1 : component(normal, 1);
        double z = component(normal, 2);
        double length = Math.sqrt(x * x + y * y + z * z);
        normals.values.setFloat(3 * normal, (float) (x / length));
        normals.values.setFloat(3 * normal + 1, (float) (y / length));
        normals.values.setFloat(3 * normal + 2, (float) (z / length));
    }

    private boolean isZero(int normal) {
        return component(normal, 0) == 0 && component(normal, 1) == 0 && component(normal, 2) == 0;
    }

    private float component(int normal, int axis) {
        return normals.values.getFloat(3 * normal + axis);
    }
}
