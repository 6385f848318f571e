package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.arcade.physics.Drawings;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesCommandTest {
    private static final String SCENE = """
            {"version": 1, "pixelsPerMetre": 100, "gravity": [0, -10],
             "bodies": [{"id": "floor", "image": "floor.png", "position": [0, -0.5], "static": true, "friction": 0.6},
                        {"id": "box", "image": "box.png", "position": [0, 0.5], "angle": 0, "velocity": [1, 0],
                         "acceleration": [0, 0], "mass": 1, "restitution": 0, "friction": 0.6}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void drawPictures() throws IOException {
        save("floor.png", new BufferedImage(400, 100, BufferedImage.TYPE_INT_RGB));
        save("box.png", Drawings.picture(100, 100, (x, y) -> true));
    }

    @Test
    void aBoxSlidesToRest() throws IOException {
        JsonNode result = run(SCENE, 2).json();

        assertThat(result.at("/bodies/0"))
                .hasToString("{\"id\":\"floor\",\"position\":[0.0,-0.5],\"angle\":0.0,\"velocity\":[0.0,0.0]}");
        assertThat(result.at("/bodies/1/position/0").asDouble()).isCloseTo(1 / 12.0, within(0.001));
        assertThat(result.at("/bodies/1/position/1").asDouble()).isCloseTo(0.5, within(0.001));
        assertThat(result.get("collisions").asInt()).isEqualTo(1);
    }

    @Test
    void positionIsThePicturesCentreAndAnglesAreAnticlockwiseDegrees() throws IOException {
        save("box.png", Drawings.picture(100, 100, (x, y) -> x > 20));
        String turned = SCENE.replace("\"angle\": 0", "\"angle\": 90").replace("[1, 0]", "[0, 0]");

        assertThat(run(turned, 0).json().at("/bodies/1/position")).hasToString("[0.0,0.5]");
        JsonNode landed = run(turned, 2).json().at("/bodies/1");
        assertThat(landed.at("/position/1").asDouble()).isCloseTo(-0.2, within(0.001));
        assertThat(landed.get("angle").asDouble()).isCloseTo(90, within(0.01));
    }

    @Test
    void aLevelInOneFileRestsItsPictureOnWhatIsSolid() throws IOException {
        JsonNode result = CommandRun.of("sprites", "src/test/resources/fixtures/level-v1.level", "--seconds", 2)
                .json();

        assertThat(result.at("/bodies/1/position/1").asDouble()).isCloseTo(1.15 + 0.08, within(0.002));
    }

    @Test
    void absentFieldsHaveTheirDefaults() throws IOException {
        String bare =
                "{\"version\": 1, \"bodies\": [{\"id\": \"a\", \"image\": \"box.png\", \"acceleration\": [2, 0]}]}";

        assertThat(run(bare, 3).out().strip())
                .isEqualTo("{\"bodies\":[{\"id\":\"a\",\"position\":[9.0,0.0],\"angle\":0.0,\"velocity\":[6.0,0.0]}],"
                        + "\"collisions\":0}");
    }

    @Test
    void paletteGreyDeepAndJpegImagesWork() throws IOException {
        byte[] black = new byte[2];
        BufferedImage palette = new BufferedImage(
                100, 100, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 2, black, black, black, 0));
        var deepModel = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                true,
                false,
                Transparency.TRANSLUCENT,
                DataBuffer.TYPE_USHORT);
        WritableRaster deep = deepModel.createCompatibleWritableRaster(100, 100);
        for (int i = 0; i < 100 * 60; i++) {
            palette.getRaster().setSample(i % 100, i / 100, 0, 1);
            deep.setSample(i % 100, i / 100, 1, 1);
        }

        assertThat(restingHeight("a.png", palette)).isCloseTo(0.1, within(0.001));
        assertThat(restingHeight("b.png", new BufferedImage(deepModel, deep, false, null)))
                .isCloseTo(0.1, within(0.001));
        assertThat(restingHeight("c.png", new BufferedImage(100, 60, BufferedImage.TYPE_USHORT_GRAY)))
                .isCloseTo(0.3, within(0.001));
        assertThat(restingHeight("d.jpg", new BufferedImage(100, 60, BufferedImage.TYPE_INT_RGB)))
                .isCloseTo(0.3, within(0.001));
    }

    private double restingHeight(String name, BufferedImage image) throws IOException {
        save(name, image);
        return run(SCENE.replace("box.png", name), 2)
                .json()
                .at("/bodies/1/position/1")
                .asDouble();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            box.png            | gone.png            | body "box": .*gone.png: no such file
            box.png            | scene.json          | body "box": .*scene.json: not a PNG
            box.png            | cut.png             | body "box": .*cut.png: the image is damaged
            box.png            | clear.png           | body "box": .*clear.png: the image is wholly transparent
            box.png            | huge.png            | body "box": .*huge.png: the image is too large at 30000 x 30000
            box.png            | builtin:piano       | body "box": builtin:piano: no built-in image
            "mass": 1          | "mass": 0           | body "box": mass must be from 0.000001 to 1000000000, not 0
            "mass": 1          | "mas": 1            | unknown field "mas"
            "restitution": 0   | "restitution": 2    | body "box": restitution must be from 0 to 1
            [1, 0]             | [1]                 | body "box": velocity must be two finite numbers
            [1, 0]             | [1e999, 0]          | body "box": velocity must be two finite numbers
            "angle": 0         | "angle": "NaN"      | body "box": angle must be
            "id": "box"        | "id": "floor"       | two bodies have the id "floor"
            Metre": 100        | Metre": 0           | pixelsPerMetre must be
            "version": 1       | "version": 2        | a newer Baize
            """)
    void badInputNamesTheFileAndTheBody(String good, String bad, String message) throws IOException {
        byte[] png = Files.readAllBytes(folder.resolve("box.png"));
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, 60));
        Files.write(
                folder.resolve("huge.png"),
                ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000).array());
        save("clear.png", Drawings.picture(8, 8, (x, y) -> false));

        CommandRun run = run(SCENE.replace(good, bad), 1);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).containsPattern("scene.json.*" + message);
    }

    @Test
    void refusesTimeThatWouldNeverEnd() throws IOException {
        for (double seconds : new double[] {-1, 1e9, Double.NaN}) {
            assertThat(run(SCENE, seconds).err()).contains("--seconds must be from 0 to 3600");
        }
    }

    @Test
    void aDamagedSceneOrImageGivesAResultOrAClearError() throws IOException {
        Random random = new Random(4);
        byte[] png = Files.readAllBytes(folder.resolve("box.png"));
        for (int trial = 0; trial < 150; trial++) {
            StringBuilder scene = new StringBuilder(SCENE);
            byte[] image = png.clone();
            if (trial % 3 == 0) {
                image[random.nextInt(image.length)] ^= (byte) (1 << random.nextInt(8));
            } else {
                scene.setCharAt(random.nextInt(scene.length()), "09-e.,[]{}\" ".charAt(random.nextInt(12)));
            }
            Files.write(folder.resolve("box.png"), image);

            CommandRun run = run(scene.toString(), 0.1);
            assertThat(run.exit()).as(run.err()).isIn(0, 2);
            assertThat(run.out() + run.err()).doesNotContain("NaN", "Exception");
        }
    }

    private void save(String name, BufferedImage image) throws IOException {
        assertThat(ImageIO.write(
                        image,
                        name.substring(name.indexOf('.') + 1),
                        folder.resolve(name).toFile()))
                .isTrue();
    }

    private CommandRun run(String scene, double seconds) throws IOException {
        return CommandRun.of("sprites", Files.writeString(folder.resolve("scene.json"), scene), "--seconds", seconds);
    }
}
