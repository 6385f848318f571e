package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.RayIndex;
import baize.mesh.Vec3;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMaterial.Slot;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Translates between the OBJ loader's meshes and materials and the hall's parts and finishes. */
public final class ObjParts {
    /** The exponent that white in a shininess map stands for, in a material that gives none. */
    private static final double MAPPED_SHININESS = 250;

    /** Names the texture in a slot of a part's material; null if it cannot be drawn. */
    interface TextureKeys {
        @Nullable
        String keyOf(String part, Slot slot, ObjTexture map);
    }

    private ObjParts() {}

    /** One part for each material. {@code mayShowBack} is asked of its name. */
    static List<Part> partsOf(ObjModel model, Predicate<String> mayShowBack, TextureKeys textures) {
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
            SurfaceMaps maps = SurfaceMaps.NONE;
            if (material != null) {
                Function<Slot, @Nullable String> keyOf = slot -> imageIn(material, slot)
                        .map(map -> textures.keyOf(name, slot, map))
                        .orElse(null);
                Slot relief = imageIn(material, Slot.NORMAL).isPresent() ? Slot.NORMAL : Slot.BUMP;
                maps = new SurfaceMaps(
                        keyOf.apply(relief),
                        keyOf.apply(Slot.SPECULAR),
                        keyOf.apply(Slot.SHININESS),
                        hasOwnGlow(material) ? keyOf.apply(Slot.EMISSIVE) : null);
                finish = showing(maps, finishOf(material)).withTexture(keyOf.apply(Slot.DIFFUSE));
            }
            boolean holed = material != null && imageIn(material, Slot.OPACITY).isPresent();
            boolean twoSided = mayShowBack.test(name) && (holed || !mesh.isSolid());
            parts.add(new Part(name, mesh, new RayIndex(mesh), finish, material, maps, twoSided));
        });
        return List.copyOf(parts);
    }

    /** The box round a model that was read from a file; the origin if it has no faces. */
    public static Bounds boundsOf(ObjModel model) {
        return model.meshes().stream()
                .map(mesh -> Bounds.around(mesh.positions()))
                .reduce(Bounds::union)
                .orElse(Bounds.at(Vec3.ZERO));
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
        ObjTexture map = tiled(image, finish);
        material = material.withMap(Slot.DIFFUSE, map);
        return finish.emissive().equals(Rgb.BLACK) ? material : material.withMap(Slot.EMISSIVE, map);
    }

    /** {@code edited}, which stands for {@code finish}, with each map of {@code source} that a finish has no say in. */
    static ObjMaterial withMapsOf(ObjMaterial source, ObjMaterial edited, Finish finish) {
        ObjMaterial material = edited;
        for (Slot slot : EnumSet.complementOf(EnumSet.of(Slot.DIFFUSE, Slot.AMBIENT))) {
            ObjTexture map = imageIn(source, slot).orElse(null);
            if (map != null && (slot != Slot.EMISSIVE || hasOwnGlow(source))) {
                material = material.withMap(slot, tiled(map, finish));
            }
        }
        return material;
    }

    /** An export names the diffuse image again to say what a finish does anyway. */
    private static boolean hasOwnGlow(ObjMaterial material) {
        Optional<String> diffuse = imageIn(material, Slot.DIFFUSE).map(ObjTexture::name);
        return imageIn(material, Slot.EMISSIVE)
                .filter(map -> !diffuse.equals(Optional.of(map.name())))
                .isPresent();
    }

    private static Optional<ObjTexture> imageIn(ObjMaterial material, Slot slot) {
        return material.map(slot).filter(ObjTexture::hasImage);
    }

    private static ObjTexture tiled(ObjTexture map, Finish finish) {
        float tiling = (float) finish.tiling();
        return map.withScale(map.scaleU() * tiling, map.scaleV() * tiling);
    }

    /** Exporters leave out the value that a map multiplies, which would leave nothing of the map. */
    private static Finish showing(SurfaceMaps maps, Finish finish) {
        boolean lacksColour = maps.specular() != null && finish.specular().equals(Rgb.BLACK);
        boolean lacksExponent = maps.shininess() != null && finish.shininess() == Finish.MIN_SHININESS;
        return finish.withSpecular(lacksColour ? Rgb.WHITE : finish.specular())
                .withShininess(lacksExponent ? MAPPED_SHININESS : finish.shininess());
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
