package baize.pool.match;

import baize.pool.rules.GameTactics;
import baize.pool.rules.Named;

/** Who takes a player's shots: a person, or the computer at one of four strengths. */
public enum Level implements Named {
    HUMAN,
    BEGINNER,
    CLUB,
    PRO,
    CHAMPION;

    /** The spread of a computer player's stroke in pool. A person's comes from the match's {@link Difficulty}. */
    public StrokeError error() {
        return switch (this) {
            case HUMAN -> StrokeError.NONE;
            case BEGINNER -> new StrokeError(1.5, 0.5, 0.2, 0.002);
            case CLUB -> new StrokeError(0.6, 0.3, 0.15, 0.0015);
            case PRO -> new StrokeError(0.27, 0.15, 0.1, 0.0008);
            case CHAMPION -> StrokeError.OLYMPIAD;
        };
    }

    /** The same in {@code game}. */
    public StrokeError errorIn(GameTactics game) {
        return this == HUMAN
                ? StrokeError.NONE
                : error().plus(game.misjudgement(), StrokeError.OLYMPIAD).in(game);
    }

    @Override
    public String toString() {
        return id();
    }
}
