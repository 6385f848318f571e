package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a drill's shot has to do: hit the 1 first, pot {@code ball} by a route, and perhaps stop in a zone. */
record Goal(int ball, Pocket pocket, Route route, @Nullable Zone zone) {
    private static final int FIRST_BALL = 1;

    // Points for attempts that fall short.
    private static final int CONTACT = 10;
    private static final int POT = 30;
    private static final int NEAR_MISS = 60;

    /** In metres. A pot that misses the zone by more earns nothing for position. */
    private static final double FAR_MISS = 0.5;

    /** {@code advice} follows the feedback where it would help. */
    Attempt score(TableSpec table, Shot shot, String advice) {
        if (shot.balls().stream().anyMatch(Ball::isOffTable)) {
            return new Attempt(0, "A ball left the table. Use less power.");
        }
        int first = shot.firstContact().orElse(Ball.CUE);
        if (first != FIRST_BALL) {
            String hit =
                    first == Ball.CUE ? "The cue ball hit nothing. " : "The cue ball hit the " + first + " first. ";
            return new Attempt(0, hit + advice);
        }
        if (shot.ball(Ball.CUE).isPocketed()) {
            return new Attempt(0, "The cue ball went down. " + advice);
        }
        Pocket dropped = shot.ball(ball).pocket();
        if (dropped != pocket) {
            String miss = dropped == null ? " stayed up. " : " dropped in the wrong pocket. ";
            return new Attempt(CONTACT, "The " + ball + miss + (zone == null ? advice : "Make the pot first."));
        }
        if (!route.isFollowedBy(shot, ball, table.pocket(pocket).mouth().middle(), table.ballRadius())) {
            return new Attempt(POT, "Potted, but " + route.demand() + ". " + advice);
        }
        return zone == null ? new Attempt(Attempt.PERFECT, "Potted, just as asked.") : position(zone, shot, advice);
    }

    private static Attempt position(Zone zone, Shot shot, String advice) {
        double miss = zone.missedBy(shot.ball(Ball.CUE).position());
        if (miss <= 0) {
            // The inner quarter of the circle is as good as its centre.
            double closeness = Math.min(1, -miss / (0.75 * zone.radius()));
            return new Attempt(
                    Attempt.PASS + (int) (closeness * (Attempt.PERFECT - Attempt.PASS)),
                    closeness == 1
                            ? "Potted, with perfect position."
                            : "Potted, and " + centimetres(miss + zone.radius()) + " from the middle of the circle.");
        }
        int points = POT + (int) ((NEAR_MISS - POT) * Math.max(0, 1 - miss / FAR_MISS));
        String where = crossed(zone, shot) ? " past the circle. " : " from the circle. ";
        return new Attempt(points, "Potted, but the cue ball stopped " + centimetres(miss) + where + advice);
    }

    /** Whether the cue ball went through the zone after its first impact. */
    private static boolean crossed(Zone zone, Shot shot) {
        List<Point> path = shot.path(Ball.CUE, shot.events().get(0).time(), shot.duration());
        for (int i = 1; i < path.size(); i++) {
            Segment leg = new Segment(path.get(i - 1), path.get(i));
            if (leg.distanceTo(zone.centre().x(), zone.centre().y()) <= zone.radius()) {
                return true;
            }
        }
        return false;
    }

    private static String centimetres(double metres) {
        return Math.max(1, Math.round(100 * metres)) + " cm";
    }
}
