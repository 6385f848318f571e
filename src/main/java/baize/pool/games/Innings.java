package baize.pool.games;

import baize.pool.rules.GameState;
import baize.pool.rules.Named;
import baize.pool.rules.Position;
import baize.pool.rules.Tally;
import java.util.Objects;

/**
 * How a game of carom stands, besides its score.
 *
 * @param played the innings that each player has finished
 * @param run the points of the inning in progress
 * @param cornered whether the last stroke scored without driving either object ball out of their corner
 */
record Innings(Phase phase, Tally played, int run, boolean cornered) implements GameState {
    enum Phase implements Named {
        OPEN,
        /** The starter has reached the target, and the other has one inning in which to draw level. */
        EQUALISING,
        /** One run each from the break position, until they differ. */
        SHOOT_OUT
    }

    static final Innings START = new Innings(Phase.OPEN, Tally.ZERO, 0, false);

    Innings {
        Objects.requireNonNull(phase, "phase");
        Objects.requireNonNull(played, "played");
        if ((played.first() | played.second() | run) < 0) {
            throw new IllegalArgumentException("no count may be negative");
        }
    }

    static Innings of(Position position) {
        return (Innings) position.state();
    }

    Innings finishedBy(int player, Phase next) {
        return new Innings(next, played.plus(player, 1), 0, false);
    }
}
