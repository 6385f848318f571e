package baize.pool.review;

import baize.pool.ai.Rehearsal;
import baize.pool.match.Move;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;

/**
 * A shot that could be played, and what to expect of it under its player's error.
 *
 * @param from with any ball in hand placed
 * @param exact how it comes out without error
 * @param wins the chance of then winning the rack
 * @param scores the chance that it keeps the turn, or wins
 * @param fouls the chance that it fouls, or loses
 */
public record WeighedShot(Position from, Move.Shoot move, Rehearsal exact, double wins, double scores, double fouls) {
    /** The stroke, on the ball that is this player's to strike. */
    public Strike strike() {
        return move.strike().onBall(from.layout().cueBallId());
    }
}
