package baize.pool.match;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;

/**
 * How a computer character departs from its {@link Level}. A match holds all of it, and so goes on unchanged whatever
 * becomes of the character.
 *
 * @param errorScale its stroke error, as a multiple of the level's
 */
public record Manner(
        Style style, @JsonProperty(required = true) double errorScale) {
    private static final double LEAST_SCALE = 0.1;
    private static final double MOST_SCALE = 10;

    public Manner {
        Objects.requireNonNull(style, "style");
        if (!(errorScale >= LEAST_SCALE && errorScale <= MOST_SCALE)) {
            throw new IllegalArgumentException(
                    "errorScale must be from " + LEAST_SCALE + " to " + MOST_SCALE + ", not " + errorScale);
        }
    }
}
