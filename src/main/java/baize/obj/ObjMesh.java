package baize.obj;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles of one object and one material: one draw call. Triangles wind anticlockwise seen from the front.
 *
 * <p>The arrays can be very large, so they are shared, never copied. Do not change one after handing it over or
 * getting it back.
 */
public final class ObjMesh {
    private static final float[] ABSENT = {};

    private final String objectName;
    private final float[] positions;
    private final float[] normals;
    private final int[] indices;
    private final float[] texCoords;
    private final float[] colours;
    private final @Nullable ObjMaterial material;

    ObjMesh(
            String objectName,
            float[] positions,
            float[] normals,
            int[] indices,
            float[] texCoords,
            float[] colours,
            @Nullable ObjMaterial material) {
        this.objectName = objectName;
        this.positions = positions;
        this.normals = normals;
        this.indices = indices;
        this.texCoords = texCoords;
        this.colours = colours;
        this.material = material;
    }

    /**
     * A mesh without texture coordinates, colours or material.
     *
     * @param positions x, y and z of each vertex
     * @param normals x, y and z of each vertex's normal
     * @param indices three vertex numbers, from 0, for each triangle
     * @throws IllegalArgumentException if lengths disagree, a value is not finite or an index is out of range
     */
    public static ObjMesh of(String objectName, float[] positions, float[] normals, int[] indices) {
        Objects.requireNonNull(objectName, "objectName");
        int vertices = positions.length / 3;
        check("positions", positions, 3 * vertices);
        check("normals", normals, 3 * vertices);
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException("indices must come in threes, but there are " + indices.length);
        }
        for (int index : indices) {
            if (index < 0 || index >= vertices) {
                throw new IllegalArgumentException("indices has " + index + " in a mesh of " + vertices + " vertices");
            }
        }
        return new ObjMesh(objectName, positions, normals, indices, ABSENT, ABSENT, null);
    }

    /** This mesh with u and v for each vertex, or with none for an empty array. v runs up the image. */
    public ObjMesh withTexCoords(float[] texCoords) {
        check("texCoords", texCoords, texCoords.length == 0 ? 0 : 2 * vertexCount());
        return new ObjMesh(objectName, positions, normals, indices, texCoords, colours, material);
    }

    /** This mesh with red, green and blue for each vertex, or with none for an empty array. */
    public ObjMesh withColours(float[] colours) {
        check("colours", colours, colours.length == 0 ? 0 : 3 * vertexCount());
        return new ObjMesh(objectName, positions, normals, indices, texCoords, colours, material);
    }

    /** This mesh in another material. */
    public ObjMesh withMaterial(ObjMaterial material) {
        Objects.requireNonNull(material, "material");
        return new ObjMesh(objectName, positions, normals, indices, texCoords, colours, material);
    }

    /** The {@code o} name; in a file without one, the {@code g} name; without either, "default". */
    public String objectName() {
        return objectName;
    }

    /** Empty if the faces name no material. */
    public Optional<ObjMaterial> material() {
        return Optional.ofNullable(material);
    }

    /** x, y and z of each vertex. */
    public float[] positions() {
        return positions;
    }

    /** x, y and z of each vertex's normal. In a mesh that was read they have unit length. */
    public float[] normals() {
        return normals;
    }

    /** u and v of each vertex, before the texture's scale and offset; empty if the mesh has none. */
    public float[] texCoords() {
        return texCoords;
    }

    /** Red, green and blue of each vertex, from 0 to 1; empty if the mesh has none. */
    public float[] colours() {
        return colours;
    }

    /** Three vertex numbers, from 0, for each triangle. */
    public int[] indices() {
        return indices;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    private static void check(String name, float[] values, int length) {
        if (values.length != length) {
            throw new IllegalArgumentException(name + " must have " + length + " values, not " + values.length);
        }
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException(name + " must be finite, but has " + value);
            }
        }
    }
}
