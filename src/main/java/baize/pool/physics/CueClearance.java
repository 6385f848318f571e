package baize.pool.physics;

import java.util.List;

/**
 * How far the butt of the cue must rise to pass over the rails and the balls behind the cue ball. The cue's axis runs
 * through the point where the tip touches. The simulator itself does not check this.
 */
public final class CueClearance {
    /** In metres: how far the cue is drawn back, which lengthens the line that has to be clear. */
    private static final double BACKSWING = 0.3;

    private CueClearance() {}

    /**
     * The least elevation, from 0 to π/2 radians, at which the cue touches nothing but the cue ball.
     *
     * @param balls must hold the cue ball; balls out of play are ignored
     * @param heading where the cue points, in radians anticlockwise from +x
     * @param side the tip's offset to the left, in ball radii
     * @param height the tip's offset upwards, in ball radii
     */
    public static double leastElevation(TableSpec table, List<Ball> balls, double heading, double side, double height) {
        return leastElevation(table, balls, Ball.CUE, heading, side, height);
    }

    /** The same for a cue that addresses the ball with the id {@code struck}. */
    public static double leastElevation(
            TableSpec table, List<Ball> balls, int struck, double heading, double side, double height) {
        double radius = table.ball(struck).radius();
        double backX = -StrictMath.cos(Arguments.finite("heading", heading));
        double backY = -StrictMath.sin(heading);
        Ball cueBall = cueBall(balls, struck);
        double x = cueBall.x() + Arguments.within("side", side, -1, 1) * radius * backY;
        double y = cueBall.y() - side * radius * backX;
        double lift = Arguments.within("height", height, -1, 1) * radius;

        double toRail = Math.max(radius, Math.min(exit(x, backX, table.width()), exit(y, backY, table.length())));
        double least = over(toRail, table.railHeight() - radius, cueRadius(table, toRail) - lift);
        for (Ball ball : balls) {
            double behind = (ball.x() - x) * backX + (ball.y() - y) * backY;
            double aside = (ball.x() - x) * backY - (ball.y() - y) * backX;
            double otherRadius = table.ball(ball.id()).radius();
            double reach = otherRadius + cueRadius(table, behind);
            boolean inLine = behind > 0 && behind < table.cueLength() + BACKSWING && Math.abs(aside) < reach;
            if (inLine && ball.id() != struck && ball.isInPlay()) {
                least = Math.max(
                        least, over(behind, otherRadius - radius, Math.sqrt(reach * reach - aside * aside) - lift));
            }
        }
        return Math.max(0, Math.min(Math.PI / 2, least));
    }

    /** {@code strike}, with its elevation raised if the cue would not clear. */
    public static Strike raised(TableSpec table, List<Ball> balls, Strike strike) {
        double least = leastElevation(table, balls, strike.ball(), strike.heading(), strike.side(), strike.height());
        return strike.elevation() >= least ? strike : strike.withElevation(least);
    }

    /** The angle of the line from the cue ball's centre that passes {@code margin} above the point (behind, up). */
    private static double over(double behind, double up, double margin) {
        double sine = margin / Math.sqrt(behind * behind + up * up);
        return StrictMath.atan2(up, behind) + StrictMath.asin(Math.max(-1, Math.min(1, sine)));
    }

    /** How far a line from {@code start} runs before it leaves the range from 0 to {@code size}. */
    private static double exit(double start, double direction, double size) {
        if (direction == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return ((direction > 0 ? size : 0) - start) / direction;
    }

    private static double cueRadius(TableSpec table, double fromTip) {
        double share = Math.min(1, fromTip / table.cueLength());
        return table.cueTipRadius() + share * (table.cueButtRadius() - table.cueTipRadius());
    }

    private static Ball cueBall(List<Ball> balls, int id) {
        for (Ball ball : balls) {
            if (ball.id() == id && ball.isInPlay()) {
                return ball;
            }
        }
        throw new IllegalArgumentException("the cue needs ball " + id + ", the cue ball, on the table");
    }
}
