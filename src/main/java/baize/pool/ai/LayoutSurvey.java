package baize.pool.ai;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What geometry alone says about a layout: which balls go where, and how likely a pot is. It simulates nothing. */
final class LayoutSurvey {
    static final List<Pocket> POCKETS = List.of(Pocket.values());

    /** The cosine of the thinnest cut that is tried: 83 degrees. */
    private static final double THINNEST_CUT = 0.12;

    /** What throw adds to the spread of an object ball's direction, in radians. */
    private static final double THROW_SPREAD = 0.004;

    private final PocketMap pockets;
    private final TableSpec table;
    private final double diameter;
    private final double reach;
    private final int objectBalls;
    private final int cue;
    private final double[] xs = new double[BallSet.CAPACITY];
    private final double[] ys = new double[BallSet.CAPACITY];

    LayoutSurvey(PocketMap pockets, TableSpec table, Layout layout) {
        this.pockets = pockets;
        this.table = table;
        diameter = 2 * table.ballRadius();
        objectBalls = layout.objectBalls().bits();
        cue = layout.cueBallId();
        reach = table.ball(cue).radius() + table.ballRadius();

        for (Ball ball : layout.balls()) {
            xs[ball.id()] = ball.x();
            ys[ball.id()] = ball.y();
        }
    }

    int cueBallId() {
        return cue;
    }

    /** Between the centres of the cue ball and a ball that it touches, in metres. */
    double reach() {
        return reach;
    }

    boolean hasRoomForCueBall(double x, double y) {
        return table.canRest(cue, new Point(x, y));
    }

    double x(int ball) {
        return xs[ball];
    }

    double y(int ball) {
        return ys[ball];
    }

    double distance(int ball, int other) {
        double dx = xs[ball] - xs[other];
        double dy = ys[ball] - ys[other];
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The lane of {@code ball} to {@code pocket}, as narrowed by all object balls but the bits of {@code gone}. */
    @Nullable
    Lane lane(int ball, Pocket pocket, int gone) {
        Lane open = pockets.lane(xs[ball], ys[ball], pocket);
        return open == null ? null : narrowed(ball, open, gone);
    }

    /** The lanes that {@code ball} would have on an empty table. */
    List<Lane> openLanes(int ball) {
        List<Lane> lanes = new ArrayList<>(POCKETS.size());
        for (Pocket pocket : POCKETS) {
            Lane open = pockets.lane(xs[ball], ys[ball], pocket);
            if (open != null) {
                lanes.add(open);
            }
        }
        return lanes;
    }

    /** What is left of an open lane between all object balls but the bits of {@code gone}. */
    @Nullable
    Lane narrowed(int ball, Lane lane, int gone) {
        double low = -lane.halfAngle();
        double high = lane.halfAngle();
        for (int rest = others(ball, gone); rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            double dx = xs[other] - xs[ball];
            double dy = ys[other] - ys[ball];
            double along = dx * lane.x() + dy * lane.y();
            double aside = dy * lane.x() - dx * lane.y();
            if (along > 0 && along < lane.length() + diameter / 2) {
                double room = (Math.abs(aside) - diameter) / along;
                if (aside > 0) {
                    high = Math.min(high, room);
                } else {
                    low = Math.max(low, -room);
                }
            }
        }
        if (high <= low) {
            return null;
        }
        return high - low == 2 * lane.halfAngle() ? lane : lane.between(low, high);
    }

    /** The cosine of the cut for a cue ball at (x, y); negative if it is on the wrong side. */
    double cut(int ball, Lane lane, double x, double y) {
        double dx = xs[ball] - reach * lane.x() - x;
        double dy = ys[ball] - reach * lane.y() - y;
        return (dx * lane.x() + dy * lane.y()) / Math.sqrt(dx * dx + dy * dy + Double.MIN_NORMAL);
    }

    /** The chance of the pot from (x, y), for a cue ball whose direction has a deviation of {@code spread} radians. */
    double chance(int ball, Lane lane, double x, double y, double spread, int gone) {
        double ghostX = xs[ball] - reach * lane.x();
        double ghostY = ys[ball] - reach * lane.y();
        double dx = ghostX - x;
        double dy = ghostY - y;
        double squared = dx * dx + dy * dy;
        double ahead = dx * lane.x() + dy * lane.y();
        if (ahead <= 0 || ahead * ahead < THINNEST_CUT * THINNEST_CUT * squared || !hasRoomForCueBall(ghostX, ghostY)) {
            return 0;
        }
        double clearance = clearance(x, y, ghostX, ghostY, others(ball, gone));
        if (clearance <= 0) {
            return 0;
        }
        // An error in heading is multiplied by the distance over a ball's diameter, and more so on a thin cut.
        double stray = spread * squared / (reach * ahead);
        double drops =
                NormalDistribution.within(lane.halfAngle() / Math.sqrt(stray * stray + THROW_SPREAD * THROW_SPREAD));
        return clearance > 4 * spread ? drops : drops * (1 + NormalDistribution.within(clearance / spread)) / 2;
    }

    /** Whether a cue ball at (x, y) can hit some of {@code ball} without a cushion. */
    boolean sees(double x, double y, int ball) {
        double dx = xs[ball] - x;
        double dy = ys[ball] - y;
        double scale = reach / Math.sqrt(dx * dx + dy * dy);
        for (int third = -1; third <= 1; third++) {
            double aside = 0.8 * third * scale;
            double back = (third == 0 ? 1 : 0.6) * scale;
            if (clearance(x, y, xs[ball] - back * dx - aside * dy, ys[ball] - back * dy + aside * dx, others(ball, 0))
                    > 0) {
                return true;
            }
        }
        return false;
    }

    /** The angle by which the cue ball, going from one place to another, misses the nearest of {@code balls}. */
    double clearance(double x, double y, double toX, double toY, int balls) {
        double length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y)) + Double.MIN_NORMAL;
        double ux = (toX - x) / length;
        double uy = (toY - y) / length;
        double least = 1;
        for (int rest = balls; rest != 0; rest &= rest - 1) {
            int other = Integer.numberOfTrailingZeros(rest);
            double along = (xs[other] - x) * ux + (ys[other] - y) * uy;
            double aside = (ys[other] - y) * ux - (xs[other] - x) * uy;
            if (along > length) {
                if ((along - length) * (along - length) + aside * aside < reach * reach) {
                    return 0;
                }
            } else if (along > 0 && Math.abs(aside) - reach < least * along) {
                least = (Math.abs(aside) - reach) / along;
            }
        }
        return least;
    }

    /** The object balls other than {@code ball} and the bits of {@code gone}, as bits. */
    int others(int ball, int gone) {
        return objectBalls & ~gone & ~(1 << ball);
    }
}
