package baize.pool.ai;

import baize.pool.match.Level;
import baize.pool.match.Player;
import baize.pool.match.StrokeError;
import baize.pool.rules.GameTactics;

/**
 * How one level thinks.
 *
 * @param budget simulations for one shot
 * @param spin the farthest off centre that it strikes, in ball radii
 * @param foresight how many balls ahead it plays position: 0, 1, or 2 by searching the next shot as well
 * @param caution it looks for banks, kicks, combinations and safeties when its best direct pot is less likely than this
 * @param raisesCue whether it jumps and swerves, where balls can fly
 */
record Skill(
        StrokeError error, int budget, double spin, int foresight, double caution, boolean raisesCue, Taste taste) {
    static Skill of(Level level, GameTactics game) {
        StrokeError error = level.errorIn(game);
        return switch (level) {
            case BEGINNER -> new Skill(error, 600, 0, 0, 0.02, false, Taste.NONE);
            case CLUB -> new Skill(error, 2000, 0.3, 1, 0.3, false, Taste.NONE);
            case PRO -> new Skill(error, 5000, 0.45, 1, 0.6, true, Taste.NONE);
            case CHAMPION -> new Skill(error, 30_000, 0.49, 2, 0.85, true, Taste.NONE);
            case HUMAN -> throw new IllegalArgumentException("the computer cannot play as a human");
        };
    }

    /** A computer's level, with the error and the style of its character. */
    static Skill of(Player player, GameTactics game) {
        Skill plain = of(player.level(), game);
        Taste taste = Taste.of(player.style());
        return new Skill(
                player.errorIn(game),
                plain.budget,
                plain.spin,
                plain.foresight,
                taste.caution(plain.caution),
                plain.raisesCue,
                taste);
    }

    Skill withBudget(int simulations) {
        if (simulations < 1) {
            throw new IllegalArgumentException("the budget must be 1 or more, not " + simulations);
        }
        return new Skill(error, simulations, spin, foresight, caution, raisesCue, taste);
    }

    Skill withError(StrokeError spread) {
        return new Skill(spread, budget, spin, foresight, caution, raisesCue, taste);
    }
}
