package baize.pool.online;

import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.rules.Table;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a room plays, as whoever made it chose. What is null is the game's usual.
 *
 * @param clock the seconds for each move, or 0 for no shot clock
 * @param unlisted whether only those who know the room's name can find it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Offer(
        String game,
        @Nullable Physics physics,
        @Nullable Table table,
        @Nullable Double clothSpeed,
        @Nullable Double pocketSize,
        @Nullable Set<String> options,
        @Nullable Integer target,
        @Nullable Difficulty difficulty,
        boolean strokeError,
        int clock,
        boolean unlisted) {
    public static final int LEAST_CLOCK = 10;
    public static final int MOST_CLOCK = 600;

    public Offer {
        if (Games.named(Objects.requireNonNull(game, "game")).isFreePlay()) {
            throw new IllegalArgumentException("game: practice is for one player");
        }
        if (clock != 0 && (clock < LEAST_CLOCK || clock > MOST_CLOCK)) {
            throw new IllegalArgumentException(
                    "clock must be 0, or from " + LEAST_CLOCK + " to " + MOST_CLOCK + " seconds");
        }
    }

    public static Offer of(Setup setup, int clock, boolean unlisted) {
        return new Offer(
                setup.game().id(),
                setup.physics(),
                setup.table(),
                setup.clothSpeed(),
                setup.pocketSize(),
                setup.options(),
                setup.target(),
                setup.difficulty(),
                setup.strokeError(),
                clock,
                unlisted);
    }

    /**
     * The same with nothing left to a default.
     *
     * @throws IllegalArgumentException if its parts do not go together
     */
    public Offer spelledOut() {
        return of(setup().build(), clock, unlisted);
    }

    /** All of a match's setup but its players and its seed. */
    public Setup.Builder setup() {
        Setup.Builder setup = Setup.of(Games.named(game)).strokeError(strokeError);
        Optional.ofNullable(physics).ifPresent(setup::physics);
        Optional.ofNullable(table).ifPresent(setup::table);
        Optional.ofNullable(clothSpeed).ifPresent(setup::clothSpeed);
        Optional.ofNullable(pocketSize).ifPresent(setup::pocketSize);
        Optional.ofNullable(options).ifPresent(setup::options);
        Optional.ofNullable(target).ifPresent(setup::target);
        Optional.ofNullable(difficulty).ifPresent(setup::difficulty);
        return setup;
    }
}
