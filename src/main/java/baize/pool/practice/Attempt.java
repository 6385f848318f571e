package baize.pool.practice;

/** The result of one shot at a drill: 0 to 100 points, and a sentence or two for the player. */
public record Attempt(int points, String feedback) {
    /** The fewest points of an attempt that does all that the drill asks. */
    public static final int PASS = 70;

    static final int PERFECT = 100;

    public boolean passed() {
        return points >= PASS;
    }
}
