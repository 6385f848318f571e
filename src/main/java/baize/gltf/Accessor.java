package baize.gltf;

import com.jme3.scene.plugins.gltf.GltfUtils;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * A list of numbers or vectors that is known to lie within its buffer.
 *
 * @param bytes from its first element on
 * @param stride bytes from one element to the next
 */
record Accessor(ByteBuffer bytes, int count, String type, int componentType, boolean normalized, int stride) {
    /** What a list is for, and so what it may hold. */
    enum Use {
        INDICES("SCALAR", false),
        JOINTS("VEC4", false),
        POINTS("VEC3", true),
        TEX_COORDS("VEC2", true),
        COLOURS("VEC3|VEC4", true),
        FOURS("VEC4", true),
        MATRICES("MAT4", true);

        private final String types;
        private final boolean fractions;

        Use(String types, boolean fractions) {
            this.types = types;
            this.fractions = fractions;
        }
    }

    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;
    private static final int LONGEST_STRIDE = 252;

    /** The accessor whose number is {@code reference}. */
    static Accessor of(Document document, Element reference, Use use) {
        Element accessor = reference.in("accessors");
        if (accessor.has("sparse")) {
            throw accessor.refusal(
                    "it is a sparse accessor, which Baize cannot read; export the model again without those");
        }
        String type = accessor.get("type").text("");
        if (!type.matches(use.types)) {
            throw accessor.get("type").refusal("expected " + use.types.replace("|", " or "));
        }
        int componentType = accessor.get("componentType").count();
        boolean normalized = use.fractions && componentType != FLOAT;
        boolean fits = switch (componentType) {
            case FLOAT -> use.fractions;
            case UNSIGNED_INT -> use == Use.INDICES;
            case UNSIGNED_BYTE, UNSIGNED_SHORT ->
                !use.fractions || accessor.get("normalized").isTrue();
            case BYTE, SHORT -> use.fractions && accessor.get("normalized").isTrue();
            default -> false;
        };
        if (!fits) {
            throw accessor.get("componentType").refusal(componentType + " is not allowed for these values");
        }
        Element view = accessor.get("bufferView").in("bufferViews");
        ByteBuffer bytes = document.view(view);
        int size = GltfUtils.getNumberOfComponents(type)
                * GltfUtils.getVertexBufferFormat(componentType).getComponentSize();
        int stride = view.get("byteStride").count(0);
        if (stride != 0 && (stride < size || stride > LONGEST_STRIDE)) {
            throw view.get("byteStride").refusal("expected from " + size + " to " + LONGEST_STRIDE);
        }
        stride = Math.max(size, stride);
        int start = accessor.get("byteOffset").count(0);
        int count = accessor.get("count").count();
        long end = start + (count == 0 ? 0 : (count - 1L) * stride + size);
        if (end > bytes.limit()) {
            throw accessor.refusal(
                    "its " + count + " elements end at byte " + end + " of a buffer view of " + bytes.limit());
        }
        return new Accessor(bytes.slice(start, bytes.limit() - start), count, type, componentType, normalized, stride);
    }

    int width() {
        return GltfUtils.getNumberOfComponents(type);
    }

    /** The values of a list of fractions. */
    float[] floats() throws IOException {
        float[] values = new float[count * width()];
        GltfUtils.populateBuffer(
                values, bytes, count, 0, stride, width(), GltfUtils.getVertexBufferFormat(componentType));
        return values;
    }
}
