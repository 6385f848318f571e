package baize.gltf;

import baize.gltf.Images.Alpha;
import baize.gltf.Images.Drawn;
import baize.gltf.MapPlacement.Wrap;
import baize.mesh.Vec3;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMaterial.Slot;
import baize.obj.ObjTexture;
import baize.store.UniqueNames;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns physically based materials into MTL ones. The hall mirrors nothing, so metal keeps its colour and gains a highlight. */
final class Looks {
    /** A material, and how a mesh's coordinates are made for its maps, if it has any. */
    record Look(ObjMaterial material, @Nullable MapPlacement mapping, boolean doubleSided) {}

    /** The sRGB highlight of a polished surface that is not metal, such as the hall's own lacquer has. */
    private static final double LACQUER = 0.55;

    private static final double BROADEST_HIGHLIGHT = 6;
    private static final double TIGHTEST_HIGHLIGHT = 300;

    /** Glass bends no light here, and would vanish if it let all through. */
    private static final double GLASS_CLARITY = 0.7;

    /** The hall blends by a texture's alpha only in a material that is not quite opaque. */
    private static final double NEARLY_OPAQUE = 0.99;

    private final Document document;
    private final Images images;
    private final UniqueNames names = new UniqueNames();
    private final Map<Integer, Look> looks = new HashMap<>();

    Looks(Document document) {
        this.document = document;
        images = new Images(document);
    }

    /** glTF's factors and vertex colours are linear, and MTL's are as a screen shows them. */
    static float toSrgb(double linear) {
        if (!(linear > 0.0031308)) {
            return linear > 0 ? (float) (12.92 * linear) : 0;
        }
        return linear >= 1 ? 1 : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    Look of(Element material) {
        return looks.computeIfAbsent(material.index(), unseen -> read(material));
    }

    /** The names of the materials so far that have no back. */
    Set<String> oneSided() {
        return looks.values().stream()
                .filter(look -> !look.doubleSided())
                .map(look -> look.material().name())
                .collect(Collectors.toUnmodifiableSet());
    }

    private Look read(Element source) {
        Element glossy = source.extension(Extensions.SPECULAR_GLOSSINESS);
        Element metal = source.get("pbrMetallicRoughness");
        double[] base =
                (glossy.exists() ? glossy.get("diffuseFactor") : metal.get("baseColorFactor")).numbers(1, 1, 1, 1);
        Element baseMap = glossy.exists() ? glossy.get("diffuseTexture") : metal.get("baseColorTexture");
        Element normalMap = source.get("normalTexture");
        Element glowMap = source.get("emissiveTexture");
        MapPlacement mapping = Stream.of(baseMap, normalMap, glowMap)
                .filter(map -> images.of(map).isPresent())
                .findFirst()
                .map(MapPlacement::of)
                .orElse(null);

        ObjMaterial material = ObjMaterial.named(names.claim(source.name("material " + source.index())))
                .withDiffuse(colour(base, 1));
        if (!source.extension(Extensions.UNLIT).exists()) {
            material = glossy.exists() ? withGloss(material, glossy) : withMetal(material, metal);
        }
        material = withBase(material, source, unit(base[3]), baseMap, mapping);
        Optional<Drawn> normals = lay(normalMap, Alpha.IGNORED, mapping);
        if (normals.isPresent()) {
            float strength =
                    (float) Math.max(-10, Math.min(10, normalMap.get("scale").number(1)));
            material = material.withMap(Slot.NORMAL, normals.get().texture().withBumpMultiplier(strength));
        }
        return new Look(
                withGlow(material, source, mapping),
                mapping,
                source.get("doubleSided").isTrue());
    }

    private ObjMaterial withBase(
            ObjMaterial plain, Element source, double coverage, Element map, @Nullable MapPlacement mapping) {
        double cutoff = source.get("alphaCutoff").number(0.5);
        Alpha alpha = switch (source.get("alphaMode").text("OPAQUE")) {
            case "OPAQUE" -> Alpha.IGNORED;
            case "MASK" -> new Alpha(cutoff / coverage, false);
            case "BLEND" -> Alpha.BLENDED;
            default -> throw source.get("alphaMode").refusal("expected OPAQUE, MASK or BLEND");
        };
        double opacity = alpha.blends() ? coverage : alpha.cutoff() > 1 ? 0 : 1;
        Element transmission = source.extension(Extensions.TRANSMISSION);
        opacity *= 1
                - GLASS_CLARITY
                        * unit(transmission.get("transmissionFactor").number(0))
                        * images.meanOf(transmission.get("transmissionTexture")).x();
        ObjMaterial material = plain;
        Drawn image = lay(map, alpha, mapping).orElse(null);
        if (image != null) {
            material = material.withMap(Slot.DIFFUSE, image.texture());
            material = image.seeThrough() ? material.withMap(Slot.OPACITY, image.texture()) : material;
            opacity = image.faint() ? Math.min(opacity, NEARLY_OPAQUE) : opacity;
        }
        return material.withOpacity((float) opacity);
    }

    private ObjMaterial withGlow(ObjMaterial material, Element source, @Nullable MapPlacement mapping) {
        Element map = source.get("emissiveTexture");
        double strength = source.extension(Extensions.EMISSIVE_STRENGTH)
                .get("emissiveStrength")
                .number(1);
        ObjMaterial glowing =
                material.withEmissive(colour(source.get("emissiveFactor").numbers(0, 0, 0), strength));
        // Without its map, what should glow in a few places would glow all over.
        return lay(map, Alpha.IGNORED, mapping)
                .map(image -> glowing.withMap(Slot.EMISSIVE, image.texture()))
                .orElse(map.exists() ? material : glowing);
    }

    private ObjMaterial withMetal(ObjMaterial material, Element source) {
        Vec3 mean = images.meanOf(source.get("metallicRoughnessTexture"));
        double metallic = unit(source.get("metallicFactor").number(1)) * mean.z();
        ObjColour base = material.diffuse();
        Vec3 tint = Vec3.ONE.times(LACQUER).towards(new Vec3(base.red(), base.green(), base.blue()), metallic);
        return withHighlight(material, tint, unit(source.get("roughnessFactor").number(1)) * mean.y());
    }

    /** A map would hold the glossiness in its alpha; a surface that has one is taken to be half as glossy as it may be. */
    private ObjMaterial withGloss(ObjMaterial material, Element source) {
        Element map = source.get("specularGlossinessTexture");
        ObjColour factor = colour(source.get("specularFactor").numbers(1, 1, 1), 1);
        Vec3 mean = images.meanOf(map);
        Vec3 tint = new Vec3(factor.red() * mean.x(), factor.green() * mean.y(), factor.blue() * mean.z());
        return withHighlight(
                material, tint, 1 - unit(source.get("glossinessFactor").number(1)) * (map.exists() ? 0.5 : 1));
    }

    /** The exponent is the Blinn-Phong one whose highlight is as wide as that of the roughness. */
    private static ObjMaterial withHighlight(ObjMaterial material, Vec3 tint, double roughness) {
        Vec3 specular = tint.times(1 - 0.8 * roughness * roughness);
        double exponent = 2 / Math.pow(roughness, 4) - 2;
        return material.withSpecular(new ObjColour((float) specular.x(), (float) specular.y(), (float) specular.z()))
                .withShininess((float) Math.rint(Math.max(BROADEST_HIGHLIGHT, Math.min(TIGHTEST_HIGHLIGHT, exponent))));
    }

    private Optional<Drawn> lay(Element map, Alpha alpha, @Nullable MapPlacement mapping) {
        ObjTexture original = images.of(map).orElse(null);
        if (original == null || mapping == null) {
            return Optional.empty();
        }
        MapPlacement placement = MapPlacement.of(map);
        if ((placement.wrapU() == Wrap.CLAMP) != (placement.wrapV() == Wrap.CLAMP)) {
            document.warn(map, "a texture that is clamped one way only repeats both ways");
        }
        Drawn image = images.draw(map, original, alpha, placement);
        Optional<ObjTexture> laid = placement.lay(image.texture(), mapping);
        if (laid.isEmpty()) {
            document.warn(map, "a map with other coordinates than its material's first is left out");
        }
        return laid.map(texture -> new Drawn(texture, image.seeThrough(), image.faint()));
    }

    private static ObjColour colour(double[] linear, double strength) {
        return new ObjColour(toSrgb(linear[0] * strength), toSrgb(linear[1] * strength), toSrgb(linear[2] * strength));
    }

    private static double unit(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
