package baize.hall;

import baize.mesh.MeshData;
import baize.mesh.RayIndex;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMaterial.Slot;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Translates between the OBJ loader's meshes and materials and the hall's parts and finishes. */
public final class ObjParts {
    private ObjParts() {}

    /** One part for each material. {@code textureKey} is given a part's name and its map, and names the texture. */
    static List<Part> partsOf(
            ObjModel model, boolean imported, BiFunction<String, ObjTexture, @Nullable String> textureKey) {
        Map<String, List<ObjMesh>> byMaterial = new LinkedHashMap<>();
        for (ObjMesh mesh : model.meshes()) {
            String name = mesh.material().map(ObjMaterial::name).orElse(Primitive.PART);
            byMaterial.computeIfAbsent(name, unseen -> new ArrayList<>()).add(mesh);
        }
        List<Part> parts = new ArrayList<>();
        byMaterial.forEach((name, meshes) -> {
            List<MeshData> all = meshes.stream().map(ObjParts::meshOf).toList();
            MeshData mesh = all.size() == 1 ? all.get(0) : MeshData.merge(all);
            ObjMaterial material =
                    meshes.get(0).material().filter(ObjMaterial::isDefined).orElse(null);
            Finish finish = mesh.colours() == null ? Finish.PLAIN : Finish.PLAIN.withDiffuse(Rgb.WHITE);
            if (material != null) {
                ObjTexture map =
                        material.map(Slot.DIFFUSE).filter(ObjTexture::hasImage).orElse(null);
                finish = finishOf(material).withTexture(map == null ? null : textureKey.apply(name, map));
            }
            parts.add(new Part(
                    name, mesh, new RayIndex(mesh), finish, material, imported && !mesh.isSolid(), PartShader.SURFACE));
        });
        return List.copyOf(parts);
    }

    public static ObjMesh toObj(String objectName, MeshData mesh, ObjMaterial material) {
        float[] colours = mesh.colours();
        return ObjMesh.of(objectName, mesh.positions(), mesh.normals(), mesh.indices())
                .withTexCoords(mesh.uvs())
                .withColours(colours == null ? new float[0] : colours)
                .withMaterial(material);
    }

    /** The MTL material for a finish whose texture, if it has one, is {@code image}. */
    public static ObjMaterial toObj(String name, Finish finish, @Nullable ObjTexture image) {
        ObjMaterial material = ObjMaterial.named(name)
                .withDiffuse(toObj(finish.diffuse()))
                .withSpecular(toObj(finish.specular()))
                .withEmissive(toObj(finish.emissive()))
                .withShininess((float) finish.shininess())
                .withOpacity((float) finish.opacity());
        if (image == null) {
            return material;
        }
        float tiling = (float) finish.tiling();
        ObjTexture map = image.withScale(image.scaleU() * tiling, image.scaleV() * tiling);
        material = material.withMap(Slot.DIFFUSE, map);
        return finish.emissive().equals(Rgb.BLACK) ? material : material.withMap(Slot.EMISSIVE, map);
    }

    private static MeshData meshOf(ObjMesh mesh) {
        return new MeshData(
                mesh.positions(),
                mesh.normals(),
                mesh.texCoords().length == 0 ? new float[2 * mesh.vertexCount()] : mesh.texCoords(),
                mesh.colours().length == 0 ? null : mesh.colours(),
                mesh.indices());
    }

    private static Finish finishOf(ObjMaterial material) {
        return new Finish(
                rgbOf(material.diffuse()),
                rgbOf(material.specular()),
                rgbOf(material.emissive()),
                Math.max(Finish.MIN_SHININESS, Math.min(Finish.MAX_SHININESS, material.shininess())),
                material.opacity(),
                null,
                1);
    }

    private static Rgb rgbOf(ObjColour colour) {
        return Rgb.of(colour.red(), colour.green(), colour.blue());
    }

    private static ObjColour toObj(Rgb colour) {
        return new ObjColour(colour.r(), colour.g(), colour.b());
    }
}
