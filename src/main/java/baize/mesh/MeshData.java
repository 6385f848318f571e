package baize.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, anticlockwise from outside. Each vertex has a position, a unit normal, texture coordinates and
 * perhaps a colour (r, g, b). The arrays are shared, never copied, so nobody may write to them.
 */
public final class MeshData {
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final float @Nullable [] colours;
    private final int[] indices;
    private final Bounds bounds;

    public MeshData(float[] positions, float[] normals, float[] uvs, float @Nullable [] colours, int[] indices) {
        int vertices = positions.length / 3;
        if (positions.length % 3 != 0
                || normals.length != 3 * vertices
                || uvs.length != 2 * vertices
                || (colours != null && colours.length != 3 * vertices)
                || indices.length % 3 != 0) {
            throw new IllegalArgumentException("the arrays of a mesh differ in their number of vertices");
        }
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.colours = colours;
        this.indices = indices;
        this.bounds = Bounds.around(positions);
    }

    public static MeshData merge(List<MeshData> meshes) {
        int vertices = meshes.stream().mapToInt(MeshData::vertexCount).sum();
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] uvs = new float[2 * vertices];
        float[] colours = null;
        if (meshes.stream().anyMatch(mesh -> mesh.colours != null)) {
            colours = new float[3 * vertices];
            Arrays.fill(colours, 1);
        }
        int[] indices =
                new int[3 * meshes.stream().mapToInt(MeshData::triangleCount).sum()];
        int first = 0;
        int corner = 0;
        for (MeshData mesh : meshes) {
            System.arraycopy(mesh.positions, 0, positions, 3 * first, mesh.positions.length);
            System.arraycopy(mesh.normals, 0, normals, 3 * first, mesh.normals.length);
            System.arraycopy(mesh.uvs, 0, uvs, 2 * first, mesh.uvs.length);
            if (colours != null && mesh.colours != null) {
                System.arraycopy(mesh.colours, 0, colours, 3 * first, mesh.colours.length);
            }
            for (int index : mesh.indices) {
                indices[corner++] = first + index;
            }
            first += mesh.vertexCount();
        }
        return new MeshData(positions, normals, uvs, colours, indices);
    }

    public float[] positions() {
        return positions;
    }

    public float[] normals() {
        return normals;
    }

    public float[] uvs() {
        return uvs;
    }

    public float @Nullable [] colours() {
        return colours;
    }

    public int[] indices() {
        return indices;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** The box round the triangles from {@code from} up to but not including {@code to}. */
    public Bounds boundsOfTriangles(int from, int to) {
        float[] corners = new float[9 * (to - from)];
        for (int i = 0; i < 3 * (to - from); i++) {
            System.arraycopy(positions, 3 * indices[3 * from + i], corners, 3 * i, 3);
        }
        return Bounds.around(corners);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public Vec3 position(int vertex) {
        return Vec3.of(positions, vertex);
    }

    public Vec3 normal(int vertex) {
        return Vec3.of(normals, vertex);
    }

    /** The position of corner 0, 1 or 2 of a triangle. */
    public Vec3 corner(int triangle, int corner) {
        return position(indices[3 * triangle + corner]);
    }

    /** Points out of a triangle's front, and is as long as the triangle is large. */
    public Vec3 areaOf(int triangle) {
        Vec3 first = corner(triangle, 0);
        return corner(triangle, 1)
                .minus(first)
                .cross(corner(triangle, 2).minus(first))
                .times(0.5);
    }

    /** Just these triangles, and the vertices that they use. */
    public MeshData only(List<Integer> triangles) {
        int[] corners = triangles.stream()
                .flatMapToInt(triangle -> Arrays.stream(indices, 3 * triangle, 3 * triangle + 3))
                .toArray();
        int[] used = Arrays.stream(corners).sorted().distinct().toArray();
        return new MeshData(
                picked(positions, 3, used),
                picked(normals, 3, used),
                picked(uvs, 2, used),
                colours == null ? null : picked(colours, 3, used),
                Arrays.stream(corners)
                        .map(vertex -> Arrays.binarySearch(used, vertex))
                        .toArray());
    }

    /** Whether the triangles enclose a volume with their fronts outward, so that no back can ever be seen. */
    public boolean isSolid() {
        // In a closed surface each edge is run once each way, so any antisymmetric hash of the edges sums to zero.
        long edges = 0;
        double volume = 0;
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            for (int k = 0; k < 3; k++) {
                long from = placeHash(indices[3 * triangle + k]);
                long to = placeHash(indices[3 * triangle + (k + 1) % 3]);
                edges += from * Long.reverse(to) - to * Long.reverse(from);
            }
            volume += corner(triangle, 0).dot(corner(triangle, 1).cross(corner(triangle, 2)));
        }
        return edges == 0 && volume > 0;
    }

    /** A mirroring transform also reverses the winding, so that the outside stays outside. */
    public MeshData transformed(Affine affine) {
        Affine forNormals = affine.forNormals();
        float[] newPositions = new float[positions.length];
        float[] newNormals = new float[normals.length];
        for (int i = 0; i < vertexCount(); i++) {
            affine.point(position(i)).store(newPositions, i);
            forNormals.direction(normal(i)).unit().store(newNormals, i);
        }
        return new MeshData(newPositions, newNormals, uvs, colours, affine.determinant() < 0 ? reversed() : indices);
    }

    /** With a back to each triangle, which is lit as its front is. */
    public MeshData withBacks() {
        int[] both = Arrays.copyOf(indices, 2 * indices.length);
        System.arraycopy(reversed(), 0, both, indices.length, indices.length);
        return new MeshData(positions, normals, uvs, colours, both);
    }

    public MeshData moved(double x, double y, double z) {
        return transformed(Affine.IDENTITY.moved(new Vec3(x, y, z)));
    }

    /** Degrees about x, then z, then y. */
    public MeshData turned(double x, double y, double z) {
        return transformed(Affine.IDENTITY.turned(x, y, z));
    }

    public MeshData scaled(double x, double y, double z) {
        return transformed(Affine.scaling(x, y, z));
    }

    /** With texture coordinates from each vertex's position and normal: the x and y of {@code mapping}'s answer. */
    public MeshData mapped(BiFunction<Vec3, Vec3, Vec3> mapping) {
        float[] newUvs = new float[uvs.length];
        for (int i = 0; i < vertexCount(); i++) {
            Vec3 uv = mapping.apply(position(i), normal(i));
            newUvs[2 * i] = (float) uv.x();
            newUvs[2 * i + 1] = (float) uv.y();
        }
        return new MeshData(positions, normals, newUvs, colours, indices);
    }

    /** With the texture repeated {@code u} times across and {@code v} times up. */
    public MeshData tiled(double u, double v) {
        float[] newUvs = new float[uvs.length];
        for (int i = 0; i < uvs.length; i++) {
            newUvs[i] = (float) (uvs[i] * (i % 2 == 0 ? u : v));
        }
        return new MeshData(positions, normals, newUvs, colours, indices);
    }

    /** With each vertex's colour multiplied by what {@code tint} gives for its position and normal. */
    public MeshData tinted(BiFunction<Vec3, Vec3, Vec3> tint) {
        float[] newColours = new float[positions.length];
        for (int i = 0; i < vertexCount(); i++) {
            Vec3 old = colours == null ? Vec3.ONE : Vec3.of(colours, i);
            old.times(tint.apply(position(i), normal(i))).store(newColours, i);
        }
        return new MeshData(positions, normals, uvs, newColours, indices);
    }

    /** With each normal along what {@code direction} gives for the vertex's position and present normal. */
    public MeshData withNormals(BiFunction<Vec3, Vec3, Vec3> direction) {
        float[] newNormals = new float[normals.length];
        for (int i = 0; i < vertexCount(); i++) {
            direction.apply(position(i), normal(i)).unit().store(newNormals, i);
        }
        return new MeshData(positions, newNormals, uvs, colours, indices);
    }

    private long placeHash(int vertex) {
        long hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            // Adding zero makes -0 and 0 the same.
            hash = (hash + Float.floatToIntBits(positions[3 * vertex + axis] + 0f)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }

    private int[] reversed() {
        int[] result = indices.clone();
        for (int i = 0; i < result.length; i += 3) {
            result[i + 1] = indices[i + 2];
            result[i + 2] = indices[i + 1];
        }
        return result;
    }

    private static float[] picked(float[] values, int width, int[] vertices) {
        float[] result = new float[width * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(values, width * vertices[i], result, width * i, width);
        }
        return result;
    }
}
