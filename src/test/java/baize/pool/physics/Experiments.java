package baize.pool.physics;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The published experiments on pool and snooker tables, repeated under the real model. Angles are in degrees. */
final class Experiments {
    /** In m/s. The banks were played firmly, but no speed is given. */
    private static final double BANK_SPEED = 3;

    /** In metres: from a cushion's nose back to the diamonds, by the WPA's specification. */
    private static final double DIAMOND_SETBACK = 0.0937;

    private final TableSpec table;
    private final Simulator simulator;

    /** {@code setting} is the measured row, which begins with what the experimenter chose. */
    record Comparison(String setting, double measured, double simulated) {
        double error() {
            return simulated - measured;
        }
    }

    Experiments(TableSpec table) {
        this.table = table.withoutPockets();
        simulator = new Simulator(this.table, PhysicsModel.real());
    }

    static double rms(List<Comparison> comparisons) {
        return Math.sqrt(comparisons.stream()
                .mapToDouble(row -> row.error() * row.error())
                .average()
                .orElseThrow());
    }

    /** Mathavan, Jackson and Parkin 2010: the speed of a rolling ball just after a square rebound. */
    List<Comparison> rebounds() {
        return compare("rebound", 1, row -> {
            double radius = table.ballRadius();
            Ball ball = Ball.at(0, table.width() - radius, 1)
                    .withVelocity(row[0], 0)
                    .withSpin(0, row[0] / radius, 0);
            return simulator.simulate(List.of(ball)).ballAt(0, 0).speed();
        });
    }

    /** Alciatore's "throw" or Colenso's "throwColenso": how far a stunned ball, by speed and cut, throws another. */
    List<Comparison> throwAngles(String source) {
        return compare(source, 2, row -> heading(cut(row[0], row[1], 0).ballAt(1, 0)));
    }

    /** Alciatore: how far the ball leaves the line of an ordinary cue, by the tip's offset. */
    List<Comparison> squirts() {
        return compare("squirt", 1, row -> {
            Shot shot = simulator.simulate(
                    List.of(Ball.at(0, 0.3, 1)), Strike.of(2, 0).withTip(-row[0], 0));
            return heading(shot.ballAt(0, 0));
        });
    }

    /** Mathavan, Jackson and Parkin 2014: the speed of the cue ball (0) or the object ball (1) once it rolls again. */
    List<Comparison> speedsAfterCollision(int id) {
        return compare("collisions", 2 + id, row -> {
            Ball ball = cut(row[0], row[1], 1).ballAt(id, 0);
            double radius = table.ballRadius();
            return Math.hypot(5 * ball.vx() + 2 * radius * ball.wy(), 5 * ball.vy() - 2 * radius * ball.wx()) / 7;
        });
    }

    /**
     * Alciatore, TP B.28: the diamond from which a sliding ball, aimed through a diamond of the far rail, banks into the
     * near corner. The measurement is the mean of three nine-foot tables.
     */
    List<Comparison> banks() {
        return ReferenceData.measurements("banks").stream()
                .map(row -> {
                    double tooShort = row[0];
                    double tooLong = 4 * row[0];
                    while (tooLong - tooShort > 1e-9) {
                        double origin = (tooShort + tooLong) / 2;
                        if (passesCorner(origin, row[0])) {
                            tooLong = origin;
                        } else {
                            tooShort = origin;
                        }
                    }
                    return new Comparison(
                            Arrays.toString(row),
                            Arrays.stream(row).skip(1).average().orElseThrow(),
                            tooShort);
                })
                .toList();
    }

    /** The corner is moved up the table, so that the end rail is out of the way. */
    private boolean passesCorner(double origin, double aim) {
        double corner = 1;
        double diamond = table.length() / 8;
        double radius = table.ballRadius();
        double slope = (origin - aim) * diamond / (table.width() + 2 * DIAMOND_SETBACK);
        double across = BANK_SPEED / Math.hypot(1, slope);
        double y = corner + aim * diamond + slope * (DIAMOND_SETBACK + radius);
        Shot shot = simulator.simulate(
                List.of(Ball.at(0, table.width() - radius, y).withVelocity(across, -slope * across)));
        return shot.events().get(1).position().y() < corner + radius;
    }

    /** The line of centres is +x. {@code roll} is 0 for a stunned ball and 1 for a rolling one. */
    private Shot cut(double speed, double degrees, double roll) {
        double radius = table.ballRadius();
        double vx = speed * Math.cos(Math.toRadians(degrees));
        double vy = speed * Math.sin(Math.toRadians(degrees));
        return simulator.simulate(List.of(
                Ball.at(0, 0.5, 1).withVelocity(vx, vy).withSpin(-roll * vy / radius, roll * vx / radius, 0),
                Ball.at(1, 0.5 + 2 * radius, 1)));
    }

    private static double heading(Ball ball) {
        return Math.toDegrees(Math.atan2(ball.vy(), ball.vx()));
    }

    private static List<Comparison> compare(String source, int column, ToDoubleFunction<double[]> experiment) {
        return ReferenceData.measurements(source).stream()
                .map(row -> new Comparison(Arrays.toString(row), row[column], experiment.applyAsDouble(row)))
                .toList();
    }
}
