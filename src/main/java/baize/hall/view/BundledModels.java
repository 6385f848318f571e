package baize.hall.view;

import baize.hall.BundledArt;
import baize.hall.HallAssets;
import baize.obj.ObjColour;
import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.scene.plugins.OBJLoader;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Reads the bundled furniture through the engine's asset manager: the {@link BundledArt#ENGINE_MODELS} with jME's own OBJ
 * loader, and the rest with {@link ObjLoader}.
 */
public final class BundledModels {
    /** The manager picks a loader by extension, and "obj" is taken. No file has this one; only a key claims it. */
    private static final String ENGINE_EXTENSION = "jme";

    /** Asks for an OBJ file to be read by jME's loader. */
    private static final class EngineObjKey extends ModelKey {
        EngineObjKey(String name) {
            super(name);
        }

        @Override
        public String getExtension() {
            return ENGINE_EXTENSION;
        }

        /** Otherwise the cache would know a model by its name alone, and mix up what the two loaders made. */
        @Override
        public boolean equals(Object other) {
            return other instanceof EngineObjKey && super.equals(other);
        }

        @Override
        public int hashCode() {
            return Objects.hash(getName(), ENGINE_EXTENSION);
        }
    }

    private BundledModels() {}

    /** Registers both loaders, and has {@code assets} get its bundled models from them. Any thread may call it. */
    public static void readThrough(AssetManager engine, HallAssets assets) {
        engine.registerLoader(ObjLoader.class, "obj");
        engine.registerLoader(OBJLoader.class, ENGINE_EXTENSION);
        assets.setBundledModelReader(key -> read(engine, key));
    }

    static ObjModel read(AssetManager engine, String key) {
        if (!BundledArt.ENGINE_MODELS.contains(key)) {
            return ObjLoader.fromAssets(engine, BundledArt.modelResource(key)).model();
        }
        List<ObjMesh> meshes = new ArrayList<>();
        engine.loadModel(new EngineObjKey(BundledArt.modelResource(key))).depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                meshes.add(meshOf(key, geometry.getMesh()).withMaterial(materialOf(geometry.getMaterial())));
            }
        });
        return new ObjModel(meshes);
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
