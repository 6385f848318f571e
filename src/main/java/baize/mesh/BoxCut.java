package baize.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a mesh along the faces of a box, and keeps one side. The cut is left open. */
public final class BoxCut {
    /** A vertex is its position, normal, texture coordinates and colour in one array. These are where each starts. */
    private static final int NORMAL = 3;

    private static final int UV = 6;
    private static final int COLOUR = 8;
    private static final int LENGTH = 11;

    private static final int FACES = 6;

    private final MeshData mesh;
    private final boolean keepsInside;

    /** The box's least x, y and z, and then its greatest. */
    private final double[] limits;

    private final List<float[]> added = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    private BoxCut(MeshData mesh, Bounds box, boolean keepsInside) {
        this.mesh = mesh;
        this.keepsInside = keepsInside;
        Vec3 min = box.min();
        Vec3 max = box.max();
        limits = new double[] {min.x(), min.y(), min.z(), max.x(), max.y(), max.z()};
    }

    /** The result may have no triangles, and keeps vertices that it no longer uses. */
    public static MeshData inside(MeshData mesh, Bounds box) {
        return new BoxCut(mesh, box, true).cut();
    }

    public static MeshData outside(MeshData mesh, Bounds box) {
        return new BoxCut(mesh, box, false).cut();
    }

    private MeshData cut() {
        int[] all = mesh.indices();
        for (int i = 0; i < all.length; i += 3) {
            int a = facesBeyond(all[i]);
            int b = facesBeyond(all[i + 1]);
            int c = facesBeyond(all[i + 2]);
            boolean within = (a | b | c) == 0;
            if (!within && (a & b & c) == 0) {
                split(List.of(vertex(all[i]), vertex(all[i + 1]), vertex(all[i + 2])));
            } else if (within == keepsInside) {
                indices.add(all[i]).add(all[i + 1]).add(all[i + 2]);
            }
        }
        float[] colours = mesh.colours();
        return new MeshData(
                extended(mesh.positions(), 0, NORMAL),
                extended(mesh.normals(), NORMAL, UV),
                extended(mesh.uvs(), UV, COLOUR),
                colours == null ? null : extended(colours, COLOUR, LENGTH),
                indices.build().toArray());
    }

    /** A bit for each face of the box that a vertex lies beyond. */
    private int facesBeyond(int vertex) {
        int bits = 0;
        for (int face = 0; face < FACES; face++) {
            bits |= beyond(face, mesh.positions()[3 * vertex + face % 3]) > 0 ? 1 << face : 0;
        }
        return bits;
    }

    private double beyond(int face, float coordinate) {
        return face < 3 ? limits[face] - coordinate : coordinate - limits[face];
    }

    private void split(List<float[]> triangle) {
        List<float[]> rest = triangle;
        for (int face = 0; face < FACES; face++) {
            List<float[]> inner = new ArrayList<>();
            List<float[]> outer = new ArrayList<>();
            for (int i = 0; i < rest.size(); i++) {
                float[] from = rest.get(i);
                float[] to = rest.get((i + 1) % rest.size());
                double start = beyond(face, from[face % 3]);
                double end = beyond(face, to[face % 3]);
                (start > 0 ? outer : inner).add(from);
                if ((start > 0) != (end > 0)) {
                    float[] crossing = between(from, to, (float) (start / (start - end)));
                    inner.add(crossing);
                    outer.add(crossing);
                }
            }
            if (!keepsInside) {
                keep(outer);
            }
            rest = inner;
        }
        if (keepsInside) {
            keep(rest);
        }
    }

    private void keep(List<float[]> polygon) {
        int first = mesh.vertexCount() + added.size();
        added.addAll(polygon);
        for (int i = 2; i < polygon.size(); i++) {
            indices.add(first).add(first + i - 1).add(first + i);
        }
    }

    private float[] vertex(int index) {
        float[] vertex = new float[LENGTH];
        System.arraycopy(mesh.positions(), 3 * index, vertex, 0, 3);
        System.arraycopy(mesh.normals(), 3 * index, vertex, NORMAL, 3);
        System.arraycopy(mesh.uvs(), 2 * index, vertex, UV, 2);
        float[] colours = mesh.colours();
        if (colours != null) {
            System.arraycopy(colours, 3 * index, vertex, COLOUR, 3);
        }
        return vertex;
    }

    private static float[] between(float[] from, float[] to, float share) {
        float[] blend = new float[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            blend[i] = from[i] + (to[i] - from[i]) * share;
        }
        Vec3.of(blend, 1).unit().store(blend, 1);
        return blend;
    }

    private float[] extended(float[] own, int from, int to) {
        int width = to - from;
        float[] all = Arrays.copyOf(own, own.length + width * added.size());
        for (int i = 0; i < added.size(); i++) {
            System.arraycopy(added.get(i), from, all, own.length + width * i, width);
        }
        return all;
    }
}
