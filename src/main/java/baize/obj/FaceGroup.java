package baize.obj;

import org.jspecify.annotations.Nullable;

/** The faces of one object in one material, as the file gives them. */
final class FaceGroup {
    /** Raw names. */
    record Key(String object, @Nullable String material) {}

    static final int FLAT = 0;

    /** Position, texture and normal index of each corner. */
    final IntList corners = new IntList();

    /** Corner count and smoothing group of each face. */
    final IntList faces = new IntList();

    int triangles;

    int faceCount() {
        return faces.size() / 2;
    }

    int cornerCount(int face) {
        return faces.get(2 * face);
    }

    int smoothingGroup(int face) {
        return faces.get(2 * face + 1);
    }

    int position(int corner) {
        return corners.get(3 * corner);
    }

    int texCoord(int corner) {
        return corners.get(3 * corner + 1);
    }

    int normal(int corner) {
        return corners.get(3 * corner + 2);
    }

    void setNormal(int corner, int normal) {
        corners.set(3 * corner + 2, normal);
    }
}
