package baize.pool.ai;

import baize.pool.match.Move;
import java.util.List;
import java.util.Optional;

/**
 * What to do at one visit to the table.
 *
 * @param moves to be played in order: one choice, the next rack, or a shot that may follow a spotting and a placement
 * @param chance that the shot does what it is meant to, under the error that it was planned for
 */
public record Plan(List<Move> moves, Purpose purpose, double chance) {
    /** What a plan is meant to do. */
    public enum Purpose {
        /** Pocket a ball and keep the turn. */
        POT,
        /** Break legally and pocket a ball. */
        BREAK,
        /** Give up the turn without a foul. */
        SAFETY,
        PUSH_OUT,
        /** Hit a ball, on a table without pockets. */
        HIT,
        /** No shot is due: the plan is a choice or the next rack. */
        NO_SHOT
    }

    public Plan {
        moves = List.copyOf(moves);
    }

    static Plan only(Move move) {
        return new Plan(List.of(move), Purpose.NO_SHOT, 1);
    }

    public Optional<Move.Shoot> shot() {
        return moves.get(moves.size() - 1) instanceof Move.Shoot shoot ? Optional.of(shoot) : Optional.empty();
    }
}
