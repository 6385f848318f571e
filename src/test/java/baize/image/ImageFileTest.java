package baize.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.testing.Needs;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ImageMagick writes a picture of four known quarters in each kind of file, and each must come back as it went in. */
class ImageFileTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 32;

    /** Top left, top right, bottom left, bottom right. */
    enum Quarters {
        COLOUR(0xFFC82828, 0xFF1EA05A, 0xFF4A4A4A, 0xFFF0DC82),
        COLOUR_ALPHA(0xFFC82828, 0x801EA05A, 0xFF4A4A4A, 0),
        COLOUR_CUT_OUT(0xFFC82828, 0xFF1EA05A, 0xFF4A4A4A, 0),
        GREY(0xFF4A4A4A, 0xFF141414, 0xFFC8C8C8, 0xFFFFFFFF),
        GREY_ALPHA(0xFF4A4A4A, 0x80C8C8C8, 0xFF141414, 0),
        GREY_CUT_OUT(0xFF4A4A4A, 0xFFC8C8C8, 0xFF141414, 0),
        BLACK_AND_WHITE(0xFF000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF);

        final int[] argb;

        Quarters(int... argb) {
            this.argb = argb;
        }
    }

    @TempDir
    static Path folder;

    @BeforeAll
    static void paintTheSources() throws IOException {
        for (Quarters quarters : Quarters.values()) {
            boolean opaque = quarters.argb[3] != 0;
            var image =
                    new BufferedImage(WIDTH, HEIGHT, opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
            for (int y = 0; y < HEIGHT; y++) {
                for (int x = 0; x < WIDTH; x++) {
                    image.setRGB(x, y, quarters.argb[2 * y / HEIGHT * 2 + 2 * x / WIDTH]);
                }
            }
            ImageIO.write(image, "png", folder.resolve(quarters + ".png").toFile());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            png    | GREY            | 0 | -define png:color-type=0 -define png:bit-depth=8
            png    | GREY            | 0 | -define png:color-type=0 -define png:bit-depth=16
            png    | GREY_ALPHA      | 0 | -define png:color-type=4 -define png:bit-depth=8
            png    | GREY_ALPHA      | 0 | -define png:color-type=4 -define png:bit-depth=16
            png    | GREY_CUT_OUT    | 0 | -define png:color-type=0 -define png:bit-depth=8
            png    | BLACK_AND_WHITE | 0 | -define png:color-type=0 -define png:bit-depth=1
            png    | COLOUR_CUT_OUT  | 0 | -define png:color-type=2
            png    | COLOUR_ALPHA    | 1 | -type PaletteAlpha
            png64  | COLOUR_ALPHA    | 0 | -interlace PNG
            gif    | COLOUR_CUT_OUT  | 0 | -interlace GIF
            jpg    | COLOUR          | 2 | -quality 98 -sampling-factor 2x2
            jpg    | COLOUR          | 2 | -quality 98 -interlace JPEG
            jpg    | GREY            | 1 | -quality 98 -type Grayscale
            jpg    | COLOUR          | 2 | -quality 98 -colorspace CMYK
            jpg    | COLOUR          | 2 | -quality 98 -colorspace CMYK -interlace JPEG
            tiff   | GREY            | 0 | -type Grayscale -compress RLE
            tiff   | GREY_ALPHA      | 0 | -type GrayscaleAlpha -depth 16 -compress Zip
            tiff   | GREY            | 0 | -type Grayscale -depth 32 -define quantum:format=floating-point -compress Zip
            tiff   | BLACK_AND_WHITE | 0 | -type Bilevel -compress Group4
            tiff   | COLOUR          | 0 | -type Palette
            tiff   | COLOUR          | 0 | -type TrueColor -depth 16 -compress LZW -define tiff:endian=msb
            tiff   | COLOUR          | 0 | -type TrueColor -interlace Plane
            tiff   | COLOUR          | 0 | -type TrueColor -define tiff:tile-geometry=16x16
            tiff   | COLOUR          | 2 | -type TrueColor -compress JPEG -quality 98
            tiff   | COLOUR_ALPHA    | 1 | -type TrueColorAlpha -define tiff:alpha=associated
            tiff   | COLOUR_ALPHA    | 1 | -colorspace CMYK
            tiff64 | COLOUR_ALPHA    | 0 | -type TrueColorAlpha
            tga    | GREY            | 0 | -type Grayscale -orient TopLeft
            tga    | COLOUR          | 0 | -type Palette -orient TopLeft
            tga    | COLOUR_ALPHA    | 0 | -type TrueColorAlpha -compress RLE -orient TopLeft
            bmp    | COLOUR_ALPHA    | 0 | -type TrueColorAlpha
            bmp    | COLOUR          | 8 | -type TrueColor -define bmp:subtype=RGB565
            bmp2   | COLOUR          | 0 | -type TrueColor
            bmp3   | COLOUR          | 0 | -type Palette -compress RLE
            bmp3   | GREY            | 0 | -type Grayscale -compress None
            bmp3   | BLACK_AND_WHITE | 0 | -type Bilevel
            webp   | COLOUR          | 3 | -quality 98
            webp   | COLOUR_ALPHA    | 3 | -quality 98
            webp   | COLOUR_ALPHA    | 0 | -define webp:lossless=true
            """)
    void decodesWholeAndThinned(String format, Quarters quarters, int tolerance, String options) throws Exception {
        ImageFile file = ImageFile.of("picture", convert(quarters, options, format));
        file.check();
        assertThat(List.of(file.width(), file.height())).containsExactly(WIDTH, HEIGHT);
        BufferedImage third = file.decode(22);
        assertThat(List.of(third.getWidth(), third.getHeight())).containsExactly(22, 11);
        for (BufferedImage image : List.of(file.decode(), third)) {
            assertThat(image.getColorModel().hasAlpha()).isEqualTo(quarters.argb[3] == 0);
            for (int quarter = 0; quarter < 4; quarter++) {
                int corner = image.getRGB(quarter % 2 * (image.getWidth() - 1), quarter / 2 * (image.getHeight() - 1));
                assertClose(corner, quarters.argb[quarter], tolerance);
            }
        }
    }

    /** Two pixels by two, with no footer. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bottom row first | 03 | 08 | 00 | 4a 14 c8 ff                         | ffc8c8c8 ffffffff ff4a4a4a ff141414
            right to left    | 03 | 08 | 30 | 4a 14 c8 ff                         | ff141414 ff4a4a4a ffffffff ffc8c8c8
            grey and alpha   | 0b | 10 | 28 | 82 4aff 00 c880                     | ff4a4a4a ff4a4a4a ff4a4a4a 80c8c8c8
            15 bits          | 02 | 0f | 20 | 007c e003 1f00 ff7f                 | ffff0000 ff00ff00 ff0000ff ffffffff
            undeclared alpha | 02 | 20 | 20 | 2828c8ff 2828c880 00000000 2828c8ff | ffc82828 80c82828 00000000 ffc82828
            unused 4th byte  | 0a | 20 | 20 | 83 2828c800                         | ffc82828 ffc82828 ffc82828 ffc82828
            """)
    void decodesTgaThatImageMagickDoesNotWrite(
            String kind, String type, String depth, String descriptor, String data, String expected)
            throws IOException {
        String hex = "0000" + type + "00".repeat(9) + "0200 0200" + depth + descriptor + data;
        assertThat(pixelsOf(HexFormat.of().parseHex(hex.replace(" ", "")))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 50, 1, ff000000 00ffffff ff000000 00ffffff",
        "2, 1b, 2, ff000000 ff555555 00aaaaaa ffffffff",
        "4, 05af, 5, ff000000 00555555 ffaaaaaa ffffffff"
    })
    void aShallowGreyPngKeepsItsTransparentGrey(int bits, String row, int transparent, String expected)
            throws IOException {
        var deflated = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(deflated)) {
            out.write(HexFormat.of().parseHex("00" + row));
        }
        var png = new ByteArrayOutputStream();
        png.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        writeChunk(png, "IHDR", new byte[] {0, 0, 0, 4, 0, 0, 0, 1, (byte) bits, 0, 0, 0, 0});
        writeChunk(png, "tRNS", new byte[] {0, (byte) transparent});
        writeChunk(png, "IDAT", deflated.toByteArray());
        writeChunk(png, "IEND", new byte[0]);
        assertThat(pixelsOf(png.toByteArray())).isEqualTo(expected);
    }

    /** The TGA's header says that its first row is the bottom one, so its first quarter is the lower left. */
    @ParameterizedTest
    @CsvSource({"cmyk.jpg, 0.25, ffc82828", "greyalpha.png, 0.25, ff4a4a4a", "grey.tga, 0.75, ff4a4a4a"})
    void theReferenceFilesHaveTheirKnownColours(String name, double fromTop, String colour) throws IOException {
        byte[] file = Files.readAllBytes(Needs.referenceData("faults/" + name));
        BufferedImage image = ImageFile.of(name, file).decode();
        int middleOfQuarter = image.getRGB(image.getWidth() / 4, (int) (image.getHeight() * fromTop));
        assertClose(middleOfQuarter, Integer.parseUnsignedInt(colour, 16), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "tiff", "tga", "bmp", "webp"})
    void damageIsOnlyEverANamedFault(String format) throws Exception {
        byte[] whole = convert(Quarters.COLOUR, "-seed 1 +noise Gaussian -type TrueColor", format);
        assertThatThrownBy(() -> ImageFile.of("cut", Arrays.copyOf(whole, whole.length * 2 / 3))
                        .check())
                .isInstanceOf(FileSystemException.class)
                .hasMessageStartingWith("cut: ");
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(200)] = (byte) random.nextInt();
            try {
                ImageFile file = ImageFile.of("damaged", damaged);
                if (Math.max(file.width(), file.height()) < 1000) {
                    assertThat(file.decode().getWidth()).isPositive();
                }
            } catch (FileSystemException e) {
                assertThat(e).hasMessageStartingWith("damaged: ");
            }
        }
    }

    private static byte[] convert(Quarters quarters, String options, String format) throws Exception {
        Needs.program("convert");
        Path file = folder.resolve("converted");
        List<String> command = new ArrayList<>(List.of("convert", quarters + ".png"));
        command.addAll(List.of(options.split(" ")));
        command.add(format + ":" + file.getFileName());
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), US_ASCII);
        assertThat(process.waitFor()).as(output).isZero();
        return Files.readAllBytes(file);
    }

    private static void assertClose(int actualArgb, int expectedArgb, int tolerance) {
        Color actual = new Color(actualArgb, true);
        Color expected = new Color(expectedArgb, true);
        assertThat(actual.getAlpha()).isEqualTo(expected.getAlpha());
        if (expected.getAlpha() > 0) {
            assertThat(actual.getRed()).isCloseTo(expected.getRed(), within(tolerance));
            assertThat(actual.getGreen()).isCloseTo(expected.getGreen(), within(tolerance));
            assertThat(actual.getBlue()).isCloseTo(expected.getBlue(), within(tolerance));
        }
    }

    private static String pixelsOf(byte[] file) throws IOException {
        BufferedImage image = ImageFile.of("picture", file).decode();
        int[] argb = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return String.join(
                " ", Arrays.stream(argb).mapToObj(HexFormat.of()::toHexDigits).toList());
    }

    private static void writeChunk(ByteArrayOutputStream png, String name, byte[] data) throws IOException {
        var out = new DataOutputStream(png);
        var checksum = new CRC32();
        Stream.of(name.getBytes(US_ASCII), data).forEach(checksum::update);
        out.writeInt(data.length);
        out.writeBytes(name);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
