package baize.hall.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.hall.BundledArt;
import baize.hall.HallAssets;
import baize.hall.Shape;
import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.scene.plugins.OBJLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class BundledModelsTest {
    static final List<String> KEYS = BundledArt.ENGINE_MODELS;

    private final AssetManager engine = new DesktopAssetManager(true);
    private final HallAssets assets = new HallAssets();

    @Test
    void everyBundledModelIsAskedOfTheAssetManagerAndBothLoadersAnswer() {
        List<AssetKey<?>> requested = new ArrayList<>();
        var watched = new DesktopAssetManager(true) {
            @Override
            public <T> T loadAsset(AssetKey<T> key) {
                requested.add(key);
                return super.loadAsset(key);
            }
        };
        BundledModels.readThrough(watched, assets);
        BundledArt.MODELS.forEach(key -> assets.bounds(new Shape.Model(key)));

        assertThat(requested)
                .extracting(AssetKey::getName)
                .containsAll(BundledArt.MODELS.stream()
                        .map(BundledArt::modelResource)
                        .toList());
        // Only jME's loader asks the manager to load a material library.
        assertThat(requested)
                .filteredOn(key -> key.getExtension().equals("mtl"))
                .extracting(AssetKey::getName)
                .containsExactlyInAnyOrder("hall/art/side-table.mtl", "hall/art/stool.mtl");
    }

    @Test
    void ourLoaderSaysSoWhenItIsNotTheRegisteredOne() {
        engine.registerLoader(OBJLoader.class, "obj");
        assertThatThrownBy(() -> ObjLoader.fromAssets(engine, "hall/art/stool.obj"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("stool.obj");
    }

    @Test
    void aModelThatTheHallHasReadStillLoadsAsASceneGraph() {
        BundledModels.readThrough(engine, assets);
        long triangles = BundledModels.read(engine, "clock").triangleCount();
        assertThat(triangles).isEqualTo(engine.loadModel("hall/art/clock.obj").getTriangleCount());
    }

    @ParameterizedTest
    @FieldSource("KEYS")
    void bothLoadersGiveTheSameTrianglesInTheSameMaterials(String key) {
        BundledModels.readThrough(engine, assets);
        ObjModel ours =
                ObjLoader.fromAssets(engine, BundledArt.modelResource(key)).model();
        ObjModel engines = BundledModels.read(engine, key);

        Map<List<Object>, List<Float>> expected = cornersByMaterial(ours);
        Map<List<Object>, List<Float>> actual = cornersByMaterial(engines);
        assertThat(ours.triangleCount()).isGreaterThan(300).isEqualTo(engines.triangleCount());
        assertThat(actual.keySet()).hasSize(2).isEqualTo(expected.keySet());
        expected.forEach((material, values) -> assertThat(actual.get(material))
                // Ours brings the file's rounded normals back to unit length.
                .usingElementComparator((a, b) -> Math.abs(a - b) < 1e-3 ? 0 : 1)
                .isEqualTo(values));
    }

    /** The position, normal and texture coordinates of every corner, in order. */
    private static Map<List<Object>, List<Float>> cornersByMaterial(ObjModel model) {
        Map<List<Object>, List<Float>> corners = new HashMap<>();
        for (ObjMesh mesh : model.meshes()) {
            ObjMaterial m = mesh.material().orElseThrow();
            List<Float> values = corners.computeIfAbsent(
                    List.of(m.name(), m.diffuse(), m.specular(), m.emissive(), m.shininess()),
                    unseen -> new ArrayList<>());
            for (int vertex : mesh.indices()) {
                for (int axis = 0; axis < 3; axis++) {
                    values.add(mesh.positions()[3 * vertex + axis]);
                    values.add(mesh.normals()[3 * vertex + axis]);
                }
                values.add(mesh.texCoords()[2 * vertex]);
                values.add(mesh.texCoords()[2 * vertex + 1]);
            }
        }
        return corners;
    }
}
