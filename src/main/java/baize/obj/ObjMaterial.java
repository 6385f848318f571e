package baize.obj;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** An MTL material. Immutable: each {@code with} method returns a changed copy. */
public final class ObjMaterial {
    /** What a texture map changes. Later releases may add to these. */
    public enum Slot {
        /** {@code map_Ka} */
        AMBIENT,
        /** {@code map_Kd} */
        DIFFUSE,
        /** {@code map_Ks} */
        SPECULAR,
        /** {@code map_Ke} */
        EMISSIVE,
        /** {@code map_Ns} */
        SHININESS,
        /** {@code map_d} */
        OPACITY,
        /** {@code map_Bump} or {@code bump}: heights, or from some exporters a normal map */
        BUMP,
        /** {@code norm} */
        NORMAL,
        /** {@code disp} */
        DISPLACEMENT,
        /** {@code refl} */
        REFLECTION,
        /** {@code map_Pr} */
        ROUGHNESS,
        /** {@code map_Pm} */
        METALLIC
    }

    private static final ObjColour BLACK = new ObjColour(0, 0, 0);
    private static final ObjColour LIGHT_GREY = new ObjColour(0.8f, 0.8f, 0.8f);

    /** The values, which are changed only between being copied and being wrapped in a material. */
    private static final class Values {
        String name = "";
        boolean defined = true;
        ObjColour ambient = BLACK;
        ObjColour diffuse = LIGHT_GREY;
        ObjColour specular = BLACK;
        ObjColour emissive = BLACK;
        float shininess;
        float opacity = 1;
        final Map<Slot, ObjTexture> maps = new EnumMap<>(Slot.class);
        final Map<String, String> extras = new LinkedHashMap<>();
    }

    private final Values values;

    private ObjMaterial(Values values) {
        this.values = values;
    }

    /** An opaque, matt, light grey material without maps. */
    public static ObjMaterial named(String name) {
        Values values = new Values();
        values.name = Objects.requireNonNull(name, "name");
        return new ObjMaterial(values);
    }

    static ObjMaterial undefined(String name) {
        return named(name).with(copy -> copy.defined = false);
    }

    public String name() {
        return values.name;
    }

    /** False for a material that faces name but no MTL file defines. It has the default values, and is not written. */
    public boolean isDefined() {
        return values.defined;
    }

    /** {@code Ka} */
    public ObjColour ambient() {
        return values.ambient;
    }

    /** {@code Kd} */
    public ObjColour diffuse() {
        return values.diffuse;
    }

    /** {@code Ks} */
    public ObjColour specular() {
        return values.specular;
    }

    /** {@code Ke} */
    public ObjColour emissive() {
        return values.emissive;
    }

    /** {@code Ns}, the specular exponent. */
    public float shininess() {
        return values.shininess;
    }

    /** {@code d}, or 1 - {@code Tr} in a material without {@code d}; but {@code Tr 1} is read as opaque. */
    public float opacity() {
        return values.opacity;
    }

    /** The map that the material names for {@code slot}, whether or not its image was found. */
    public Optional<ObjTexture> map(Slot slot) {
        return Optional.ofNullable(values.maps.get(Objects.requireNonNull(slot, "slot")));
    }

    public ObjMaterial withName(String name) {
        return with(copy -> {
            copy.name = Objects.requireNonNull(name, "name");
            copy.defined = values.defined;
        });
    }

    public ObjMaterial withAmbient(ObjColour ambient) {
        return with(copy -> copy.ambient = Objects.requireNonNull(ambient, "ambient"));
    }

    public ObjMaterial withDiffuse(ObjColour diffuse) {
        return with(copy -> copy.diffuse = Objects.requireNonNull(diffuse, "diffuse"));
    }

    public ObjMaterial withSpecular(ObjColour specular) {
        return with(copy -> copy.specular = Objects.requireNonNull(specular, "specular"));
    }

    public ObjMaterial withEmissive(ObjColour emissive) {
        return with(copy -> copy.emissive = Objects.requireNonNull(emissive, "emissive"));
    }

    /** This material with a specular exponent of 0 or more. */
    public ObjMaterial withShininess(float shininess) {
        if (!(shininess >= 0 && Float.isFinite(shininess))) {
            throw new IllegalArgumentException("shininess must be 0 or more, not " + shininess);
        }
        return with(copy -> copy.shininess = shininess);
    }

    /** This material with an opacity from 0, invisible, to 1. */
    public ObjMaterial withOpacity(float opacity) {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("opacity must be from 0 to 1, not " + opacity);
        }
        return with(copy -> copy.opacity = opacity);
    }

    public ObjMaterial withMap(Slot slot, ObjTexture texture) {
        return with(copy ->
                copy.maps.put(Objects.requireNonNull(slot, "slot"), Objects.requireNonNull(texture, "texture")));
    }

    /** Numeric statements that mean nothing here, such as {@code illum}, but are written back. */
    Map<String, String> extras() {
        return values.extras;
    }

    ObjMaterial withExtra(String keyword, String numbers) {
        return with(copy -> copy.extras.put(keyword, numbers));
    }

    private ObjMaterial with(Consumer<Values> change) {
        Values copy = new Values();
        copy.name = values.name;
        copy.ambient = values.ambient;
        copy.diffuse = values.diffuse;
        copy.specular = values.specular;
        copy.emissive = values.emissive;
        copy.shininess = values.shininess;
        copy.opacity = values.opacity;
        copy.maps.putAll(values.maps);
        copy.extras.putAll(values.extras);
        change.accept(copy);
        return new ObjMaterial(copy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ObjMaterial that
                && name().equals(that.name())
                && isDefined() == that.isDefined()
                && ambient().equals(that.ambient())
                && diffuse().equals(that.diffuse())
                && specular().equals(that.specular())
                && emissive().equals(that.emissive())
                && Float.compare(shininess(), that.shininess()) == 0
                && Float.compare(opacity(), that.opacity()) == 0
                && values.maps.equals(that.values.maps)
                && extras().equals(that.extras());
    }

    @Override
    public int hashCode() {
        return Objects.hash(name(), diffuse());
    }

    @Override
    public String toString() {
        return "ObjMaterial[" + name() + "]";
    }
}
