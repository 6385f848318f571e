package baize.pool.view.stroke;

import baize.pool.match.Difficulty;
import baize.pool.physics.TableSpec;

/**
 * How far the guide follows a shot.
 *
 * @param cushions the cushion at which the cue ball's way to a first contact is cut off
 * @param cueMetres how far the cue ball is followed after that contact
 * @param objectMetres how far the ball that it hits is
 */
record GuideReach(int cushions, double cueMetres, double objectMetres) {
    private static final double TO_THE_END = Double.POSITIVE_INFINITY;
    /** A hint holds nothing back. */
    static final GuideReach WHOLE = new GuideReach(Integer.MAX_VALUE, TO_THE_END, TO_THE_END);

    /** Without pockets the shot is the cue ball's journey, so that is followed this many times as far. */
    private static final double CAROM_STRETCH = 5;
    /** It is also followed round so many more cushions to its first ball. */
    private static final int CAROM_CUSHIONS = 2;

    static GuideReach of(GuideLength length, Difficulty difficulty, TableSpec table) {
        double metres = Math.min(length.metres(), difficulty.guideLength());
        boolean carom = table.pockets().isEmpty();
        boolean easy = difficulty == Difficulty.EASY;
        boolean full = length == GuideLength.FULL;
        int cushions = easy ? length.cushions() : 1;
        return new GuideReach(
                cushions + (carom && full && difficulty != Difficulty.HARD ? CAROM_CUSHIONS : 0),
                easy && full ? TO_THE_END : metres * (carom ? CAROM_STRETCH : 1),
                metres);
    }
}
