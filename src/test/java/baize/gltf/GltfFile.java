package baize.gltf;

import baize.image.ImageFile;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;

/** Writes small glTF files. JSON is given with single quotes, and accessors are numbered in the order of their making. */
public final class GltfFile {
    private final ObjectNode root = (ObjectNode) parse("{'asset': {'version': '2.0'}}");
    private final ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    /** One node with the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0), which faces +z. Its positions are accessor 0. */
    public static GltfFile triangle() {
        return new GltfFile()
                .floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
                .set("/meshes", "[{'primitives': [{'attributes': {'POSITION': 0}}]}]")
                .set("/nodes", "[{'mesh': 0}]")
                .set("/scenes", "[{'nodes': [0]}]");
    }

    /** {@link #triangle}, with coordinates as accessor 1, a material whose base colour is texture 0, and no image yet. */
    public static GltfFile mapped() {
        return triangle()
                .floats("VEC2", 0, 1, 1, 1, 0, 0)
                .set("/meshes/0/primitives/0", "{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': 0}")
                .set("/materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]")
                .set("/textures", "[{'source': 0}]");
    }

    /** A black pyramid, 1 wide, 2 high and 1.5 deep, whose glow map is magenta in its upper half and green in its lower. */
    public static GltfFile beacon() {
        return new GltfFile()
                .floats("VEC3", 0, 2, 0, -0.5, 0, 0.75, 0.5, 0, 0.75, 0.5, 0, -0.75, -0.5, 0, -0.75)
                .floats("VEC2", 0.5, 0.25, 0.5, 0.75, 0.5, 0.75, 0.5, 0.75, 0.5, 0.75)
                .shorts("SCALAR", 0, 1, 2, 3, 4, 1)
                .image(png(
                        1,
                        0xffff00ff,
                        0xffff00ff,
                        0xffff00ff,
                        0xffff00ff,
                        0xff00ff00,
                        0xff00ff00,
                        0xff00ff00,
                        0xff00ff00))
                .image(png(1, 0xff000000))
                .set("/textures", "[{'source': 0}, {'source': 1}]")
                .set("/materials", """
                        [{'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0},
                          'pbrMetallicRoughness': {'baseColorTexture': {'index': 1}, 'metallicFactor': 0}}]""")
                .set("/meshes", """
                        [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 2, 'mode': 6, 'material': 0}]}]""")
                .set("/nodes", "[{'mesh': 0}]");
    }

    /** An image of ARGB pixels, top row first. */
    public static byte[] png(int width, int... pixels) {
        var image = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        return ImageFile.png(image);
    }

    static String dataUri(byte[] bytes) {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    /** Puts {@code json} at a JSON pointer, making the objects on the way. */
    public GltfFile set(String pointer, String json) {
        JsonPointer at = JsonPointer.compile(pointer);
        if (root.at(at.head()) instanceof ArrayNode list) {
            list.set(at.last().getMatchingIndex(), parse(json));
        } else {
            root.withObject(at.head()).set(at.last().getMatchingProperty(), parse(json));
        }
        return this;
    }

    GltfFile floats(String type, double... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.putFloat((float) value));
        return accessor(type, 5126, values.length, start);
    }

    GltfFile shorts(String type, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.putShort((short) value));
        return accessor(type, 5123, values.length, start);
    }

    GltfFile bytes(String type, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.put((byte) value));
        return accessor(type, 5121, values.length, start);
    }

    /** Adds an image that lies in the buffer. */
    GltfFile image(byte[] file) {
        int start = data.position();
        data.put(file);
        root.withArrayProperty("images").addObject().put("bufferView", view(start));
        return this;
    }

    JsonNode json() {
        return root;
    }

    byte[] buffer() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** As GLB if it is named so; otherwise with its buffer in a data URI, unless {@code /buffers} has been set. */
    public Path write(Path file) throws IOException {
        ObjectNode whole = root.deepCopy();
        boolean binary = file.toString().endsWith(".glb");
        if (!whole.has("buffers")) {
            ObjectNode buffer = whole.putArray("buffers").addObject().put("byteLength", data.position());
            if (!binary) {
                buffer.put("uri", dataUri(buffer()));
            }
        }
        byte[] text = Json.MAPPER.writeValueAsBytes(whole);
        if (!binary) {
            return Files.write(file, text);
        }
        int textLength = (text.length + 3) / 4 * 4;
        ByteBuffer glb = ByteBuffer.allocate(28 + textLength + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67).putInt(2).putInt(glb.capacity());
        glb.putInt(textLength).putInt(0x4E4F534A).put(text);
        while (glb.position() % 4 != 0) {
            glb.put((byte) ' ');
        }
        return Files.write(
                file,
                glb.putInt(data.position()).putInt(0x004E4942).put(buffer()).array());
    }

    private GltfFile accessor(String type, int componentType, int values, int start) {
        int width = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", view(start))
                .put("type", type)
                .put("componentType", componentType)
                .put("count", values / width);
        return this;
    }

    private int view(int start) {
        ArrayNode views = root.withArrayProperty("bufferViews");
        views.addObject().put("buffer", 0).put("byteOffset", start).put("byteLength", data.position() - start);
        data.position((data.position() + 3) / 4 * 4);
        return views.size() - 1;
    }

    private static JsonNode parse(String json) {
        try {
            return Json.MAPPER
                    .reader()
                    .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
                    .readTree(json);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(json, e);
        }
    }
}
