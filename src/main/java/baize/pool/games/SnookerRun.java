package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import java.util.Arrays;

/** The chance that the player at the table goes on to a frame-winning break: the next shot, and the balls for the rest. */
final class SnookerRun {
    /** What each red and its colour leave of the break, however well they lie. Far-off reds count for less. */
    private static final double PAIR = 0.88;

    /** The worth of a table with no loose red, against one with plenty: the pack can still be opened. */
    private static final double CLOSED_PACK = 0.45;

    /** How much of a break depends on the black, the pink and the blue having a pocket. */
    private static final double[] COLOUR_SHARES = {0.14, 0.07, 0.04};

    /** What a colour is worth less than the black, for each point and for each metre from the ball that follows it. */
    private static final double POINT_COST = 0.012;

    private static final double DISTANCE_COST = 0.04;

    /** How much of a second colour's chance is added for having the choice. */
    private static final double CHOICE_WORTH = 0.35;

    private final Position position;
    private final Frame frame;
    private final Outlook outlook;
    private final BallSet reds;
    private final BallSet colours;

    SnookerRun(Position position, Outlook outlook) {
        this.position = position;
        this.outlook = outlook;
        frame = Frame.of(position);
        reds = position.layout().objectBalls().and(SnookerBalls.REDS);
        colours = position.layout().objectBalls().and(SnookerBalls.COLOURS);
    }

    /** None for a player who needs snookers: each pot leaves fewer balls to hide behind. */
    double chance() {
        if (frame.snookersNeeded(position.layout(), position.turn(), true) > 0) {
            return 0;
        }
        BallSet on = frame.freeBall() ? reds.or(colours) : frame.ballsOn(position.layout());
        boolean last = reds.isEmpty() && colours.size() == 1;
        double next = frame.colourNext() ? nextColour() : outlook.nextShot(on, last);
        if (next == 0) {
            return 0;
        }
        return Runs.of(next, reds.isEmpty() ? finalColours() : looseReds() * highColours());
    }

    private double nextColour() {
        int[] following = (reds.isEmpty() ? BallSet.of(colours.lowest()) : reds).ids();
        double best = 0;
        double second = 0;
        for (int colour : colours.ids()) {
            double nearest = Double.POSITIVE_INFINITY;
            for (int ball : following) {
                nearest = Math.min(nearest, outlook.distance(colour, ball));
            }
            double liking = 1 - POINT_COST * (Frame.BLACK_VALUE - SnookerBalls.value(colour)) - DISTANCE_COST * nearest;
            double worth = liking > second ? liking * outlook.nextShot(BallSet.of(colour), false) : 0;
            second = Math.max(second, Math.min(best, worth));
            best = Math.max(best, worth);
        }
        return best + (1 - best) * CHOICE_WORTH * second * second;
    }

    /** How far a break gets through the reds, taking the easiest first, against how far it would if all were loose. */
    private double looseReds() {
        int[] ids = reds.ids();
        double[] eases = new double[ids.length];
        Arrays.setAll(eases, index -> outlook.ease(ids[index], BallSet.EMPTY));
        Arrays.sort(eases);
        double going = 1;
        double weight = 1;
        double reached = 0;
        double possible = 0;
        for (int taken = 0; taken < eases.length; taken++) {
            going *= Runs.through(eases[eases.length - 1 - taken], 2 * taken);
            reached += weight * going;
            possible += weight;
            weight *= PAIR;
        }
        return CLOSED_PACK + (1 - CLOSED_PACK) * reached / possible;
    }

    private double highColours() {
        double share = 1;
        for (int i = 0; i < COLOUR_SHARES.length; i++) {
            int colour = SnookerBalls.BLACK - i;
            share -= COLOUR_SHARES[i] * (colours.contains(colour) ? 1 - outlook.ease(colour, BallSet.EMPTY) : 1);
        }
        return share;
    }

    private double finalColours() {
        BallSet gone = frame.colourNext() || frame.freeBall() ? BallSet.EMPTY : BallSet.of(colours.lowest());
        double chance = 1;
        for (int colour : colours.without(gone).ids()) {
            chance *= Runs.through(outlook.ease(colour, gone), gone.size());
            gone = gone.with(colour);
        }
        return chance;
    }
}
