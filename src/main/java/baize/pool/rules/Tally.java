package baize.pool.rules;

/** A number for each player. */
public record Tally(int first, int second) {
    static final Tally ZERO = new Tally(0, 0);

    /** The number of player 0 or 1. */
    public int of(int player) {
        return player == 0 ? first : second;
    }

    Tally with(int player, int value) {
        return player == 0 ? new Tally(value, second) : new Tally(first, value);
    }

    Tally plus(int player, int change) {
        return with(player, of(player) + change);
    }
}
