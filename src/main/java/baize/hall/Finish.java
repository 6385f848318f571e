package baize.hall;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * The material of a surface. The texture multiplies both the diffuse and the emissive colour.
 *
 * @param texture the name of a {@link BundledTexture}, or the key of a user's image
 * @param tiling how many times the texture repeats in the space where it would appear once
 * @param fit lays the texture once over the whole part, whatever the tiling; null leaves it to the part's coordinates
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Finish(
        Rgb diffuse,
        Rgb specular,
        Rgb emissive,
        @JsonProperty(required = true) double shininess,
        @JsonProperty(required = true) double opacity,
        @Nullable String texture,
        @JsonProperty(required = true) double tiling,
        @Nullable Fit fit) {
    public static final double MIN_SHININESS = 1;
    public static final double MAX_SHININESS = 1000;
    public static final double MIN_TILING = 0.01;
    public static final double MAX_TILING = 100;

    /** Pale satin paint. */
    public static final Finish PLAIN = new Finish(new Rgb(0xcfc8bc), new Rgb(0x333333), Rgb.BLACK, 30, 1, null, 1);

    /** How a picture covers a surface of other proportions. */
    public enum Fit {
        /** Keeps its proportions, and loses two edges. */
        @JsonProperty("fill")
        FILL,
        @JsonProperty("stretch")
        STRETCH
    }

    @JsonCreator
    public Finish {
        requireNonNull(diffuse, "diffuse");
        requireNonNull(specular, "specular");
        requireNonNull(emissive, "emissive");
        Checks.range("shininess", shininess, MIN_SHININESS, MAX_SHININESS);
        Checks.range("opacity", opacity, 0, 1);
        Checks.range("tiling", tiling, MIN_TILING, MAX_TILING);
    }

    public Finish(
            Rgb diffuse,
            Rgb specular,
            Rgb emissive,
            double shininess,
            double opacity,
            @Nullable String texture,
            double tiling) {
        this(diffuse, specular, emissive, shininess, opacity, texture, tiling, null);
    }

    /** An opaque finish from packed colours. */
    public static Finish of(int diffuse, int specular, double shininess) {
        return new Finish(new Rgb(diffuse), new Rgb(specular), Rgb.BLACK, shininess, 1, null, 1);
    }

    public Finish textured(BundledTexture value) {
        return withTexture(value.key());
    }

    public Finish withDiffuse(Rgb value) {
        return new Finish(value, specular, emissive, shininess, opacity, texture, tiling, fit);
    }

    public Finish withSpecular(Rgb value) {
        return new Finish(diffuse, value, emissive, shininess, opacity, texture, tiling, fit);
    }

    public Finish withEmissive(Rgb value) {
        return new Finish(diffuse, specular, value, shininess, opacity, texture, tiling, fit);
    }

    public Finish withShininess(double value) {
        return new Finish(diffuse, specular, emissive, value, opacity, texture, tiling, fit);
    }

    public Finish withOpacity(double value) {
        return new Finish(diffuse, specular, emissive, shininess, value, texture, tiling, fit);
    }

    public Finish withTexture(@Nullable String value) {
        return new Finish(diffuse, specular, emissive, shininess, opacity, value, tiling, fit);
    }

    public Finish withTiling(double value) {
        return new Finish(diffuse, specular, emissive, shininess, opacity, texture, value, fit);
    }

    public Finish withFit(@Nullable Fit value) {
        return new Finish(diffuse, specular, emissive, shininess, opacity, texture, tiling, value);
    }
}
