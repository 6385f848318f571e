package baize.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Collects vertices and triangles into a {@link MeshData}. It winds each triangle to agree with its normals. */
public final class MeshBuilder {
    /** Twice the area, in square metres, under which a triangle is only the pinch at a pole or an apex. */
    private static final double NO_AREA = 1e-14;

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    /** A point of a surface, its outward normal, its texture coordinates and how bright it is, 1 being plain. */
    public record Vertex(Vec3 position, Vec3 normal, double u, double v, double shade) {
        public Vertex(Vec3 position, Vec3 normal, double u, double v) {
            this(position, normal, u, v, 1);
        }

        public Vertex shaded(double value) {
            return new Vertex(position, normal, u, v, value);
        }
    }

    /** A surface given at the crossings of a grid. */
    @FunctionalInterface
    public interface Patch {
        Vertex at(int column, int row);
    }

    /** Adds a vertex and returns its index. */
    public int vertex(Vertex vertex) {
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    /** Adds a triangle, unless it has no area. The corners may come in either order. */
    public MeshBuilder triangle(int a, int b, int c) {
        Vertex first = vertices.get(a);
        Vertex second = vertices.get(b);
        Vertex third = vertices.get(c);
        Vec3 facing = second.position.minus(first.position).cross(third.position.minus(first.position));
        if (facing.length() > NO_AREA) {
            boolean agrees = facing.dot(first.normal.plus(second.normal).plus(third.normal)) >= 0;
            indices.add(a).add(agrees ? b : c).add(agrees ? c : b);
        }
        return this;
    }

    /** Adds {@code columns} by {@code rows} cells; {@code patch} is asked for one more crossing each way. */
    public MeshBuilder grid(int columns, int rows, Patch patch) {
        int first = vertices.size();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                vertex(patch.at(column, row));
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int low = first + row * (columns + 1) + column;
                int high = low + columns + 1;
                triangle(low, low + 1, high + 1).triangle(low, high + 1, high);
            }
        }
        return this;
    }

    /** Adds a flat rectangle facing {@code across} x {@code up}, in cells no longer than {@code cell}. */
    public MeshBuilder rectangle(Vec3 centre, Vec3 across, Vec3 up, double cell) {
        int columns = Math.max(1, (int) Math.ceil(across.length() / cell));
        int rows = Math.max(1, (int) Math.ceil(up.length() / cell));
        Vec3 normal = across.cross(up).unit();
        return grid(columns, rows, (column, row) -> {
            double u = (double) column / columns;
            double v = (double) row / rows;
            return new Vertex(centre.plus(across.times(u - 0.5)).plus(up.times(v - 0.5)), normal, u, v);
        });
    }

    /** The mesh, without the vertices that no triangle uses. Call it once. */
    public MeshData build() {
        int[] corners = indices.build().toArray();
        boolean[] used = new boolean[vertices.size()];
        for (int corner : corners) {
            used[corner] = true;
        }
        int[] kept = IntStream.range(0, used.length).filter(i -> used[i]).toArray();
        int[] renumbered = new int[used.length];
        float[] positions = new float[3 * kept.length];
        float[] normals = new float[3 * kept.length];
        float[] uvs = new float[2 * kept.length];
        float[] colours = new float[3 * kept.length];
        for (int i = 0; i < kept.length; i++) {
            Vertex vertex = vertices.get(kept[i]);
            renumbered[kept[i]] = i;
            vertex.position.store(positions, i);
            vertex.normal.unit().store(normals, i);
            Vec3.ONE.times(vertex.shade).store(colours, i);
            uvs[2 * i] = (float) vertex.u;
            uvs[2 * i + 1] = (float) vertex.v;
        }
        for (int i = 0; i < corners.length; i++) {
            corners[i] = renumbered[corners[i]];
        }
        boolean shaded = vertices.stream().anyMatch(vertex -> vertex.shade != 1);
        return new MeshData(positions, normals, uvs, shaded ? colours : null, corners);
    }
}
