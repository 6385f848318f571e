package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Outlook;

/**
 * The chance of a long run in straight pool: the next shot, a supply of loose balls, and a break ball, which is saved
 * for last so that the shot that pots it opens the next rack.
 */
final class StraightRun {
    /** With so many balls in the triangle the rack is still to be opened. */
    private static final int CLOSED_RACK = 13;

    // How much of a run hangs on the break ball: this much always, and this much over the number of balls left.
    private static final double BREAK_BALL_SHARE = 0.15;
    private static final double LATE_BREAK_BALL_SHARE = 1.6;

    /** What is lost for each metre from the break ball to the nearest other, off which position on it is played. */
    private static final double KEY_BALL_COST = 0.06;

    /** In metres: allowed for the gaps of a rack, and for a break ball that only just clears it. */
    private static final double GAP = 0.0005;

    private final Layout layout;
    private final Outlook outlook;
    private final Triangle triangle;
    private final BallSet balls;

    StraightRun(Layout layout, Outlook outlook) {
        this.layout = layout;
        this.outlook = outlook;
        triangle = Triangle.on(outlook.table(), GAP);
        balls = layout.objectBalls();
    }

    double chance() {
        BallSet outside = BallSet.EMPTY;
        for (int ball : balls.ids()) {
            outside = triangle.covers(layout.at(ball)) ? outside : outside.with(ball);
        }
        return balls.size() - outside.size() >= CLOSED_RACK ? openingTheRack(outside) : savingABreakBall(outside);
    }

    private double openingTheRack(BallSet outside) {
        double next = outlook.nextShot(balls, true);
        double opening = 0;
        for (int ball : outside.ids()) {
            opening = Math.max(opening, outlook.breakShot(ball, triangle.centre()));
        }
        return next == 0 ? 0 : Runs.of(next, Math.min(1, opening / next));
    }

    private double savingABreakBall(BallSet outside) {
        int best = -1;
        double bestLie = 0;
        double secondLie = 0;
        for (int ball : outside.ids()) {
            double lie = outlook.breakBall(ball, triangle.centre()) * (1 - KEY_BALL_COST * toNearest(ball));
            secondLie = Math.max(secondLie, Math.min(bestLie, lie));
            best = lie > bestLie ? ball : best;
            bestLie = Math.max(bestLie, lie);
        }
        double supply = Runs.supply(balls, outlook);
        if (best < 0) {
            return run(outlook.nextShot(balls, false), supply, 0);
        }
        return Math.max(
                run(outlook.nextShot(balls.without(best), false), supply, bestLie),
                run(outlook.nextShot(BallSet.of(best), false), supply, secondLie));
    }

    private double run(double next, double supply, double lie) {
        double share = Math.min(1, BREAK_BALL_SHARE + LATE_BREAK_BALL_SHARE / balls.size());
        return Runs.of(next, supply * (1 - share * (1 - lie)));
    }

    private double toNearest(int ball) {
        double nearest = outlook.table().length();
        for (int other : balls.without(ball).ids()) {
            nearest = Math.min(nearest, outlook.distance(ball, other));
        }
        return nearest;
    }
}
