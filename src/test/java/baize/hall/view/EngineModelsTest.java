package baize.hall.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Art;
import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import com.jme3.asset.DesktopAssetManager;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class EngineModelsTest {
    static final List<String> KEYS = Art.ENGINE_MODELS;

    @ParameterizedTest
    @FieldSource("KEYS")
    void bothLoadersGiveTheSameTrianglesInTheSameMaterials(String key) throws IOException {
        ObjModel ours = ObjLoader.fromClasspath(Art.modelResource(key)).model();
        ObjModel engines = EngineModels.load(new DesktopAssetManager(true), key);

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
