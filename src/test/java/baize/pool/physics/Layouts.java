package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Arrangements of balls for tests, many of them chosen to be awkward. */
final class Layouts {
    private final TableSpec table;
    private final RandomGenerator random;
    private final double radius;
    private final List<Ball> balls = new ArrayList<>();

    private Layouts(TableSpec table, RandomGenerator random) {
        this.table = table;
        this.random = random;
        radius = table.ballRadius();
    }

    /** The cue ball on the head spot, and fifteen balls {@code gap} apart. */
    static List<Ball> rack(TableSpec table, double gap) {
        List<Ball> balls = new ArrayList<>(List.of(Ball.at(0, table.headSpot().x(), table.headString())));
        double pitch = 2 * table.ballRadius() + gap;
        for (int row = 0; row < 5; row++) {
            for (int place = 0; place <= row; place++) {
                balls.add(Ball.at(
                        balls.size(),
                        table.footSpot().x() + (place - row / 2.0) * pitch,
                        table.footSpot().y() + row * pitch * Math.sqrt(0.75)));
            }
        }
        return balls;
    }

    /** A rack, or up to sixteen balls that are loose, frozen to cushions, frozen to each other or in the jaws. */
    static List<Ball> random(TableSpec table, RandomGenerator random) {
        if (random.nextInt(8) == 0) {
            return rack(table, random.nextBoolean() ? 0 : random.nextDouble(3e-4));
        }
        return new Layouts(table, random).scatter(random.nextInt(1, 17), random.nextInt(3) * 0.45);
    }

    private List<Ball> scatter(int count, double awkwardShare) {
        while (balls.size() < count) {
            Point place = random.nextDouble() < awkwardShare
                    ? awkwardPlace()
                    : new Point(random.nextDouble(table.width()), random.nextDouble(table.length()));
            if (table.canRest(place.x(), place.y())
                    && balls.stream().allMatch(ball -> ball.position().distanceTo(place) > 2 * radius - 1e-13)) {
                balls.add(Ball.at(balls.size(), place.x(), place.y()));
            }
        }
        return balls;
    }

    private Point awkwardPlace() {
        int kind = random.nextInt(5);
        if (kind == 0 && !table.pockets().isEmpty()) {
            Point mouth = pick(table.pockets()).mouth().middle();
            return new Point(mouth.x() + random.nextDouble(-0.05, 0.05), mouth.y() + random.nextDouble(-0.05, 0.05));
        }
        if (kind <= 1 || balls.isEmpty()) {
            Segment cushion = pick(table.cushions());
            double dx = cushion.to().x() - cushion.from().x();
            double dy = cushion.to().y() - cushion.from().y();
            double along = random.nextDouble();
            double out = radius / cushion.length();
            return new Point(
                    cushion.from().x() + along * dx - out * dy, cushion.from().y() + along * dy + out * dx);
        }
        Ball neighbour = pick(balls);
        double angle = kind == 2 ? random.nextDouble(2 * Math.PI) : random.nextInt(12) * Math.PI / 6;
        return new Point(
                neighbour.x() + 2 * radius * StrictMath.cos(angle), neighbour.y() + 2 * radius * StrictMath.sin(angle));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
