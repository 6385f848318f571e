package baize.pool.career;

import baize.pool.match.Setup;

/** Elo's ratings: 400 points are odds of ten to one, in the shortest of a game's usual matches. */
public final class Elo {
    public static final int NEWCOMER = 1000;

    /** For so many rated matches in a game, a rating moves twice as fast. */
    public static final int PROVISIONAL_MATCHES = 10;

    /** The most points that a settled rating gains or loses in one match. */
    private static final double STAKE = 40;

    private Elo() {}

    /** The chance of beating a player who is rated {@code lead} points lower. */
    public static double chance(double lead, Setup match) {
        return 1 / (1 + StrictMath.pow(10, -lead * weight(match) / 400));
    }

    /** How much more a lead tells in this match than in that one: luck evens out with the root of the length. */
    public static double weight(Setup match) {
        return Math.sqrt(match.target() / (double) match.game().race().usual().get(0));
    }

    /** The rating after a match, for a player with {@code played} rated matches before it. It always moves. */
    static int after(int own, int opponent, boolean won, int played, Setup match) {
        double stake = STAKE * Math.min(1, weight(match)) * (played < PROVISIONAL_MATCHES ? 2 : 1);
        double surprise = Math.abs((won ? 1 : 0) - chance(own - opponent, match));
        int change = (int) Math.max(1, Math.round(stake * surprise));
        return won ? own + change : own - change;
    }
}
