package baize.pool.career;

import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A finished match, as a career remembers it.
 *
 * @param key tells it from every other match
 * @param day as 2026-12-31
 * @param game its id
 * @param moves how many it took
 * @param helped whether a hint or undo was used
 * @param cup if it won a tournament, the number of entrants
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record MatchRecord(
        String key,
        String day,
        String game,
        @JsonProperty(required = true) int winner,
        @JsonProperty(required = true) int moves,
        @JsonProperty(required = true) boolean helped,
        @Nullable Integer cup,
        Side first,
        Side second) {
    /**
     * One of its players.
     *
     * @param rating in a rated match
     * @param performance for a person with a profile
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Side(
            Player player,
            @JsonProperty(required = true) int score,
            @Nullable RatingChange rating,
            @Nullable Performance performance) {
        public Side {
            Objects.requireNonNull(player, "player");
        }
    }

    /** A rating before the match and after it. A computer's stays as it is. */
    public record RatingChange(
            @JsonProperty(required = true) int before,
            @JsonProperty(required = true) int after) {
        private static final int FARTHEST = 1_000_000;

        public RatingChange {
            if (Math.min(before, after) < -FARTHEST || Math.max(before, after) > FARTHEST) {
                throw new IllegalArgumentException("a rating must be within " + FARTHEST + " of 0");
            }
        }
    }

    public MatchRecord {
        Objects.requireNonNull(key, "key");
        Objects.requireNonNull(day, "day");
        Objects.requireNonNull(game, "game");
        Objects.requireNonNull(first, "first");
        Objects.requireNonNull(second, "second");
        if (winner != 0 && winner != 1) {
            throw new IllegalArgumentException("winner: expected 0 or 1, not " + winner);
        }
    }

    /** The same for every copy of a match, however it goes on and whoever takes its seats. */
    public static String keyOf(Setup setup) {
        return Long.toHexString(Seeds.mix(setup.seed(), setup.game().id().hashCode(), setup.target()));
    }

    /** Whether the two have one {@linkplain #keyOf key}. */
    public static boolean isSameMatch(Setup one, Setup other) {
        return keyOf(one).equals(keyOf(other));
    }

    /** False if the match has since been taken back or opened again, and has ended in another way. */
    public boolean isEndingOf(Match match) {
        return match.steps().size() == moves
                && match.help().isEmpty() != helped
                && match.position().matchWinner().equals(OptionalInt.of(winner));
    }

    public Side side(int player) {
        return player == 0 ? first : second;
    }
}
