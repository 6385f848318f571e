package baize.pool.practice;

import baize.pool.physics.Point;

/** The circle on the cloth in which the cue ball's centre should stop. */
public record Zone(Point centre, double radius) {
    /** How far {@code place} lies outside the circle; negative inside it. */
    double missedBy(Point place) {
        return centre.distanceTo(place) - radius;
    }
}
