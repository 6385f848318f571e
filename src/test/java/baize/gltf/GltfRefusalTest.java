package baize.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import baize.store.BadInputException;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfRefusalTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /extensionsRequired    | ['KHR_draco_mesh_compression']   | Draco compression
            /extensionsRequired    | ['EXT_meshopt_compression']      | meshopt compression
            /extensionsRequired    | ['KHR_texture_basisu']           | KTX2 textures
            /extensionsRequired    | ['ACME_holograms']               | the extension ACME_holograms
            /textures/0            | {'extensions': {'KHR_texture_basisu': {'source': 0}}} | textures[0]: it needs KTX2
            /images/0              | {'uri': 'data:;base64,q0tUWCAyMLs='} | images[0]: it needs KTX2
            /accessors/0/sparse    | {'count': 1}                     | accessors[0]: it is a sparse accessor
            /asset/version         | '1.0'                            | glTF 1
            /asset/minVersion      | '2.1'                            | another version
            /accessors/0/count     | 9000000                          | accessors[0]: its 9000000 elements end at byte 108000000
            /accessors/1/count     | 4                                | TEXCOORD_0: it has 4 elements for 5 vertices
            /accessors/2/count     | 2000000000                       | limit of 10,000,000 triangles
            /accessors/2/count     | -3                               | accessors[2].count: expected a whole number
            /accessors/2/type      | 'VEC2'                           | expected SCALAR
            /accessors/0/componentType | 5123                         | 5123 is not allowed
            /accessors/2/bufferView | 1                               | is past its 5 vertices
            /bufferViews/0/byteLength | 2147483647                    | bufferViews[0]: it ends at byte 2147483647
            /buffers               | [{'uri': 'data:,AAAA', 'byteLength': 999}] | claims 999 bytes, but has 3
            /buffers               | [{'uri': 'gone%201.bin', 'byteLength': 9}] | gone 1.bin
            /nodes                 | [{'mesh': 0, 'children': [1]}, {'children': [0]}] | cycle
            /nodes                 | [{'children': [1, 1]}, {'mesh': 0}] | nodes[1]: it is a child twice over
            /nodes/0/mesh          | 3                                | nodes[0].mesh: there is no meshes[3]
            /nodes/0/translation   | [null, 0, 0]                     | nodes[0].translation[0]: expected a finite number
            /nodes/0/scale         | [3e38, 3e38, 3e38]               | positions must be finite
            /meshes/0/primitives/0/mode | 1                           | no triangles
            """)
    void whatCannotBeReadIsNamed(String pointer, String json, String cause) throws IOException {
        assertRefused(GltfFile.beacon().set(pointer, json).write(folder.resolve("a.gltf")), cause);
    }

    @Test
    void anOptionalExtensionIsPassedOver() throws IOException {
        Path file = GltfFile.beacon()
                .set("/extensionsUsed", "['ACME_holograms']")
                .set("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", "{}")
                .write(folder.resolve("a.glb"));
        assertThat(CommandRun.of("obj", "info", file).json().get("triangles").asInt())
                .isEqualTo(4);
    }

    @Test
    void aNetworkAddressIsNeverFetched() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress("127.0.0.1", 0)).configureBlocking(false);
            String place = "//127.0.0.1:" + server.socket().getLocalPort() + "/a";
            for (String uri :
                    List.of("http:" + place, "FTP:" + place, place, "file:" + place, "jar:http:" + place + "!/b")) {
                for (String list : List.of("/images/0", "/buffers")) {
                    String entry = "{'uri': '" + uri + "', 'byteLength': 9}";
                    GltfFile file = GltfFile.beacon().set(list, list.equals("/buffers") ? "[" + entry + "]" : entry);
                    assertRefused(file.write(folder.resolve("a.gltf")), "network address");
                }
            }
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void everyCopyCountsTowardsTheLimits() throws IOException {
        GltfFile many = GltfFile.beacon()
                .set("/accessors/2/count", "1000002")
                .set("/nodes", "[" + "{'mesh': 0},".repeat(10) + "{'mesh': 0}]");
        assertRefused(many.write(folder.resolve("a.glb")), "nodes[10]: over the limit of 10,000,000 triangles");
        GltfFile instanced = GltfFile.triangle()
                .floats("VEC3")
                .set("/accessors/1/count", "2000000000")
                .set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/SCALE", "1");
        assertRefused(instanced.write(folder.resolve("a.glb")), "limit of 200,000 instances");
        GltfFile morphed = GltfFile.triangle()
                .set("/scenes", "[]")
                .set("/meshes/0/primitives/0/targets", "[" + "{},".repeat(10_000) + "{}]")
                .set("/nodes", "[" + "{'mesh': 0, 'weights': []},".repeat(10_000) + "{}]");
        assertRefused(morphed.write(folder.resolve("a.glb")), "limit of 2,000,000 joints and morph targets");
    }

    @Test
    void aFileOfAnotherKindOrSizeIsRefused() throws IOException {
        Path file = GltfFile.beacon().write(folder.resolve("a.glb"));
        byte[] whole = Files.readAllBytes(file);
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length - 9)), "cut short");
        whole[4] = 1;
        assertRefused(Files.write(file, whole), "glTF 1");
        assertRefused(Files.writeString(file, ""), "not a glTF file");
        assertRefused(Files.writeString(file, "{\n\"asset\": {,}}"), "a.glb:2");
        assertRefused(Files.writeString(file, "[".repeat(5000)), "depth");
        try (var hollow = new RandomAccessFile(file.toFile(), "rw")) {
            hollow.setLength(3L << 30);
        }
        assertRefused(file, "limit of 1,073,741,824 bytes");
    }

    @Test
    void aMutatedFileGivesASoundModelOrAClearRefusal() throws IOException {
        List<String> values = List.of(
                "0",
                "1",
                "2",
                "3",
                "4",
                "5",
                "-1",
                "1.5",
                "5121",
                "5123",
                "5125",
                "5126",
                "33648",
                "2147483647",
                "3e38",
                "1e300",
                "null",
                "true",
                "'VEC4'",
                "''",
                "[]",
                "[0]",
                "{}");
        List<String> pointers = new ArrayList<>();
        collectPointers(rich().json(), "", pointers);
        Random random = new Random(19);
        int loaded = 0;
        for (int round = 0; round < 600; round++) {
            GltfFile source = rich();
            String change = "round " + round;
            if (round % 3 > 0) {
                String pointer = pointers.get(random.nextInt(pointers.size()));
                String value = values.get(random.nextInt(values.size()));
                source.set(pointer, value);
                change = pointer + " = " + value;
            }
            Path file = source.write(folder.resolve("a.glb"));
            if (round % 3 == 0) {
                byte[] bytes = Files.readAllBytes(file);
                int span = round % 2 == 0 ? bytes.length : source.buffer().length;
                random.ints(3, 1, span + 1).forEach(back -> bytes[bytes.length - back] = (byte) random.nextInt());
                Files.write(file, bytes);
            }
            try {
                assertThat(ModelFile.read(file, fraction -> true).model().triangleCount())
                        .as(change)
                        .isPositive();
                loaded++;
            } catch (BadInputException refused) {
                assertThat(refused.getMessage())
                        .as(change)
                        .startsWith(file.toString())
                        .doesNotContain("Exception", "\n", "memory");
            } catch (IOException | RuntimeException e) {
                throw new AssertionError(change, e);
            }
        }
        assertThat(loaded).isBetween(100, 500);
    }

    /** Uses a little of everything that is read. */
    private static GltfFile rich() {
        return GltfFile.beacon()
                .bytes("VEC4", new int[20])
                .floats("VEC4", DoubleStream.generate(() -> 0.25).limit(20).toArray())
                .floats("MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
                .set("/meshes/0/primitives/0/attributes", """
                        {'POSITION': 0, 'NORMAL': 0, 'TEXCOORD_0': 1, 'COLOR_0': 4,
                         'JOINTS_0': 3, 'WEIGHTS_0': 4, 'JOINTS_1': 3, 'WEIGHTS_1': 4}""")
                .set("/meshes/0/primitives/0/targets", "[{'POSITION': 0}]")
                .set("/meshes/0/weights", "[0.5]")
                .set("/bufferViews/0/byteStride", "12")
                .set("/accessors/2/byteOffset", "0")
                .set("/skins", "[{'joints': [1], 'inverseBindMatrices': 5}]")
                .set("/scenes", "[{'nodes': [0]}]")
                .set("/nodes", """
                        [{'mesh': 0, 'skin': 0, 'children': [1], 'rotation': [0, 1, 0, 0], 'name': 'a'},
                         {'mesh': 0, 'scale': [1, 2, -1],
                          'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0, 'ROTATION': 4}}}}]""")
                .set("/samplers", "[{'wrapS': 33648, 'wrapT': 10497}]")
                .set("/textures/1/sampler", "0")
                .set("/materials/0/alphaMode", "'MASK'")
                .set("/materials/0/pbrMetallicRoughness/baseColorFactor", "[1, 1, 1, 1]")
                .set("/materials/0/pbrMetallicRoughness/metallicRoughnessTexture", "{'index': 0}")
                .set("/materials/0/normalTexture", """
                        {'index': 0, 'scale': 1, 'extensions': {'KHR_texture_transform': {'scale': [2, 2], 'offset': [1, 1], 'rotation': 0}}}""");
    }

    private static void collectPointers(JsonNode node, String at, List<String> pointers) {
        Stream<String> steps = node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(String::valueOf)
                : node.properties().stream().map(Map.Entry::getKey);
        steps.forEach(step -> {
            pointers.add(at + "/" + step);
            collectPointers(node.at("/" + step), at + "/" + step, pointers);
        });
    }

    private static void assertRefused(Path file, String cause) {
        CommandRun run = CommandRun.of("obj", "info", file);
        assertThat(run.exit()).as(run.err()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(file.toString(), cause).hasLineCount(1);
    }
}
