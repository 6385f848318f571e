package baize.pool.ai;

import baize.pool.match.Referee;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.InHand;
import baize.pool.rules.Position;
import java.util.Random;

/** Places worth trying for a cue ball in hand. */
final class Placements {
    /** In metres: how far inside the kitchen the cue ball is put. */
    private static final double INSIDE_STRING = 0.002;

    // How far behind the point of contact it is put when it may go anywhere, in metres.
    private static final double NEAREST = 0.05;
    private static final double FARTHEST = 0.35;

    private Placements() {}

    /** Practice allows it too, but a hint there is for the cue ball as it lies. */
    static boolean inHand(Referee referee, Position position) {
        return !referee.game().isFreePlay() && position.inHand() != InHand.NONE;
    }

    /** A place from which to send {@code ball} towards {@code heading}; {@code position} as it is if that is taken. */
    static Position behind(Referee referee, Position position, int ball, double heading, Random random) {
        if (position.inHand() == InHand.KITCHEN) {
            return onHeadString(referee, position, random);
        }
        Point at = position.layout().at(ball);
        double diameter = 2 * referee.table().ballRadius();
        double approach = heading + 0.9 * ErrorSamples.peaked(random);
        double distance = NEAREST + (FARTHEST - NEAREST) * random.nextDouble();
        return moved(
                referee,
                position,
                new Point(
                        at.x() - diameter * StrictMath.cos(heading) - distance * StrictMath.cos(approach),
                        at.y() - diameter * StrictMath.sin(heading) - distance * StrictMath.sin(approach)));
    }

    static Position onHeadString(Referee referee, Position position, Random random) {
        TableSpec table = referee.table();
        double margin = 2 * table.ballRadius();
        double x = margin + (table.width() - 2 * margin) * random.nextDouble();
        return moved(referee, position, new Point(x, table.headString() - INSIDE_STRING));
    }

    private static Position moved(Referee referee, Position position, Point place) {
        return referee.checkPlacement(position, position.layout().cueBallId(), place)
                        .isPresent()
                ? position
                : position.withLayout(position.layout().with(position.layout().cueBallId(), place));
    }
}
