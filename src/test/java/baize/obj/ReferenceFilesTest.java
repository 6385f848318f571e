package baize.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.testing.CommandRun;
import baize.testing.Needs;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Test files of tinyobjloader, Assimp, de.javagl:obj and obj2gltf, against values from the first two's loaders. */
class ReferenceFilesTest {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> publicFilesGiveTheirValuesBeforeAndAfterConversion() throws IOException {
        return cases(Needs.referenceData("obj/public"));
    }

    @TestFactory
    Stream<DynamicTest> reportedBugsGiveTheirValuesBeforeAndAfterConversion() throws IOException {
        return cases(Needs.referenceData("obj/cases"));
    }

    private Stream<DynamicTest> cases(Path folder) throws IOException {
        List<String[]> materials = rows(folder.resolve("materials.tsv"));
        return rows(folder.resolve("expected.tsv")).stream()
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Path file = folder.resolve(row[0]);
                    JsonNode info = info(file);
                    assertGeometry(info, row);
                    assertMaterials(info, materials.stream().filter(m -> m[0].equals(row[0])));

                    Path copy = Files.createTempDirectory(scratch, "out").resolve("copy.obj");
                    assertThat(CommandRun.of("obj", "convert", file, copy).exit())
                            .isZero();
                    assertGeometry(info(copy), row);
                    Models.assertSame(new ObjLoader(copy).model(), new ObjLoader(file).model());
                }));
    }

    private static JsonNode info(Path file) {
        CommandRun run = CommandRun.of("obj", "info", file);
        assertThat(run.exit()).as(run.err()).isZero();
        return run.json();
    }

    private static void assertGeometry(JsonNode info, String[] row) {
        assertThat(info.get("triangles").asInt()).isEqualTo(Integer.parseInt(row[1]));
        double area = Double.parseDouble(row[2]);
        assertThat(info.get("area").asDouble()).isCloseTo(area, within(1e-3 * area));
        for (int i = 0; i < 6; i++) {
            double bound = Double.parseDouble(row[3 + i]);
            assertThat(info.get(i < 3 ? "min" : "max").get(i % 3).asDouble())
                    .isCloseTo(bound, within(1e-5 * Math.abs(bound)));
        }
        assertThat(info.get("materials")).hasSize(Integer.parseInt(row[9]));
    }

    private static void assertMaterials(JsonNode info, Stream<String[]> expected) {
        Map<String, JsonNode> byName = new HashMap<>();
        info.get("materials")
                .forEach(material -> byName.put(material.get("name").asText(), material));
        expected.forEach(row -> {
            assertThat(byName).containsKey(row[1]);
            List<Float> diffuse = new ArrayList<>();
            byName.get(row[1]).get("diffuse").forEach(channel -> diffuse.add(channel.floatValue()));
            assertThat(diffuse)
                    .isEqualTo(Stream.of(row[2].split(" ")).map(Float::valueOf).toList());
            assertThat(byName.get(row[1]).get("diffuseMap").asText("")).isEqualTo(row[3]);
        });
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
