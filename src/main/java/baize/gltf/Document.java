package baize.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import baize.obj.ObjLoader;
import baize.store.FileErrors;
import baize.store.FileReferences;
import baize.store.Warnings;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A glTF file as it is being read: its JSON, the bytes that it names, its warnings and its progress. */
final class Document {
    private static final int LONGEST_PATH = 4096;
    private static final long MOST_BYTES = 1L << 30;

    /** A scheme has two letters or more, unlike a Windows drive. */
    private static final Pattern ADDRESS = Pattern.compile("(?i)\\s*(?:[a-z][a-z0-9+.-]+:|[/\\\\]{2})");

    private static final Pattern LOCAL_FILE = Pattern.compile("(?i)^file://(?=/[^/\\\\])");

    private final Path file;
    private final ObjLoader.Progress progress;
    private final Container container;
    private final Allowance bytesRead = new Allowance(MOST_BYTES, "bytes, with its buffers and images");
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Warnings warnings = new Warnings();
    private final Set<Path> files = new LinkedHashSet<>();
    private double fraction;

    Document(Path file, ObjLoader.Progress progress) throws IOException {
        this.file = file;
        this.progress = progress;
        container = Container.of(file, read(new Element(file, MissingNode.getInstance()), file));
    }

    Element root() {
        return container.root();
    }

    List<Path> files() {
        return List.copyOf(files);
    }

    List<String> warnings() {
        return warnings.toList();
    }

    /** Each cause is given once, at its first place. */
    void warn(Element where, String cause) {
        warnings.add(where.toString(), cause);
    }

    /** Moves the progress on by a share of the whole, and ends the reading if it has been cancelled. */
    void advance(double share) {
        fraction = Math.min(1, fraction + share);
        if (!progress.proceed(fraction)) {
            throw new CancellationException();
        }
    }

    /** The bytes of a buffer view. */
    ByteBuffer view(Element view) {
        ByteBuffer buffer = buffer(view.get("buffer").in("buffers"));
        int start = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) start + length > buffer.limit()) {
            throw view.refusal("it ends at byte " + ((long) start + length) + " of a buffer of " + buffer.limit());
        }
        return buffer.slice(start, length);
    }

    /** The bytes of an image's file. Fails with an {@link IOException} if that is missing or cannot be read. */
    byte[] image(Element image) throws IOException {
        if (image.has("uri")) {
            return fetch(image.get("uri"));
        }
        ByteBuffer view = view(image.get("bufferView").in("bufferViews"));
        bytesRead.spend(image, view.limit());
        byte[] bytes = new byte[view.limit()];
        view.get(bytes);
        return bytes;
    }

    /** The path in a URI, without its percent-encoding; empty if the URI holds its data, or does not exist. */
    static String pathOf(Element uri) {
        String text = uri.text("");
        try {
            return isData(text) ? "" : URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException neverEncoded) {
            return text;
        }
    }

    private ByteBuffer buffer(Element buffer) {
        return buffers.computeIfAbsent(buffer.index(), index -> {
            Element uri = buffer.get("uri");
            try {
                ByteBuffer bytes = uri.exists() || index > 0 ? ByteBuffer.wrap(fetch(uri)) : container.binary();
                int claimed = buffer.get("byteLength").count();
                if (claimed > bytes.limit()) {
                    throw buffer.refusal("it claims " + claimed + " bytes, but has " + bytes.limit());
                }
                return bytes;
            } catch (IOException e) {
                throw uri.refusal("the buffer \"" + Element.printable(pathOf(uri)) + "\" cannot be read: "
                        + FileErrors.reason(e));
            }
        });
    }

    private byte[] fetch(Element uri) throws IOException {
        String text = uri.text("");
        if (text.length() > LONGEST_PATH && !isData(text)) {
            throw uri.refusal("the path is over the limit of " + LONGEST_PATH + " characters");
        }
        if (isData(text)) {
            try {
                return Base64.getMimeDecoder().decode(text.substring(text.indexOf(',') + 1));
            } catch (IllegalArgumentException e) {
                throw uri.refusal("the data is not base64");
            }
        }
        String path = LOCAL_FILE.matcher(pathOf(uri)).replaceFirst("");
        if (ADDRESS.matcher(path).lookingAt()) {
            throw uri.refusal(
                    "\"" + Element.printable(text)
                            + "\" is a network address, which Baize never fetches; put the file beside the model and name it there");
        }
        // Some exporters do not encode a name, even if it has a percent sign.
        Path found = Stream.of(path, text)
                .map(name -> FileReferences.find(name, relative -> FileReferences.sibling(file, relative)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IOException("it is missing or is not a regular file"));
        return read(uri, found);
    }

    private byte[] read(Element where, Path source) throws IOException {
        bytesRead.spend(where, FileReferences.sizeOfRegular(source));
        files.add(source);
        advance(0);
        return Files.readAllBytes(source);
    }

    private static boolean isData(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, "data:".length());
    }
}
