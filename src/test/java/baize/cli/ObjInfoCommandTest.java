package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;

import baize.obj.ObjLoader;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjInfoCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "bmp"})
    void warnsOfATextureWhoseHeaderIsSoundButWhosePixelsAreNot(String format) throws IOException {
        var noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(noise, format, bytes);
        Path texture = Files.write(folder.resolve("oak." + format), bytes.toByteArray());
        assertThat(warningsWith("map_Kd oak." + format)).isEmpty();

        Files.write(texture, Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2));
        assertThat(warningsWith("map_Kd oak." + format))
                .singleElement()
                .asString()
                .contains("oak." + format, "cannot be shown");
    }

    @ParameterizedTest
    @CsvSource({"Kd xyz 0.4 0.2 0.1, xyz", "Ka XYZ 1, xyz", "Kd spectral oak.rfl 1, spectral", "Tf xyz 1 1 1, xyz"})
    void saysThatOnlyRgbColoursAreSupported(String statement, String form) throws IOException {
        assertThat(warningsWith(statement))
                .singleElement()
                .asString()
                .contains("m.mtl:2", form, "is not supported")
                .doesNotContain("number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nan nan nan", "0 -inf 0", "1 1 -1.#IND00 1"})
    void aVertexColourThatIsNotFiniteIsWhite(String colour) throws IOException {
        Path file = write("m.obj", "v 0 0 0 1 0 0\nv 1 0 0 " + colour + "\nv 0 1 0 0 0 1\nf 1 2 3\n");
        assertThat(warningsOf(file)).singleElement().asString().contains("m.obj:2", "vertex colours");
        assertThat(new ObjLoader(file).model().meshes().get(0).colours()).containsExactly(1, 0, 0, 1, 1, 1, 0, 0, 1);
    }

    @Test
    void warnsOfADdsFileThatTheEngineCannotRead() throws IOException {
        write("oak.dds", "DDS |\0\0\0\0\0\0\0\4\0\0\0\4\0\0\0");
        assertThat(warningsWith("map_Kd oak.dds")).singleElement().asString().contains("oak.dds", "cannot be shown");
    }

    private List<String> warningsWith(String statement) throws IOException {
        write("m.mtl", "newmtl m\n" + statement + "\n");
        return warningsOf(write("m.obj", "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    }

    private static List<String> warningsOf(Path file) {
        CommandRun run = CommandRun.of("obj", "info", file);
        assertThat(run.exit()).isZero();
        assertThat(run.json().get("triangles").asInt()).isOne();
        return run.json().get("warnings").valueStream().map(JsonNode::asText).toList();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
