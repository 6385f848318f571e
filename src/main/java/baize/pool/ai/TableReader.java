package baize.pool.ai;

import baize.pool.match.Referee;
import baize.pool.match.StrokeError;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.rules.BallSet;
import baize.pool.rules.InHand;
import baize.pool.rules.Position;
import java.util.Comparator;
import java.util.stream.IntStream;

/** What the planner's geometry says of a position, without a search. Safe for any thread. */
public final class TableReader {
    /** In radians: the lane of a ball on the foot spot, on a table that has no pocket to measure it by. */
    private static final double NOMINAL_LANE = 0.03;

    private final Referee referee;
    private final PocketMap pockets;

    /**
     * How the balls lie for the player who is to shoot.
     *
     * @param nextShot how good the best direct pot is, from 0 to 1
     * @param run the game's chance of a winning run
     * @param hidden whether no legal ball can be hit without a cushion
     */
    public record Lie(double nextShot, double run, boolean hidden) {}

    /** Measures the pockets, which takes some thousands of simulations. */
    public TableReader(Referee referee) {
        this.referee = referee;
        pockets = new PocketMap(referee.simulator());
    }

    public Referee referee() {
        return referee;
    }

    /** The position must await a shot. */
    public Lie lie(Position position, StrokeError error) {
        BallSet targets = referee.targets(position);
        if (targets.isEmpty()) {
            return new Lie(0, 0, false);
        }
        Prospects prospects = prospects(position, error);
        return new Lie(
                prospects.nextShot(targets, true),
                referee.game().runChance(position, prospects),
                position.inHand() == InHand.NONE && !prospects.seesAny(targets));
    }

    /** The legal ball with the best direct pot; the lowest if none has one. */
    public int easiestBall(Position position, StrokeError error) {
        Prospects prospects = prospects(position, error);
        return IntStream.of(referee.targets(position).ids())
                .boxed()
                .max(Comparator.comparingDouble(ball -> prospects.nextShot(BallSet.of(ball), true)))
                .orElseThrow();
    }

    /** In metres: from how far a straight pot off the foot spot forgives one deviation of this error. */
    public double range(StrokeError error) {
        Point spot = referee.table().footSpot();
        Lane lane = pockets.lane(spot.x(), spot.y(), Pocket.FOOT_LEFT);
        return (lane == null ? NOMINAL_LANE : lane.halfAngle())
                * 2
                * referee.table().ballRadius()
                / Math.toRadians(error.headingDegrees());
    }

    private Prospects prospects(Position position, StrokeError error) {
        return new Prospects(
                new LayoutSurvey(pockets, referee.table(), position.layout()),
                referee.table(),
                position.inHand(),
                Math.toRadians(error.headingDegrees()),
                Math.toRadians(StrokeError.OLYMPIAD.in(referee.game()).headingDegrees()));
    }
}
