package baize.hall;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The light that a thing gives. It shines from the thing's position, along {@link Transform#direction()}.
 *
 * @param intensity at 1, a white light shows a near surface that faces it in its own colour
 * @param range metres at which a point or spot light has faded to nothing
 * @param cone degrees from a spot light's axis to the edge of its beam
 * @param kept settings that the player chose under another {@link Mood}, and that the present one happens to share
 */
public record Light(
        Kind kind,
        @JsonProperty(required = true) boolean on,
        @JsonProperty(required = true) double intensity,
        Rgb colour,
        @JsonProperty(required = true) double range,
        @JsonProperty(required = true) double cone,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Set<Setting> kept) {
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

    /** What a mood sets. */
    public enum Setting {
        @JsonProperty("on")
        ON,
        @JsonProperty("intensity")
        INTENSITY,
        @JsonProperty("colour")
        COLOUR,
        @JsonProperty("cone")
        CONE
    }

    public Light {
        kept = Collections.unmodifiableSet(new TreeSet<>(requireNonNullElse(kept, Set.of())));
        requireNonNull(kind, "kind");
        requireNonNull(colour, "colour");
        Checks.range("intensity", intensity, 0, MAX_INTENSITY);
        Checks.range("range", range, MIN_RANGE, MAX_RANGE);
        Checks.range("cone", cone, MIN_CONE, MAX_CONE);
    }

    /** A warm white light, bright enough to notice in the default hall. */
    public static Light of(Kind kind) {
        double intensity = kind == Kind.AMBIENT ? 0.15 : kind == Kind.DIRECTIONAL ? 0.5 : 1;
        return new Light(kind, true, intensity, new Rgb(0xfff1dc), 6, 40, Set.of());
    }

    public Light withOn(boolean value) {
        return changedTo(value, intensity, colour, cone);
    }

    public Light withIntensity(double value) {
        return changedTo(on, value, colour, cone);
    }

    public Light withColour(Rgb value) {
        return changedTo(on, intensity, value, cone);
    }

    public Light withRange(double value) {
        return new Light(kind, on, intensity, colour, value, cone, kept);
    }

    public Light withCone(double value) {
        return changedTo(on, intensity, colour, value);
    }

    /** This light after a mood that sets it as {@code before} has given way to one that sets it as {@code after}. */
    Light relit(Light before, Light after) {
        Predicate<Setting> own = setting -> kept.contains(setting) || !shares(setting, before);
        return new Light(
                kind,
                own.test(Setting.ON) ? on : after.on,
                own.test(Setting.INTENSITY) ? intensity : after.intensity,
                own.test(Setting.COLOUR) ? colour : after.colour,
                range,
                own.test(Setting.CONE) ? cone : after.cone,
                settings(own.and(setting -> shares(setting, after))));
    }

    /** A setting that changes is no longer the one that was kept. */
    private Light changedTo(boolean newOn, double newIntensity, Rgb newColour, double newCone) {
        Light changed = new Light(kind, newOn, newIntensity, newColour, range, newCone, Set.of());
        return new Light(
                kind,
                newOn,
                newIntensity,
                newColour,
                range,
                newCone,
                settings(setting -> kept.contains(setting) && shares(setting, changed)));
    }

    private boolean shares(Setting setting, Light other) {
        return switch (setting) {
            case ON -> on == other.on;
            case INTENSITY -> intensity == other.intensity;
            case COLOUR -> colour.equals(other.colour);
            case CONE -> cone == other.cone;
        };
    }

    private static Set<Setting> settings(Predicate<Setting> chosen) {
        return Stream.of(Setting.values()).filter(chosen).collect(Collectors.toSet());
    }
}
