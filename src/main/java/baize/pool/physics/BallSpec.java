package baize.pool.physics;

/** The size and weight of a ball: its radius in metres and its mass in kilograms. */
public record BallSpec(double radius, double mass) {
    /** Refuses a ball that no cue game uses. */
    public BallSpec {
        Arguments.within("a ball's radius", radius, 0.015, 0.04);
        Arguments.within("a ball's mass", mass, 0.03, 0.4);
    }
}
