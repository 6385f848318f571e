package baize.pool.practice;

import baize.pool.physics.Point;
import baize.pool.rules.BallSet;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;

/** The circle on the cloth in which the centre of {@code ball} should stop. */
public record Zone(
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int ball,
        @JsonProperty(required = true) double x,
        @JsonProperty(required = true) double y,
        @JsonProperty(required = true) double radius) {
    // In metres.
    private static final double SMALLEST = 0.01;
    private static final double LARGEST = 1;

    public Zone {
        BallSet.checked(ball);
        if (!(radius >= SMALLEST && radius <= LARGEST)) {
            throw new IllegalArgumentException(
                    "radius must be from " + SMALLEST + " to " + LARGEST + " metres, not " + radius);
        }
    }

    public Point centre() {
        return new Point(x, y);
    }

    /** How far {@code place} lies outside the circle; negative inside it. */
    double missedBy(Point place) {
        return centre().distanceTo(place) - radius;
    }
}
