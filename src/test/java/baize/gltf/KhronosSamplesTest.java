package baize.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.testing.CommandRun;
import baize.testing.Needs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Khronos's sample models, against the triangles and bounds of Assimp's conversions of them. */
class KhronosSamplesTest {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> eachGivesItsValuesBeforeAndAfterConversionOrIsRefusedByName() throws IOException {
        Path folder = Needs.referenceData("gltf");
        return Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(folder.resolve(row[0]), row)));
    }

    private void check(Path file, String[] row) throws IOException {
        Path copy = Files.createTempDirectory(scratch, "out").resolve("copy.obj");
        CommandRun conversion = CommandRun.of("obj", "convert", file, copy);
        assertThat(conversion.exit()).as(conversion.err()).isEqualTo(row[1].isEmpty() ? 0 : 2);
        assertThat(conversion.err()).contains(row[1]);
        for (Path model : row[1].isEmpty() ? List.of(file, copy) : List.<Path>of()) {
            JsonNode info = CommandRun.of("obj", "info", model).json();
            assertThat(info.get("triangles").asText()).isEqualTo(row[2]);
            for (int i = 0; i < 6; i++) {
                assertThat(info.get(i < 3 ? "min" : "max").get(i % 3).asDouble())
                        .isCloseTo(Double.parseDouble(row[3 + i]), within(1e-4));
            }
        }
    }
}
