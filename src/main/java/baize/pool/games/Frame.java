package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.GameState;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Tally;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a frame of snooker stands.
 *
 * @param run the points of the break in progress
 * @param colourNext whether a red has just been potted, so that the striker chooses a colour
 * @param freeBall whether the striker was snookered by a foul, and may nominate any ball
 * @param idleShots shots in a row that scored nothing and hardly moved a ball
 * @param miss the shot that was called a miss, while the balls can be put back or stand as they were put back
 */
record Frame(
        Tally points,
        int run,
        boolean colourNext,
        boolean freeBall,
        int idleShots,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Miss miss)
        implements GameState {
    /**
     * What stood before a shot that was a miss.
     *
     * @param count the misses in a row from there
     * @param fullBall whether a ball on could be hit full
     */
    record Miss(Layout layout, InHand inHand, boolean colourNext, boolean freeBall, int count, boolean fullBall) {
        Miss {
            Objects.requireNonNull(layout, "layout");
            Objects.requireNonNull(inHand, "inHand");
        }
    }

    static final Frame START = new Frame(Tally.ZERO, 0, false, false, 0, null);
    static final int LEAST_PENALTY = 4;
    static final int BLACK_VALUE = SnookerBalls.value(SnookerBalls.BLACK);

    /** The points of an average pot, reds and colours together. */
    private static final double USUAL_POT = 3.5;

    Frame {
        Objects.requireNonNull(points, "points");
        if ((points.first() | points.second() | run | idleShots) < 0) {
            throw new IllegalArgumentException("no count may be negative");
        }
    }

    static Frame of(Position position) {
        return (Frame) position.state();
    }

    /** The balls that are on without any nomination. After a red these are all the colours, of which one is chosen. */
    BallSet ballsOn(Layout layout) {
        BallSet colours = layout.objectBalls().and(SnookerBalls.COLOURS);
        BallSet reds = layout.objectBalls().and(SnookerBalls.REDS);
        if (colourNext) {
            return colours;
        }
        return reds.isEmpty() && !colours.isEmpty() ? BallSet.of(colours.lowest()) : reds;
    }

    /** The most that the striker can still score by potting. */
    int pointsLeft(Layout layout) {
        int left = colourNext ? BLACK_VALUE : 0;
        for (int ball : layout.objectBalls().ids()) {
            left += worthWithBlack(ball);
        }
        return left + (freeBall ? worthWithBlack(ballsOn(layout).lowest()) : 0);
    }

    int lead(int player) {
        return points.of(player) - points.of(1 - player);
    }

    /** About how many pots give {@code player} the greater part of the frame's points. Under 1 if they have it already. */
    double potsToWin(Layout layout, int player) {
        return 0.5 + (atStartOfVisit().pointsLeft(layout) - lead(player)) / (2 * USUAL_POT);
    }

    /** How many fouls {@code player} needs from the opponent to be able to draw level. */
    int snookersNeeded(Layout layout, int player, boolean atTable) {
        int shortfall = -lead(player) - (atTable ? this : atStartOfVisit()).pointsLeft(layout);
        int penalty =
                Math.max(LEAST_PENALTY, SnookerBalls.value(layout.objectBalls().lowest()));
        return shortfall <= 0 ? 0 : (shortfall + penalty - 1) / penalty;
    }

    /** Whether either player needs penalty points, with {@code striker} at the table. */
    boolean snookersRequired(Layout layout, int striker) {
        return snookersNeeded(layout, striker, true) > 0 || snookersNeeded(layout, 1 - striker, false) > 0;
    }

    int misses() {
        return miss == null ? 0 : miss.count();
    }

    Frame atStartOfVisit() {
        return new Frame(points, 0, false, false, idleShots, null);
    }

    Frame withPoints(Tally changed) {
        return new Frame(changed, run, colourNext, freeBall, idleShots, miss);
    }

    Frame withMiss(@Nullable Miss changed) {
        return new Frame(points, run, colourNext, freeBall, idleShots, changed);
    }

    Frame withBallOn(boolean colour, boolean free) {
        return new Frame(points, run, colour, free, idleShots, miss);
    }

    private static int worthWithBlack(int ball) {
        return SnookerBalls.value(ball) + (SnookerBalls.REDS.contains(ball) ? BLACK_VALUE : 0);
    }
}
