package baize.obj;

import static baize.obj.Models.SQUARE;
import static baize.obj.Models.SQUARE_UVS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.testing.CommandRun;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjReadingTest {
    private static final String CLEAN = SQUARE + SQUARE_UVS + "vn 0 0 1\nf 1/1/1 2/2/1 3/3/1 4/4/1\n";

    /** Two faces that meet at a right angle along the edge from vertex 1 to vertex 2. */
    private static final String FOLD = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n%s\nf 1 2 3\n%s\nf 2 1 4\n";

    @TempDir
    Path folder;

    private Path save(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("model.obj"), bytes);
    }

    private ObjLoader load(String text) throws IOException {
        return new ObjLoader(save(text.getBytes(UTF_8)));
    }

    private ObjMesh mesh(String text) throws IOException {
        return load(text).model().meshes().get(0);
    }

    @Test
    void everyWayOfSavingAFileGivesTheSameModel() throws IOException {
        ObjModel clean = load(CLEAN).model();
        for (String variant : List.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", " \r\r\n\n  "),
                CLEAN.replace(" ", "\t "),
                CLEAN.replace("\n", " # note\n"),
                CLEAN.replace("\n", "#note\n"),
                CLEAN.replace(" ", " \\\n"),
                CLEAN.replace(" 0", "\\ \r\n 0").replace("/1 ", "/1\\\n"),
                CLEAN.toUpperCase(Locale.ROOT),
                CLEAN.strip(),
                CLEAN.strip() + " \\",
                CLEAN + "\0\0\u001A",
                "\uFEFF" + CLEAN.replace("vn", "\uFEFF# joined\n\uFEFFvn"),
                "# from C:\\models\\\n" + CLEAN,
                "# " + "long ".repeat(200_000) + "\n" + CLEAN,
                CLEAN.replace("v 3 2 0", "v +3. .2E+001 0e0 1.0"),
                CLEAN.replace("vt 1 0", "vt 1").replace("vt 1 1", "vt 1 1 0").replace("vn 0 0 1", "vn 0 0 25.4"),
                CLEAN.replaceFirst("f .*", "f -4/-4/-1 -3/-3/-1 -2/-2/-1 -1/-1/-1"),
                CLEAN.replaceFirst("(?s)(.*)(f .*)", "$2$1"))) {
            ObjLoader loaded = load(variant);
            Models.assertSame(loaded.model(), clean);
            assertThat(loaded.warnings()).isEmpty();
        }
        Models.assertSame(new ObjLoader(save(("\uFEFF" + CLEAN).getBytes(UTF_16LE))).model(), clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2 3", "1/1 2/2 3/3", "1//1 2//1 3//1", "1/ 2/ 3/", "1// 2// 3//", "1/1/ 2 3//1"})
    void readsEveryIndexForm(String corners) throws IOException {
        ObjMesh mesh = mesh(SQUARE + SQUARE_UVS + "vn 0 0 1\nf " + corners);
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 3, 0, 0, 3, 2, 0);
        assertThat(mesh.normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    @Test
    void everyNumberIsTheNearestFloat() throws IOException {
        Random random = new Random(4);
        List<String> numbers =
                new ArrayList<>(List.of("16777217", "16777219", "-0.0", "007", "1.00000005960464", "5."));
        while (numbers.size() < 18_000) {
            float near = random.nextFloat() * (float) Math.pow(10, random.nextInt(12) - 4);
            double halfway = near + Math.ulp(near) / 2.0;
            numbers.add(String.format(
                    Locale.ROOT, "%." + random.nextInt(18) + "f", random.nextBoolean() ? -near : halfway));
        }
        StringBuilder text = new StringBuilder();
        float[] expected = new float[numbers.size()];
        for (int i = 0; i < expected.length; i++) {
            text.append(i % 3 == 0 ? "\nv " : " ").append(numbers.get(i)).append(i % 9 == 8 ? "\nf -3 -2 -1" : "");
            expected[i] = Float.parseFloat(numbers.get(i));
        }
        assertThat(mesh(text.toString()).positions()).isEqualTo(expected);
    }

    @Test
    void sharesCornersAndMakesOneMeshForEachObjectAndMaterial() throws IOException {
        ObjModel model = load(SQUARE + "vn 0 0 1\no Door\nusemtl a\nf 1//1 2//1 3//1\nusemtl b\nf 1 2 3\n"
                        + "g panel\nusemtl a\nf 1//1 3//1 4//1\no Frame #2 # a comment\nf 1 2 3\no Empty\n")
                .model();
        assertThat(model.meshes())
                .extracting(
                        m -> m.objectName() + "/" + m.material().orElseThrow().name() + "/" + m.vertexCount())
                .containsExactly("Door/a/4", "Door/b/3", "Frame #2/a/3");
    }

    @Test
    void groupsNameTheObjectsOfAFileWithoutAny() throws IOException {
        assertThat(load(SQUARE + "f 1 2 3\ng Mesh1 Model\nf 1 2 3\ng dir\\\nf 1 2 3\ng\nf 1 2 3\n")
                        .model()
                        .objectNames())
                .containsExactly("default", "Mesh1 Model", "dir\\");
    }

    @Test
    void missingNormalsFollowSmoothingGroupsEvenAcrossMaterials() throws IOException {
        float half = (float) Math.sqrt(0.5);
        assertThat(mesh(FOLD.formatted("s 1", "usemtl other")).normals())
                .containsExactly(new float[] {0, half, half, 0, half, half, 0, 0, 1}, within(1e-6f));
        for (String flat : List.of(FOLD.formatted("", ""), FOLD.formatted("s 1", "s 2"), FOLD.formatted("s off", ""))) {
            assertThat(mesh(flat).normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 0 0", "nan -nan nan", "-1.#IND00 -1.#IND00 1.#QNAN0", "-nan(ind) 0 0"})
    void uselessNormalsAreReplacedWithAWarning(String normal) throws IOException {
        ObjLoader loaded = load(SQUARE + "vn " + normal + "\nf 1//1 2//1 3//1");
        assertThat(loaded.model().meshes().get(0).normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(loaded.warnings()).singleElement().asString().contains("model.obj:5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v 0 0 0 1 0 0\nv 1 0 0 0 0.2 0 1\nv 0 1 0\n",
                "v 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0 255 255 255\n",
                "v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff0000ff003300\n#MRGB 00ffffff\n"
            })
    void readsVertexColoursAsMeshLabScannersAndZbrushWriteThem(String vertices) throws IOException {
        assertThat(mesh(vertices + "f 1 2 3").colours()).containsExactly(1, 0, 0, 0, 0.2f, 0, 1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 2 5|vertex index 5 is out of range",
                "f 1 2 -5|vertex index -5 is out of range",
                "f 1/1 2/1 3/1|texture coordinate index 1",
                "f 1//1 2//1 3//1|normal index 1",
                "f 0 1 2|start at 1",
                "f 1 2 4294967297|too large",
                "f 1 2 3.0|\"3.0\"",
                "f 1 2 x|\"x\"",
                "f 1/1/1/1 2 3|face corner",
                "v 1 2|missing",
                "v 1 2 3f|\"3f\" is not a number",
                "v 1 2 0x1p3|is not a number",
                "v 1 2 1.2.3|not a number",
                "v 1 2 nan|not a finite number",
                "v 1 2 1e39|too large",
                "v 1,5 2 3|decimal point",
                "v 1 2 3 v 4 5 6|\"v\" is not a number",
                "vn 0 one 0|\"one\"",
                "vt|missing",
                "1.5 2.5|no OBJ statement"
            })
    void aBrokenLineIsNamed(String line, String cause) throws IOException {
        Path file = save((SQUARE + line + "\nf 1 2 3\n").replace("\n", "\r\n").getBytes(UTF_8));
        CommandRun run = CommandRun.of("obj", "info", file);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(file + ":5: ", cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void linesAreCountedAcrossBuffersAndContinuations() {
        assertThatThrownBy(() -> load("v 0 0 \\\r\n0\r\n".repeat(100_000) + "f 1 2 x"))
                .isInstanceOfSatisfying(
                        ObjFormatException.class, e -> assertThat(e.line()).isEqualTo(200_001));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "# only a comment\n",
                "Dear reader,\no what a day\n",
                "<!DOCTYPE html>\n<html>",
                "{\"asset\": {}}",
                "solid cube\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nendloop\n",
                "ply\nformat ascii 1.0\nend_header\n0 0 0\n",
                "newmtl wall\nKd 1 1 1\n",
                "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 12\n",
                "\u0089PNG\r\n\u001A\n\0\0\0",
                "d\u0086\3\0\0\0.text"
            })
    void aFileThatIsNotObjIsRefused(String content) {
        assertThatThrownBy(() -> new ObjLoader(save(content.getBytes(ISO_8859_1))))
                .isInstanceOf(ObjFormatException.class)
                .hasMessageContainingAll("model.obj", "not an OBJ file");
    }

    @Test
    void whatIsSkippedIsReportedOnce() throws IOException {
        ObjLoader loaded = load(SQUARE + "l 1 2\nl 2 3\nf 1 2\nwibble 1\nwibble 2\nf 1 2 3\n");
        assertThat(loaded.model().triangleCount()).isEqualTo(1);
        assertThat(loaded.warnings()).hasSize(3);
    }

    @Test
    void refusesInputPastTheLimits() throws IOException {
        assertThatThrownBy(() -> load(SQUARE + "f" + " 1 2".repeat(Limits.FACE_CORNERS / 2) + " 3"))
                .hasMessageContainingAll(":5:", "100000 corners");
        assertThatThrownBy(() -> load("#".repeat(Limits.LINE_BYTES + 2))).hasMessageContaining("16 MiB");
        Path huge = folder.resolve("huge.obj");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(Limits.OBJ_BYTES + 1);
        }
        assertThatThrownBy(() -> new ObjLoader(huge)).hasMessageContaining("2048 MiB");
        assertThat(CommandRun.of("obj", "info", folder).err()).contains("not a regular file");
        assertThat(CommandRun.of("obj", "info", folder.resolve("absent.obj")).exit())
                .isEqualTo(2);
    }

    @Test
    void reportsProgressAndCanBeCancelled() throws IOException {
        Path file = save((SQUARE + "f 1 2 3\n".repeat(100_000)).getBytes(UTF_8));
        List<Double> fractions = new ArrayList<>();
        assertThat(new ObjLoader(file, fractions::add).model().triangleCount()).isEqualTo(100_000);
        assertThat(fractions).isSorted().hasSizeGreaterThan(5).endsWith(1.0);
        assertThatThrownBy(() -> new ObjLoader(file, fraction -> fraction < 0.5))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aMutatedFileGivesAValidModelOrAClearError() throws IOException {
        String obj = "mtllib m.mtl\no a\ns 1\nusemtl m\n" + CLEAN + "v 1 1 0 1 0 0\nf 1 2 3 5 4\nf -1/2 -2/3 -3/1\n";
        String mtl = "newmtl m\nKd 1 0 0\nNs 9\nd -halo 0.5\nTr 0.1\nillum 2\nmap_Kd -s 2 2 -clamp on a b.png -bm 2\n";
        Random random = new Random(3);
        int loaded = 0;
        for (int round = 0; round < 600; round++) {
            Files.write(folder.resolve("m.mtl"), mutate(mtl, random));
            try {
                for (ObjMesh mesh :
                        new ObjLoader(save(mutate(obj, random))).model().meshes()) {
                    ObjMesh.of("checked", mesh.positions(), mesh.normals(), mesh.indices())
                            .withTexCoords(mesh.texCoords())
                            .withColours(mesh.colours());
                }
                loaded++;
            } catch (ObjFormatException e) {
                assertThat(e).hasMessageMatching(".*model\\.obj(:\\d+)?: .+");
            }
        }
        assertThat(loaded).isBetween(50, 550);
    }

    private static byte[] mutate(String text, Random random) {
        String alphabet = "0123456789-+.e/\\# \t\r\n\0\"fv%\u00E9";
        StringBuilder mutated = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(mutated.length());
            int pick = random.nextInt(alphabet.length());
            mutated.replace(at, at + random.nextInt(3), alphabet.substring(pick, pick + random.nextInt(2)));
        }
        return mutated.toString().getBytes(ISO_8859_1);
    }
}
