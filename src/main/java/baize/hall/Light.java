package baize.hall;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * The light that a thing gives. It shines from the thing's position, along {@link Transform#direction()}.
 *
 * @param intensity at 1, a white light shows a near surface that faces it in its own colour
 * @param range metres at which a point or spot light has faded to nothing
 * @param cone degrees from a spot light's axis to the edge of its beam
 */
public record Light(
        Kind kind,
        @JsonProperty(required = true) boolean on,
        @JsonProperty(required = true) double intensity,
        Rgb colour,
        @JsonProperty(required = true) double range,
        @JsonProperty(required = true) double cone) {
    public static final double MAX_INTENSITY = 10;
    public static final double MIN_RANGE = 0.1;
    public static final double MAX_RANGE = 50;
    public static final double MIN_CONE = 1;
    public static final double MAX_CONE = 89;

    /** How a light spreads. */
    public enum Kind {
        @JsonProperty("point")
        POINT,
        @JsonProperty("spot")
        SPOT,
        @JsonProperty("directional")
        DIRECTIONAL,
        @JsonProperty("ambient")
        AMBIENT;

        /** Whether position and range matter. */
        public boolean hasPosition() {
            return this == POINT || this == SPOT;
        }

        public boolean hasDirection() {
            return this == SPOT || this == DIRECTIONAL;
        }
    }

    public Light {
        requireNonNull(kind, "kind");
        requireNonNull(colour, "colour");
        Checks.range("intensity", intensity, 0, MAX_INTENSITY);
        Checks.range("range", range, MIN_RANGE, MAX_RANGE);
        Checks.range("cone", cone, MIN_CONE, MAX_CONE);
    }

    /** A warm white light, bright enough to notice in the default hall. */
    public static Light of(Kind kind) {
        double intensity = kind == Kind.AMBIENT ? 0.15 : kind == Kind.DIRECTIONAL ? 0.5 : 1;
        return new Light(kind, true, intensity, new Rgb(0xfff1dc), 6, 40);
    }

    public Light withOn(boolean value) {
        return new Light(kind, value, intensity, colour, range, cone);
    }

    public Light withIntensity(double value) {
        return new Light(kind, on, value, colour, range, cone);
    }

    public Light withColour(Rgb value) {
        return new Light(kind, on, intensity, value, range, cone);
    }

    public Light withRange(double value) {
        return new Light(kind, on, intensity, colour, value, cone);
    }

    public Light withCone(double value) {
        return new Light(kind, on, intensity, colour, range, value);
    }
}
