package baize.pool.ai;

import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where to send a ball so that it drops, and how far off it may be, from anywhere on the table. It is measured with the
 * simulator, so it holds for any model, jaw and pocket size. Two pockets are measured; the others are mirror images.
 */
final class PocketMap {
    private static final int CELLS = 12;

    // Trial aims, across the line to the pocket's gate, in metres.
    private static final double AIM_STEP = 0.003;
    private static final int AIMS_EACH_SIDE = 30;

    /** The speed at which trial balls arrive, in m/s: a firm shot. */
    private static final double ARRIVAL_SPEED = 1.1;

    /** A ball that is hit slides, and rolls on at this share of its speed. */
    static final double ROLLING_SHARE = 5.0 / 7;

    private final TableSpec table;
    private final @Nullable Grid corner;
    private final @Nullable Grid side;

    PocketMap(Simulator simulator) {
        table = simulator.table();
        boolean pocketless = table.pockets().isEmpty();
        double top = table.length() - table.ballRadius();
        corner = pocketless ? null : new Grid(simulator, Pocket.HEAD_LEFT, table.ballRadius(), top);
        side = pocketless ? null : new Grid(simulator, Pocket.SIDE_LEFT, table.length() / 2, top);
    }

    /** The directions in which a lone ball at (x, y) drops in {@code pocket}, if there are any. */
    @Nullable
    Lane lane(double x, double y, Pocket pocket) {
        Grid grid = pocket.isSide() ? side : corner;
        if (grid == null) {
            return null;
        }
        boolean flipX = pocket == Pocket.HEAD_RIGHT || pocket == Pocket.SIDE_RIGHT || pocket == Pocket.FOOT_RIGHT;
        boolean flipY =
                pocket.isSide() ? y < table.length() / 2 : pocket == Pocket.FOOT_LEFT || pocket == Pocket.FOOT_RIGHT;
        return grid.lane(flipX ? table.width() - x : x, flipY ? table.length() - y : y, flipX ? -1 : 1, flipY ? -1 : 1);
    }

    /** Nodes are spaced by squares: closely beside the pocket and its rails, where the jaws matter. */
    private static final class Grid {
        private final Point gate;
        private final double fromX;
        private final double fromY;
        private final double spanX;
        private final double spanY;
        private final double[] middles = new double[(CELLS + 1) * (CELLS + 1)];
        private final double[] halfWidths = new double[middles.length];

        Grid(Simulator simulator, Pocket pocket, double fromY, double toY) {
            TableSpec table = simulator.table();
            gate = table.pocket(pocket).gate().middle();
            fromX = table.ballRadius();
            this.fromY = fromY;
            spanX = table.width() - 2 * fromX;
            spanY = toY - fromY;
            IntStream.range(0, middles.length).parallel().forEach(node -> {
                int column = node % (CELLS + 1);
                int row = node / (CELLS + 1);
                double x = fromX + spanX * column * column / (CELLS * CELLS);
                double y = fromY + spanY * row * row / (CELLS * CELLS);
                measure(simulator, pocket, Ball.at(1, x, y), node);
            });
        }

        @Nullable
        Lane lane(double x, double y, int signX, int signY) {
            double column = CELLS * Math.sqrt(Math.max(0, x - fromX) / spanX);
            double row = CELLS * Math.sqrt(Math.max(0, y - fromY) / spanY);
            double halfWidth = blend(halfWidths, column, row);
            if (halfWidth < AIM_STEP) {
                return null;
            }
            double dx = gate.x() - x;
            double dy = gate.y() - y;
            double distance = Math.max(fromX, Math.sqrt(dx * dx + dy * dy));
            double slope = blend(middles, column, row) / distance;
            double aimX = dx - slope * dy;
            double aimY = dy + slope * dx;
            double length = Math.sqrt(aimX * aimX + aimY * aimY) + Double.MIN_NORMAL;
            return new Lane(signX * aimX / length, signY * aimY / length, halfWidth / distance, distance);
        }

        /** Finds the longest run of trial aims that drop. */
        private void measure(Simulator simulator, Pocket pocket, Ball ball, int node) {
            double dx = gate.x() - ball.x();
            double dy = gate.y() - ball.y();
            double distance = gate.distanceTo(ball.position());
            PhysicsModel model = simulator.model();
            double speed = Math.sqrt(
                            ARRIVAL_SPEED * ARRIVAL_SPEED + 2 * model.rollingDeceleration(simulator.table()) * distance)
                    / (model.hasSpin() ? ROLLING_SHARE : 1);
            int run = 0;
            for (int aim = -AIMS_EACH_SIDE; aim <= AIMS_EACH_SIDE; aim++) {
                double slope = aim * AIM_STEP / distance;
                double scale = speed / (distance * Math.sqrt(1 + slope * slope));
                Outcome roll = simulator.outcome(
                        List.of(ball.withVelocity(scale * (dx - slope * dy), scale * (dy + slope * dx))));
                boolean direct = roll.balls().get(0).pocket() == pocket
                        && roll.events().stream()
                                .allMatch(event -> gate.distanceTo(event.position()) < distance + 2 * fromX);
                run = direct ? run + 1 : 0;
                if (run * AIM_STEP / 2 > halfWidths[node]) {
                    halfWidths[node] = run * AIM_STEP / 2;
                    middles[node] = (aim - (run - 1) / 2.0) * AIM_STEP;
                }
            }
        }

        private static double blend(double[] values, double column, double row) {
            int left = Math.min(CELLS - 1, (int) column);
            int low = Math.min(CELLS - 1, (int) row);
            int node = low * (CELLS + 1) + left;
            double across = Math.min(1, column - left);
            double near = values[node] + across * (values[node + 1] - values[node]);
            double far = values[node + CELLS + 1] + across * (values[node + CELLS + 2] - values[node + CELLS + 1]);
            return near + Math.min(1, row - low) * (far - near);
        }
    }
}
