package baize.pool.ai;

import baize.pool.match.Referee;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Markings;
import baize.pool.rules.Position;
import java.util.Random;

/** Places worth trying for a cue ball in hand. */
final class Placements {
    /** In metres: how far inside its area the cue ball is put. */
    private static final double INSIDE = 0.002;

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
        if (position.inHand() != InHand.ANYWHERE) {
            return onHeadString(referee, position, random);
        }
        Point at = position.layout().at(ball);
        double reach = Layout.reach(referee.table(), position.layout().cueBallId(), ball);
        double approach = heading + 0.9 * ErrorSamples.peaked(random);
        double distance = NEAREST + (FARTHEST - NEAREST) * random.nextDouble();
        return moved(
                referee,
                position,
                new Point(
                        at.x() - reach * StrictMath.cos(heading) - distance * StrictMath.cos(approach),
                        at.y() - reach * StrictMath.sin(heading) - distance * StrictMath.sin(approach)));
    }

    /** A place on the line that bounds the kitchen, baulk or the D. */
    static Position onHeadString(Referee referee, Position position, Random random) {
        TableSpec table = referee.table();
        InHand area = position.inHand();
        double margin = Math.max(2 * table.ballRadius(), (table.width() - span(table, area)) / 2 + INSIDE);
        double x = margin + (table.width() - 2 * margin) * random.nextDouble();
        double line = area == InHand.ANYWHERE ? table.headString() : area.line(table);
        return moved(referee, position, new Point(x, line - INSIDE));
    }

    /** The length of that line, in metres. */
    static double span(TableSpec table, InHand area) {
        return area == InHand.D ? 2 * Markings.D_RADIUS : table.width();
    }

    /** {@code position} with the cue ball at {@code place}, or as it is if that is not allowed. */
    static Position moved(Referee referee, Position position, Point place) {
        return referee.checkPlacement(position, position.layout().cueBallId(), place)
                        .isPresent()
                ? position
                : position.withLayout(position.layout().with(position.layout().cueBallId(), place));
    }
}
