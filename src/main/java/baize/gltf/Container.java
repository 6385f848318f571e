package baize.gltf;

import baize.store.BadInputException;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * What a .gltf or .glb file holds, told apart by its first bytes.
 *
 * @param binary a GLB file's own buffer; otherwise empty
 */
record Container(Element root, ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int MOST_TOKENS = 20_000_000;
    private static final String OLD_VERSION = "this is glTF 1, which Baize cannot read; convert it to glTF 2";

    /** A data URI is one piece of text, which may be most of the file. */
    private static final ObjectReader JSON = new JsonMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .build())
            .reader();

    static Container of(Path file, byte[] bytes) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < HEADER_BYTES || data.getInt(0) != MAGIC) {
            return new Container(parse(file, data), ByteBuffer.allocate(0));
        }
        int version = data.getInt(Integer.BYTES);
        if (version != 2) {
            throw new BadInputException(file + ": " + (version == 1 ? OLD_VERSION : "unknown GLB version " + version));
        }
        data.position(HEADER_BYTES);
        Element root = parse(file, nextChunk(file, data, JSON_CHUNK));
        return new Container(root, nextChunk(file, data, BINARY_CHUNK));
    }

    /** Empty if the next is of another type, or there is none. */
    private static ByteBuffer nextChunk(Path file, ByteBuffer data, int type) {
        if (data.remaining() < CHUNK_HEADER_BYTES) {
            return ByteBuffer.allocate(0);
        }
        long length = Integer.toUnsignedLong(data.getInt());
        boolean wanted = data.getInt() == type;
        if (length > data.remaining()) {
            throw new BadInputException(file + ": the file is cut short: a chunk claims " + length + " bytes, and "
                    + data.remaining() + " remain");
        }
        ByteBuffer chunk = data.slice(data.position(), wanted ? (int) length : 0);
        data.position(data.position() + (int) length);
        return chunk;
    }

    private static Element parse(Path file, ByteBuffer text) throws IOException {
        JsonNode tree;
        try {
            tree = JSON.readTree(new ByteArrayInputStream(text.array(), text.arrayOffset(), text.limit()));
        } catch (StreamConstraintsException e) {
            throw new BadInputException(file + ": the JSON is past the limit of its length or its depth", e);
        } catch (JsonProcessingException e) {
            throw Json.refusal(file, e);
        } catch (CharConversionException e) {
            throw BadInputException.unreadable(file, e);
        }
        if (!tree.has("asset")) {
            throw new BadInputException(file + ": not a glTF file: it has no \"asset\"");
        }
        Element root = new Element(file, tree);
        // glTF 1 may give its version as a number, or not at all.
        String version = tree.get("asset").path("version").asText("1");
        if (version.startsWith("1")) {
            throw root.refusal(OLD_VERSION);
        }
        if (!version.matches("2(\\.\\d+)?")
                || !root.get("asset").get("minVersion").text("2.0").equals("2.0")) {
            throw root.refusal("it needs another version of glTF than 2.0, which Baize reads");
        }
        Extensions.checkRequired(root);
        return root;
    }
}
