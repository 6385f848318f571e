package baize.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfGeometryTest {
    private static final String PRIMITIVE = "/meshes/0/primitives/0";
    private static final Offset<Float> ROUNDING = within(1e-5f);

    @TempDir
    Path folder;

    @Test
    void aChildIsScaledTurnedAndMovedAndThenPlacedByItsParent() throws IOException {
        ObjMesh mesh = only(GltfFile.triangle().set("/nodes", """
                [{'children': [1], 'scale': [1, 3, 1], 'translation': [0, 0, 5]},
                 {'mesh': 0, 'scale': [2, 1, 1], 'rotation': [0, 0, 0.70710678, 0.70710678], 'translation': [1, 0, 0]}]"""));
        assertThat(mesh.positions()).containsExactly(new float[] {1, 0, 5, 1, 6, 5, 0, 0, 5}, ROUNDING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'scale': [-1, 1, 1]", "'matrix': [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]"})
    void aMirroredNodeStillFacesOutward(String mirror) throws IOException {
        ObjMesh mesh = only(GltfFile.triangle().set("/nodes/0", "{'mesh': 0, " + mirror + "}"));
        assertThat(Bounds.around(mesh.positions()).min()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(faces(mesh)).containsExactly(1.0);
        assertThat(mesh.normals()).containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, ROUNDING);
    }

    @Test
    void normalsStayAtRightAnglesToAStretchedSurfaceAndUselessOnesAreMended() throws IOException {
        ObjMesh mesh = only(GltfFile.triangle()
                .floats("VEC3", 0.6, 0, 0.8, 0, 0, 0, Double.NaN, 0, 0)
                .set(PRIMITIVE + "/attributes/NORMAL", "1")
                .set("/nodes/0/scale", "[0.75, 1, 1]"));
        assertThat(mesh.normals()).containsExactly(new float[] {0.70711f, 0, 0.70711f, 0, 0, 1, 0, 0, 1}, ROUNDING);
    }

    @ParameterizedTest
    @CsvSource({"4, 0 1 2 2 1 3", "5, 0 1 2 3", "6, 1 3 2 0", "5,"})
    void listsStripsAndFansAllFaceTheSameWay(int mode, String indices) throws IOException {
        GltfFile square = GltfFile.triangle()
                .floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)
                .set(PRIMITIVE, "{'attributes': {'POSITION': 1}, 'mode': " + mode + "}");
        if (indices != null) {
            square.bytes(
                            "SCALAR",
                            Stream.of(indices.split(" "))
                                    .mapToInt(Integer::parseInt)
                                    .toArray())
                    .set(PRIMITIVE + "/indices", "2");
        }
        assertThat(faces(only(square))).containsExactly(1.0, 1.0);
    }

    @Test
    void withoutNormalsEachFaceIsFlat() throws IOException {
        ObjMesh mesh = only(GltfFile.beacon());
        assertThat(mesh.vertexCount()).isEqualTo(12);
        assertThat(Vec3.of(mesh.normals(), 0))
                .isEqualTo(Vec3.of(mesh.normals(), 2))
                .isNotEqualTo(Vec3.of(mesh.normals(), 3));
    }

    @Test
    void interleavedValuesAndByteColoursAreRead() throws IOException {
        ObjMesh mesh = only(GltfFile.triangle()
                .floats("VEC3", 0, 0, 0, 9, 9, 9, 2, 0, 0, 9, 9, 9, 0, 2, 0)
                .set("/bufferViews/1/byteStride", "24")
                .set("/accessors/1/count", "3")
                .bytes("VEC4", 255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 51, 255)
                .set("/accessors/2/normalized", "true")
                .set(PRIMITIVE + "/attributes", "{'POSITION': 1, 'COLOR_0': 2, '_CUSTOM': 77}"));
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 2, 0, 0, 0, 2, 0);
        assertThat(mesh.colours()).containsExactly(new float[] {1, 0, 0, 0, 1, 0, 0, 0, 0.48453f}, ROUNDING);
    }

    @Test
    void onlyTheDefaultSceneIsReadAndEveryCopyInIt() throws IOException {
        ObjModel model = read(GltfFile.triangle()
                .floats("VEC3", 0, 0, 1, 0, 0, 2)
                .set("/extensionsRequired", "['EXT_mesh_gpu_instancing']")
                .set("/scene", "1")
                .set("/scenes", "[{'nodes': [0]}, {'nodes': [1, 2]}]")
                .set("/nodes", """
                        [{'mesh': 0, 'name': 'elsewhere'}, {'mesh': 0, 'name': 'Stuhl ü'},
                         {'mesh': 0, 'name': 'Stuhl ü', 'scale': [1, 1, 10],
                          'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1}}}}]"""));
        assertThat(model.objectNames()).containsExactly("Stuhl ü", "Stuhl ü.2");
        assertThat(model.meshes()).map(mesh -> mesh.positions()[2]).containsExactly(0f, 10f, 20f);
    }

    @Test
    void aSkinTakesItsPoseFromItsJointsAndNotFromItsNodeOrAnAnimation() throws IOException {
        ObjMesh mesh = only(GltfFile.triangle()
                .bytes("VEC4", 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0)
                .floats(
                        "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
                        0, -1, 1)
                .set(PRIMITIVE + "/attributes", "{'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}")
                .set("/skins", "[{'joints': [1, 2], 'inverseBindMatrices': 3}]")
                .set("/animations", "[{'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'scale'}}]}]")
                .set("/nodes", """
                        [{'mesh': 0, 'skin': 0, 'translation': [100, 0, 0]},
                         {'children': [2], 'translation': [0, 7, 0]}, {'translation': [0, 0, 5]}]"""));
        assertThat(mesh.positions()).containsExactly(0, 7, 0, 1, 7, 4, 0, 8, 2);
    }

    @Test
    void morphTargetsHaveTheirWeightsAtRestAndAnIdleOneMayBeSparse() throws IOException {
        ObjMesh mesh = only(GltfFile.triangle()
                .floats("VEC3", 0, 0, 4, 0, 0, 0, 0, 0, 0)
                .floats("VEC3")
                .set("/accessors/2", "{'sparse': {}}")
                .set(PRIMITIVE + "/targets", "[{'POSITION': 1}, {'POSITION': 2}]")
                .set("/meshes/0/weights", "[0.5, 0]"));
        assertThat(mesh.positions()).containsExactly(0, 0, 2, 1, 0, 0, 0, 1, 0);
    }

    @Test
    void aVeryDeepTreeIsRead() throws IOException {
        String chain = IntStream.range(1, 20_000)
                .mapToObj(child -> "{'translation': [0, 0, 1], 'children': [" + child + "]}")
                .collect(Collectors.joining(",", "[", ", {'mesh': 0}]"));
        assertThat(only(GltfFile.triangle().set("/nodes", chain)).positions()[2])
                .isEqualTo(19_999);
    }

    @Test
    void readingReportsItsProgressAndCanBeCancelled() throws IOException {
        Path file = GltfFile.beacon().write(folder.resolve("a.glb"));
        List<Double> seen = new ArrayList<>();
        ModelFile.read(file, seen::add);
        assertThat(seen).isSorted().startsWith(0.0).endsWith(1.0);
        assertThatThrownBy(() -> ModelFile.read(file, fraction -> false)).isInstanceOf(CancellationException.class);
    }

    /** Twice the area of each triangle as seen from +z, negative for a back. */
    private static List<Double> faces(ObjMesh mesh) {
        IntFunction<Vec3> corner = i -> Vec3.of(mesh.positions(), mesh.indices()[i]);
        return IntStream.iterate(0, i -> i < mesh.indices().length, i -> i + 3)
                .mapToObj(i -> corner.apply(i + 1)
                        .minus(corner.apply(i))
                        .cross(corner.apply(i + 2).minus(corner.apply(i)))
                        .z())
                .toList();
    }

    private ObjMesh only(GltfFile file) throws IOException {
        List<ObjMesh> meshes = read(file).meshes();
        assertThat(meshes).hasSize(1);
        return meshes.get(0);
    }

    private ObjModel read(GltfFile file) throws IOException {
        ModelFile read = ModelFile.read(file.write(folder.resolve("a.glb")), fraction -> true);
        assertThat(read.warnings()).isEmpty();
        return read.model();
    }
}
