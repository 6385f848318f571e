package baize.hall.view;

import baize.hall.Art;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.plugins.OBJLoader;
import com.jme3.util.BufferUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the {@link Art#ENGINE_MODELS} with jME's own OBJ loader. */
final class EngineModels {
    private EngineModels() {}

    static ObjModel load(AssetManager engine, String key) {
        try {
            // Called directly, so that it does not matter which loader the application has registered for OBJ.
            var scene = (Spatial) new OBJLoader().load(engine.locateAsset(new ModelKey(Art.modelResource(key))));
            List<ObjMesh> meshes = new ArrayList<>();
            scene.depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry) {
                    meshes.add(meshOf(key, geometry.getMesh()).withMaterial(materialOf(geometry.getMaterial())));
                }
            });
            return new ObjModel(meshes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ObjMesh meshOf(String name, Mesh mesh) {
        IndexBuffer indices = mesh.getIndexBuffer();
        return ObjMesh.of(
                        name,
                        floats(mesh, VertexBuffer.Type.Position),
                        floats(mesh, VertexBuffer.Type.Normal),
                        IntStream.range(0, indices.size()).map(indices::get).toArray())
                .withTexCoords(floats(mesh, VertexBuffer.Type.TexCoord));
    }

    private static float[] floats(Mesh mesh, VertexBuffer.Type type) {
        return BufferUtils.getFloatArray(mesh.getFloatBuffer(type));
    }

    private static ObjMaterial materialOf(Material material) {
        return ObjMaterial.named(material.getName())
                .withDiffuse(colourOf(material.getParamValue("Diffuse")))
                .withSpecular(colourOf(material.getParamValue("Specular")))
                .withShininess(material.<Float>getParamValue("Shininess"));
    }

    private static ObjColour colourOf(ColorRGBA colour) {
        return new ObjColour(colour.r, colour.g, colour.b);
    }
}
