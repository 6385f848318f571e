package baize.pool.games;

import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;

/**
 * What a carom position is worth to the player at the table. The weights follow regressions of the champion's chance of
 * scoring on the balls' distances from each other and from the corners.
 */
final class CaromTactics {
    static final double POINT_WORTH = 0.1;

    /** The break is a known carom, though no easy one. */
    static final double BREAK_WORTH = 0.62;

    /** With pool's stroke error the champion would average ten times what the best people do at three-cushion. */
    static final double THREE_CUSHION_MISJUDGEMENT = 2.3;

    /** In metres: from so near a ball the cue would hit twice, so the cue ball can only graze it or go away. */
    private static final double CRAMPED_GAP = 0.02;

    private static final double CRAMPED = 0.25;

    /** What it costs that the next stroke must drive a ball out of the corner. */
    private static final double CORNERED_COST = 0.08;

    private final TableSpec table = Table.CAROM.spec();
    private final Point cue;
    private final Point near;
    private final Point far;

    CaromTactics(Layout layout) {
        cue = layout.cueBall();
        int[] balls = layout.objectBalls().ids();
        boolean firstIsNearer = cue.distanceTo(layout.at(balls[0])) < cue.distanceTo(layout.at(balls[1]));
        near = layout.at(balls[firstIsNearer ? 0 : 1]);
        far = layout.at(balls[firstIsNearer ? 1 : 0]);
    }

    /** For three-cushion: a first ball close by, and a second in a corner, where it is a big target. */
    double roundTheTable() {
        return unlessCramped(0.25
                + 0.28 * closeness(cue.distanceTo(near), 0.4)
                + 0.15 * closeness(near.distanceTo(far), 1)
                + 0.25 * closeness(toCorner(far), 0.15));
    }

    /** For the games of series: all three balls together, and best at the end of the table, where they stay so. */
    double gathered(boolean cornered) {
        return unlessCramped(0.45
                + 0.17 * closeness(near.distanceTo(far), 0.7)
                + 0.13 * closeness(cue.distanceTo(near), 0.6)
                + 0.05 * closeness(toCorner(far), 1)
                - (cornered ? CORNERED_COST : 0));
    }

    private double unlessCramped(double worth) {
        return cue.distanceTo(near) < 2 * table.ballRadius() + CRAMPED_GAP ? CRAMPED : worth;
    }

    private double toCorner(Point ball) {
        return ball.distanceTo(new Point(
                ball.x() < table.width() / 2 ? 0 : table.width(), ball.y() < table.length() / 2 ? 0 : table.length()));
    }

    /** From 1 at no distance, falling by a factor of e in each {@code range} metres. */
    private static double closeness(double distance, double range) {
        return StrictMath.exp(-distance / range);
    }
}
