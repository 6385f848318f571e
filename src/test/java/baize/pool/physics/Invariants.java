package baize.pool.physics;

import java.util.List;

/** What must hold in every shot, checked through the public API and without the simulator's own contact search. */
final class Invariants {
    private static final double ROUNDING = 1e-9;

    /** In J/kg: the most that raising an impact's parting speed to its floor can add. */
    private static final double PARTING_ENERGY = 0.5 * Math.pow(SpinImpacts.LEAST_PARTING_SPEED, 2);

    private final Simulator simulator;
    private final Shot shot;
    private final double radius;

    private Invariants(Simulator simulator, Shot shot) {
        this.simulator = simulator;
        this.shot = shot;
        radius = simulator.table().ballRadius();
    }

    /** Checks the shot at every event, halfway to every event, and at its end. */
    static void check(Simulator simulator, Shot shot) {
        new Invariants(simulator, shot).checkEvents();
    }

    /** Checks the places every 4 mm of the fastest ball's travel, so that no ball can pass through anything. */
    static void checkClosely(Simulator simulator, Shot shot) {
        Invariants invariants = new Invariants(simulator, shot);
        for (double time = 0; time < shot.duration(); ) {
            List<Ball> balls = shot.ballsAt(time);
            invariants.checkPlaces(balls, time);
            time += 0.004 / (0.2 + balls.stream().mapToDouble(Ball::speed).max().orElse(0));
        }
    }

    private void checkEvents() {
        require(!shot.isCapped(), "reached the event cap", shot.duration());
        List<ShotEvent> events = shot.events();
        double energy = energy(shot.ballsAt(0));
        double earlier = 0;
        for (int next = 0; next < events.size(); ) {
            // Events that all but coincide are judged together.
            int first = next;
            double start = events.get(first).time();
            boolean ballsOnly = true;
            do {
                checkTouching(events.get(next));
                ballsOnly &= events.get(next++).kind() == ShotEvent.Kind.BALL;
            } while (next < events.size() && events.get(next).time() < start + 1e-12);
            double time = events.get(next - 1).time();
            require(start >= earlier && time <= shot.duration(), "events are out of order", time);
            List<Ball> after = shot.ballsAt(time);
            checkPlaces(shot.ballsAt((earlier + start) / 2), (earlier + start) / 2);
            checkPlaces(after, time);
            double slack = simulator.model().hasSpin() ? (next - first) * PARTING_ENERGY : 0;
            require(energy(after) <= energy + slack + ROUNDING, "energy rose", time);
            if (ballsOnly && start > 0) {
                Point before = momentum(shot.ballsAt(Math.nextDown(start)));
                require(before.distanceTo(momentum(after)) < 100 * ROUNDING, "momentum changed", time);
            }
            energy = energy(after);
            earlier = time;
        }
        checkPlaces(shot.balls(), shot.duration());
        require(simulator.outcome(shot.balls()).duration() == 0, "a ball is not at rest", shot.duration());
    }

    private void checkTouching(ShotEvent event) {
        Point ball = shot.ballAt(event.ball(), event.time()).position();
        double gap = switch (event.kind()) {
            case BALL ->
                ball.distanceTo(shot.ballAt(event.otherBall(), event.time()).position()) - 2 * radius;
            case CUSHION -> event.cushion().distanceTo(ball.x(), ball.y()) - radius;
            case POCKET -> simulator.table().pocket(event.pocket()).gate().distanceTo(ball.x(), ball.y());
        };
        require(Math.abs(gap) < ROUNDING, "an event happened at a distance", event.time());
    }

    private void checkPlaces(List<Ball> balls, double time) {
        double least = 2 * radius - ROUNDING;
        for (int i = 0; i < balls.size(); i++) {
            Ball ball = balls.get(i);
            require(simulator.table().canRest(ball.x(), ball.y()), "a ball escaped", time);
            for (int j = 0; j < i && !ball.isPocketed(); j++) {
                double dx = ball.x() - balls.get(j).x();
                double dy = ball.y() - balls.get(j).y();
                require(dx * dx + dy * dy >= least * least || balls.get(j).isPocketed(), "balls overlap", time);
            }
        }
    }

    private double energy(List<Ball> balls) {
        double inertia = simulator.model().hasSpin() ? 0.4 * radius * radius : 0;
        double total = 0;
        for (Ball ball : balls) {
            double spin = ball.wx() * ball.wx() + ball.wy() * ball.wy() + ball.wz() * ball.wz();
            total += 0.5 * (ball.vx() * ball.vx() + ball.vy() * ball.vy() + inertia * spin);
        }
        return total;
    }

    private static Point momentum(List<Ball> balls) {
        return new Point(
                balls.stream().mapToDouble(Ball::vx).sum(),
                balls.stream().mapToDouble(Ball::vy).sum());
    }

    private static void require(boolean holds, String otherwise, double time) {
        if (!holds) {
            throw new AssertionError(otherwise + " at " + time + " s");
        }
    }
}
