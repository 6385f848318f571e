package baize.pool.review;

/**
 * One shot of a review. Every chance is the shooter's, of winning the rack.
 *
 * @param step its place in {@link Match#steps()}
 * @param coach the best shot found for this player, which may be their own
 */
public record ReviewedShot(int step, int player, double before, double after, WeighedShot coach, Finding finding) {
    /** The chance that is expected from the coach's choice. */
    public double best() {
        return coach.wins();
    }

    /** Negative if the shot came out better than the coach's could be expected to. */
    public double cost() {
        return best() - after;
    }
}
