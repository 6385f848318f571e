package baize.obj;

import baize.obj.ObjMaterial.Slot;
import baize.store.Warnings;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** Reads one MTL file. A broken statement is skipped, with a warning that names its line. */
final class MtlParser {
    /** One material, with its images still unsought. */
    static final class Definition {
        final Resource file;
        final Map<Slot, MapStatement> maps = new EnumMap<>(Slot.class);
        ObjMaterial material = ObjMaterial.named("");
        private boolean hasDiffuse;
        private boolean hasDissolve;

        private Definition(Resource file) {
            this.file = file;
        }
    }

    private static final ObjColour WHITE = new ObjColour(1, 1, 1);
    private static final List<String> EXTRAS =
            List.of("illum", "Ni", "Tf", "Kt", "sharpness", "Pr", "Pm", "Ps", "Pc", "Pcr", "aniso", "anisor");
    private static final Map<String, Slot> SLOTS = slotsByKeyword();

    private final Resource file;
    private final Lexer lexer;
    private final Warnings warnings;

    private MtlParser(Resource file, Lexer lexer, Warnings warnings) {
        this.file = file;
        this.lexer = lexer;
        this.warnings = warnings;
    }

    /** Hands each definition to {@code found} under its raw name, and goes on filling it in. */
    static void read(Resource file, Warnings warnings, BiConsumer<String, Definition> found) throws IOException {
        try (Lexer lexer = new Lexer(file, Limits.MTL_BYTES, fraction -> {})) {
            new MtlParser(file, lexer, warnings).readAll(found);
        }
    }

    static String keyword(Slot slot) {
        return switch (slot) {
            case AMBIENT -> "map_Ka";
            case DIFFUSE -> "map_Kd";
            case SPECULAR -> "map_Ks";
            case EMISSIVE -> "map_Ke";
            case SHININESS -> "map_Ns";
            case OPACITY -> "map_d";
            case BUMP -> "map_Bump";
            case NORMAL -> "norm";
            case DISPLACEMENT -> "disp";
            case REFLECTION -> "refl";
            case ROUGHNESS -> "map_Pr";
            case METALLIC -> "map_Pm";
        };
    }

    private static Map<String, Slot> slotsByKeyword() {
        Map<String, Slot> slots = new HashMap<>(Map.of(
                "bump", Slot.BUMP,
                "map_kn", Slot.NORMAL,
                "map_norm", Slot.NORMAL,
                "map_disp", Slot.DISPLACEMENT,
                "map_refl", Slot.REFLECTION,
                "map_opacity", Slot.OPACITY));
        for (Slot slot : Slot.values()) {
            slots.put(keyword(slot).toLowerCase(Locale.ROOT), slot);
        }
        return Map.copyOf(slots);
    }

    private void readAll(BiConsumer<String, Definition> found) throws IOException {
        Definition current = null;
        while (lexer.nextStatement()) {
            if (lexer.atComment()) {
                lexer.comment();
                continue;
            }
            String keyword = lexer.word().toLowerCase(Locale.ROOT);
            if (keyword.equals("newmtl")) {
                current = new Definition(file);
                found.accept(lexer.name(), current);
            } else if (current != null) {
                try {
                    readStatement(keyword, current);
                } catch (ObjFormatException e) {
                    warnings.add(lexer.place(), e.reason() + "; it is skipped");
                }
            }
            lexer.endStatement();
        }
    }

    private void readStatement(String keyword, Definition into) throws IOException {
        ObjMaterial material = into.material;
        into.material = switch (keyword) {
            case "ka" -> material.withAmbient(colour());
            case "kd" -> material.withDiffuse(colour());
            case "ks" -> material.withSpecular(colour());
            case "ke" -> material.withEmissive(colour());
            case "ns" -> material.withShininess(Math.max(0, lexer.number()));
            case "d" -> material.withOpacity(fraction());
            // Exporters disagree on which way Tr runs, so d wins wherever it stands.
            case "tr" -> into.hasDissolve ? material : material.withOpacity(opacityFromTr());
            default -> readOther(keyword, into);
        };
        into.hasDiffuse |= keyword.equals("kd");
        into.hasDissolve |= keyword.equals("d");
    }

    private ObjMaterial readOther(String keyword, Definition into) throws IOException {
        Slot slot = SLOTS.get(keyword);
        if (slot != null) {
            MapStatement map = MapStatement.parse(lexer);
            if (map.name().isEmpty()) {
                return into.material;
            }
            into.maps.put(slot, map);
            // Blender leaves Kd out where a texture gives the colour, and grey would darken it.
            return slot == Slot.DIFFUSE && !into.hasDiffuse ? into.material.withDiffuse(WHITE) : into.material;
        }
        for (String extra : EXTRAS) {
            if (extra.equalsIgnoreCase(keyword) && lexer.hasWord()) {
                requireRgb();
                StringJoiner numbers = new StringJoiner(" ");
                while (lexer.hasWord()) {
                    numbers.add(ObjWriter.format(lexer.number()));
                }
                return into.material.withExtra(extra, numbers.toString());
            }
        }
        return into.material;
    }

    /** One value stands for all three. */
    private ObjColour colour() throws IOException {
        requireRgb();
        float red = lexer.number();
        return lexer.hasWord() ? new ObjColour(red, lexer.number(), lexer.number()) : new ObjColour(red, red, red);
    }

    /** The format has two other ways to give a colour, which hardly any program writes. */
    private void requireRgb() throws IOException {
        if (lexer.accept("xyz")) {
            throw lexer.error("a colour in CIE \"xyz\" is not supported, only red, green and blue");
        }
        if (lexer.accept("spectral")) {
            throw lexer.error("a \"spectral\" colour is not supported, only red, green and blue");
        }
    }

    /** MeshLab writes "Tr 1" for an opaque material, and nobody means one to be invisible. */
    private float opacityFromTr() throws IOException {
        float transparency = fraction();
        return transparency == 1 ? 1 : 1 - transparency;
    }

    private float fraction() throws IOException {
        lexer.accept("-halo");
        return Math.max(0, Math.min(1, lexer.number()));
    }
}
