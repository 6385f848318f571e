package baize.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of image file, known by their first bytes, since names often lie. */
public enum ImageFormat {
    PNG("\\x89PNG", "png"),
    JPEG("\\xFF\\xD8", "jpg", "jpeg"),
    GIF("GIF8", "gif"),
    BMP("BM", "bmp"),
    TIFF("II[*+]\\x00|MM\\x00[*+]", "tif", "tiff"),
    WEBP("RIFF....WEBP", "webp"),
    /** Its blocks go to the graphics card as they are, so only the engine decodes it. */
    DDS("DDS ", "dds"),
    /** It has no signature: this is a palette flag, an image type and a pixel depth that make sense. */
    TGA(".[\\x00\\x01][\\x01-\\x03\\x09-\\x0B].{13}[\\x08\\x0F\\x10\\x18\\x20]", "tga");

    private final Pattern start;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    ImageFormat(String start, String... extensions) {
        this.start = Pattern.compile(start, Pattern.DOTALL);
        this.extensions = List.of(extensions);
    }

    static Optional<ImageFormat> of(byte[] firstBytes) {
        String text = new String(firstBytes, ISO_8859_1);
        return Stream.of(values())
                .filter(format -> format.start.matcher(text).lookingAt())
                .findFirst();
    }

    /** The extensions of all formats, in lower case and without the dot. */
    public static List<String> allExtensions() {
        return Stream.of(values()).flatMap(format -> format.extensions.stream()).toList();
    }

    /** {@code fileName}, with this format's extension added unless it has it. */
    public String withExtension(String fileName) {
        String lowerCase = fileName.toLowerCase(Locale.ROOT);
        boolean fits = extensions.stream().anyMatch(extension -> lowerCase.endsWith("." + extension));
        return fits ? fileName : fileName + "." + extensions.get(0);
    }
}
