package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.InHand;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;

/** What the score and a safety are worth in snooker, and when a frame is lost. {@link SnookerRun} values the break. */
final class SnookerTactics {
    /** The pockets are tight and the table long, so its players cue more finely than pool's. */
    static final double ERROR_SCALE = 0.8;

    /** Every point has this worth even when the frame is safe, so that a break goes on round the black. */
    private static final double POINT = 0.006;

    /** The most that a lead adds to that, once it cannot be caught. */
    private static final double SAFE_LEAD = 0.3;

    /** A lead of this share of the points left has 70% of that worth. */
    private static final double TELLING_LEAD = 0.55;

    /** With no pot on there is still a safety to play, so the table is little worse to have than to give away. */
    private static final double NO_POT = 0.48;

    /** What each metre to the nearest ball on takes from that. */
    private static final double DISTANCE_COST = 0.025;

    /** What a cue ball on a cushion takes, and how far from it that cost ends, in metres. */
    private static final double CUSHION_COST = 0.03;

    private static final double CUSHION_RANGE = 0.3;

    /** What a snooker takes, and what it takes from a player whose opponent must have the penalty. */
    private static final double SNOOKER_COST = 0.12;

    private static final double NEEDED_SNOOKER_COST = 0.3;

    /** Nobody plays on for more snookers than this, or than there are balls left. */
    private static final int MOST_SNOOKERS = 3;

    private SnookerTactics() {}

    static double pointsWorth(Position position) {
        Frame frame = Frame.of(position);
        int lead = frame.lead(position.turn());
        if (position.rackOver()) {
            return POINT * lead + SAFE_LEAD;
        }
        double telling = lead / (TELLING_LEAD * frame.pointsLeft(position.layout()));
        return POINT * lead + SAFE_LEAD * telling / Math.sqrt(1 + telling * telling);
    }

    static double worthWithoutPot(Position position, BallSet targets, Outlook outlook) {
        if (position.inHand() != InHand.NONE) {
            return NO_POT;
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (int ball : targets.ids()) {
            nearest = Math.min(nearest, outlook.distance(Ball.CUE, ball));
        }
        double cushioned = Math.max(0, 1 - outlook.toCushion(Ball.CUE) / CUSHION_RANGE);
        double inSight = NO_POT - DISTANCE_COST * nearest - CUSHION_COST * cushioned;
        if (outlook.seesAny(targets)) {
            return inSight;
        }
        boolean needed = Frame.of(position).snookersNeeded(position.layout(), position.opponent(), false) > 0;
        return inSight - (needed ? NEEDED_SNOOKER_COST : SNOOKER_COST);
    }

    /** A break is finished first. With only the black left no snooker can be laid. */
    static boolean isHopeless(Position position) {
        Frame frame = Frame.of(position);
        int balls = position.layout().objectBalls().size();
        int worthTrying = balls == 1 ? 0 : Math.min(MOST_SNOOKERS, balls);
        return frame.run() == 0 && frame.snookersNeeded(position.layout(), position.turn(), true) > worthTrying;
    }
}
