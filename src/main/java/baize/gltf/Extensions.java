package baize.gltf;

import baize.store.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The extensions that a file may require. One that a file merely uses comes with a fallback, and can be passed over. */
final class Extensions {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String WEBP = "EXT_texture_webp";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String TRANSMISSION = "KHR_materials_transmission";
    static final String UNLIT = "KHR_materials_unlit";
    static final String DRACO = "KHR_draco_mesh_compression";
    static final String KTX2 = "KHR_texture_basisu";

    /** A model brings no lights with it, so those of the last do not matter. */
    private static final Set<String> READ = Set.of(
            INSTANCING,
            WEBP,
            TEXTURE_TRANSFORM,
            SPECULAR_GLOSSINESS,
            EMISSIVE_STRENGTH,
            TRANSMISSION,
            UNLIT,
            "KHR_lights_punctual");

    private Extensions() {}

    static void checkRequired(Element root) {
        List<String> unread = root.get("extensionsRequired").items().stream()
                .map(name -> name.text(""))
                .filter(name -> !READ.contains(name))
                .distinct()
                .limit(5)
                .toList();
        if (!unread.isEmpty()) {
            throw refusal(root, unread);
        }
    }

    static BadInputException refusal(Element where, List<String> names) {
        return where.refusal(
                "it needs " + names.stream().map(Extensions::describe).collect(Collectors.joining(" and "))
                        + ", which Baize cannot read; export the model again without that");
    }

    private static String describe(String name) {
        return switch (name) {
            case DRACO -> "Draco compression (" + name + ")";
            case KTX2 -> "KTX2 textures (" + name + ")";
            case "EXT_meshopt_compression", "KHR_meshopt_compression" -> "meshopt compression (" + name + ")";
            default -> "the extension " + Element.printable(name);
        };
    }
}
