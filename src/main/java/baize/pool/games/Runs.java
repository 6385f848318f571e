package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Outlook;

/** The arithmetic of a run of pots, by which games value a layout. Every figure is a chance. */
final class Runs {
    /** The share of a run's worth that a good next shot has even when the rest of the run looks hopeless. */
    private static final double INITIATIVE = 0.25;

    /** The chance of getting through a ball that has no pocket now, when many shots remain and when none does. */
    private static final double TIED_UP_EARLY = 0.7;

    private static final double TIED_UP_LATE = 0.4;

    /** The chance of getting through a ball that lies as well as can be. */
    private static final double SITTER = 0.985;

    /** In metres: balls closer than this tie each other up, whichever is to be pocketed first. */
    private static final double CLUSTER = 0.1;

    private Runs() {}

    /** A miss gives the table away, so a doubtful next shot is worth less than its chance. */
    static double of(double next, double rest) {
        return next * (2 + next) / 3 * (INITIATIVE + (1 - INITIATIVE) * rest);
    }

    /** Getting past one later ball, with so many shots before it in which to free it. */
    static double through(double ease, int shotsBefore) {
        double tiedUp = TIED_UP_EARLY - (TIED_UP_EARLY - TIED_UP_LATE) * 2 / (2 + shotsBefore);
        return tiedUp + (SITTER - tiedUp) * ease;
    }

    /** The chance of clearing {@code own} and then the {@code last} ball. */
    static double groupThen(BallSet own, int last, Outlook outlook) {
        if (own.isEmpty()) {
            return of(outlook.nextShot(BallSet.of(last), true), 1);
        }
        double next = outlook.nextShot(own, false);
        if (next == 0) {
            return 0;
        }
        double rest = through(outlook.ease(last, own), own.size());
        double easiest = 0;
        int[] balls = own.ids();
        for (int ball : balls) {
            BallSet gone = BallSet.EMPTY;
            for (int other : balls) {
                gone = outlook.distance(ball, other) > CLUSTER ? gone.with(other) : gone;
            }
            double through = through(outlook.ease(ball, gone), balls.length - 1);
            easiest = Math.max(easiest, through);
            rest *= through;
        }
        // One of the balls is the next shot, which is counted already.
        return of(next, rest / easiest);
    }

    /** Any ball will do, so what counts is the next shot and a supply of loose balls. */
    static double inAnyOrder(BallSet balls, Outlook outlook) {
        double next = outlook.nextShot(balls, false);
        return next == 0 ? 0 : of(next, supply(balls, outlook));
    }

    /** The rest of a run through {@code balls} in any order, by the share of them that are loose. */
    static double supply(BallSet balls, Outlook outlook) {
        double loose = 0;
        for (int ball : balls.ids()) {
            loose += outlook.ease(ball, BallSet.EMPTY);
        }
        return (1 + 2 * loose / balls.size()) / 3;
    }
}
