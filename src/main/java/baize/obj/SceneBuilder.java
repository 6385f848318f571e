package baize.obj;

import baize.obj.ObjMaterial.Slot;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a model into the engine's nodes, meshes and materials. */
final class SceneBuilder {
    private static final ObjMaterial PLAIN = ObjMaterial.named("");
    private static final ObjColour BLACK = new ObjColour(0, 0, 0);
    private static final float INVISIBLE_ALPHA = 0.02f;

    private final AssetManager assets;
    private final TextureDecoder textures;
    private final Map<List<Object>, Material> materials = new HashMap<>();

    SceneBuilder(AssetManager assets, Consumer<String> warn) {
        this.assets = assets;
        this.textures = new TextureDecoder(warn);
    }

    Node build(ObjModel model) {
        Map<String, List<Geometry>> objects = new LinkedHashMap<>();
        for (ObjMesh mesh : model.meshes()) {
            objects.computeIfAbsent(mesh.objectName(), name -> new ArrayList<>())
                    .add(geometry(mesh));
        }
        Node root = new Node("model");
        objects.forEach((name, parts) -> {
            if (parts.size() == 1) {
                root.attachChild(parts.get(0));
            } else {
                Node object = new Node(name);
                parts.forEach(object::attachChild);
                root.attachChild(object);
            }
        });
        return root;
    }

    private Geometry geometry(ObjMesh source) {
        ObjMaterial look = source.material().orElse(PLAIN);
        boolean coloured = source.colours().length > 0;
        boolean mapped = source.texCoords().length > 0;
        Material material =
                materials.computeIfAbsent(List.of(look, coloured, mapped), unseen -> material(look, coloured, mapped));
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, source.positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, source.normals());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, source.indices());
        if (mapped) {
            mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, placed(source.texCoords(), look));
        }
        if (coloured) {
            mesh.setBuffer(VertexBuffer.Type.Color, 4, withAlpha(source.colours()));
        }
        mesh.updateBound();
        mesh.setStatic();
        Geometry geometry = new Geometry(source.objectName(), mesh, material);
        if (material.getTextureParam("NormalMap") != null) {
            MikktspaceTangentGenerator.generate(geometry);
        }
        if (material.isTransparent()) {
            geometry.setQueueBucket(Bucket.Transparent);
        }
        return geometry;
    }

    /** The engine's shader cannot move a texture, so the first map's scale and offset go into the coordinates. */
    private static float[] placed(float[] texCoords, ObjMaterial look) {
        ObjTexture map = look.map(Slot.DIFFUSE)
                .or(() -> look.map(Slot.BUMP))
                .or(() -> look.map(Slot.SPECULAR))
                .orElse(null);
        if (map == null) {
            return texCoords;
        }
        float[] placed = new float[texCoords.length];
        for (int i = 0; i < placed.length; i += 2) {
            placed[i] = texCoords[i] * map.scaleU() + map.offsetU();
            placed[i + 1] = texCoords[i + 1] * map.scaleV() + map.offsetV();
        }
        return placed;
    }

    private static float[] withAlpha(float[] colours) {
        float[] rgba = new float[colours.length / 3 * 4];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = i % 4 == 3 ? 1 : colours[i / 4 * 3 + i % 4];
        }
        return rgba;
    }

    private Material material(ObjMaterial look, boolean coloured, boolean mapped) {
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setName(look.name());
        material.setBoolean("UseMaterialColors", true);
        material.setBoolean("UseVertexColor", coloured);
        // Maya writes Kd 0 where a texture gives the colour.
        boolean textureOnly = look.diffuse().equals(BLACK)
                && look.map(Slot.DIFFUSE).filter(ObjTexture::hasImage).isPresent();
        ObjColour diffuse = textureOnly ? new ObjColour(1, 1, 1) : look.diffuse();
        // Most exporters write Ka 0 without meaning it, which would leave every shadow black.
        material.setColor("Ambient", colour(look.ambient().equals(BLACK) ? diffuse : look.ambient(), 1));
        material.setColor("Diffuse", colour(diffuse, look.opacity()));
        material.setColor("Specular", colour(look.specular(), 1));
        material.setColor("GlowColor", colour(look.emissive(), 1));
        material.setFloat("Shininess", Math.max(1, look.shininess()));
        boolean seeThrough = mapped && addMaps(material, look);
        if (seeThrough || look.opacity() < 1) {
            material.setTransparent(true);
            material.setFloat("AlphaDiscardThreshold", INVISIBLE_ALPHA);
            material.getAdditionalRenderState().setBlendMode(BlendMode.Alpha);
        }
        return material;
    }

    /** True if the maps make parts of the surface see-through. */
    private boolean addMaps(Material material, ObjMaterial look) {
        Optional<ObjTexture> diffuse = look.map(Slot.DIFFUSE);
        diffuse.flatMap(textures::plain).ifPresent(map -> material.setTexture("DiffuseMap", map));
        look.map(Slot.SPECULAR).flatMap(textures::plain).ifPresent(map -> material.setTexture("SpecularMap", map));
        look.map(Slot.EMISSIVE).flatMap(textures::plain).ifPresent(map -> material.setTexture("GlowMap", map));
        look.map(Slot.NORMAL)
                .or(() -> look.map(Slot.BUMP))
                .flatMap(textures::normals)
                .ifPresent(map -> {
                    material.setTexture("NormalMap", map);
                    material.setFloat("NormalType", 1);
                });
        Optional<ObjTexture> mask = look.map(Slot.OPACITY);
        // An exporter that means the diffuse image's own alpha names that image again.
        if (!mask.map(ObjTexture::name).equals(diffuse.map(ObjTexture::name))) {
            mask.flatMap(textures::plain).ifPresent(map -> material.setTexture("AlphaMap", map));
        }
        return mask.filter(ObjTexture::hasImage).isPresent();
    }

    private static ColorRGBA colour(ObjColour colour, float alpha) {
        return new ColorRGBA(colour.red(), colour.green(), colour.blue(), alpha);
    }
}
