package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A number for each player. */
public record Tally(
        @JsonProperty(required = true) int first,
        @JsonProperty(required = true) int second) {
    public static final Tally ZERO = new Tally(0, 0);

    /** The number of player 0 or 1. */
    public int of(int player) {
        return player == 0 ? first : second;
    }

    public Tally with(int player, int value) {
        return player == 0 ? new Tally(value, second) : new Tally(first, value);
    }

    public Tally plus(int player, int change) {
        return with(player, of(player) + change);
    }
}
