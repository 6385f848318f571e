package baize.pool.physics;

import java.util.List;

/** What must hold in every shot, checked through the public API and without the simulator's own contact search. */
final class Invariants {
    private static final double ROUNDING = 1e-9;

    /** In J/kg: the most that raising an impact's parting speed to its floor can add. */
    private static final double PARTING_ENERGY = 0.5 * Math.pow(SpinImpacts.LEAST_PARTING_SPEED, 2);

    /** In seconds: a cluster presses balls that its fastest ball would reach within this time. */
    private static final double CLUSTER_SECONDS = 0.003;

    /** In metres: wider than any ball. */
    private static final double FAR = 0.081;

    /** In metres: how much of a corner's tip a curved jaw leaves out. */
    private static final double ROUNDED_AWAY = 0.008;

    private final Simulator simulator;
    private final TableSpec table;
    private final boolean flight;
    private final Shot shot;

    private Invariants(Simulator simulator, Shot shot) {
        this.simulator = simulator;
        this.shot = shot;
        table = simulator.table();
        flight = simulator.model().hasFlight();
    }

    /** Checks a shot without a strike at every event, halfway to every event, and at its end. */
    static void check(Simulator simulator, Shot shot) {
        new Invariants(simulator, shot).checkEvents(0);
    }

    /** The same for a struck shot, which never holds more energy than its cue did. */
    static void check(Simulator simulator, Shot shot, Strike strike) {
        double cueEnergy = 0.5 * strike.cue().mass * strike.speed() * strike.speed();
        new Invariants(simulator, shot)
                .checkEvents(cueEnergy / simulator.table().ballMass());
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

    private void checkEvents(double cueEnergy) {
        require(!shot.isCapped(), "reached the event cap", shot.duration());
        List<ShotEvent> events = shot.events();
        double energy = energy(shot.ballsAt(0));
        double mostSpeed = Math.sqrt(2 * Math.max(energy, cueEnergy));
        double earlier = 0;
        for (int next = 0; next < events.size(); ) {
            // Events that all but coincide are judged together.
            int first = next;
            double start = events.get(first).time();
            boolean ballsOnly = true;
            do {
                checkTouching(events.get(next), mostSpeed);
                ballsOnly &= events.get(next++).kind() == ShotEvent.Kind.BALL;
            } while (next < events.size() && events.get(next).time() < start + 1e-12);
            double time = events.get(next - 1).time();
            require(start >= earlier && time <= shot.duration(), "events are out of order", time);
            List<Ball> after = shot.ballsAt(time);
            checkPlaces(shot.ballsAt((earlier + start) / 2), (earlier + start) / 2);
            checkPlaces(after, time);
            double slack = simulator.model().hasSpin() ? (next - first + (flight ? 2 : 0)) * PARTING_ENERGY : 0;
            boolean tipMayHaveHit = flight && earlier < Stroke.FOLLOW_THROUGH_SECONDS;
            double allowed = tipMayHaveHit ? Math.max(energy, cueEnergy) : energy;
            require(energy(after) <= allowed + slack + ROUNDING, "energy rose", time);
            // With flight, the slate takes a share of any impact that sends a ball down.
            if (ballsOnly && start > 0 && !flight) {
                Point before = momentum(shot.ballsAt(Math.nextDown(start)));
                require(before.distanceTo(momentum(after)) < 100 * ROUNDING, "momentum changed", time);
            }
            energy = energy(after);
            earlier = time;
        }
        checkPlaces(shot.balls(), shot.duration());
        require(simulator.outcome(shot.balls()).duration() == 0, "a ball is not at rest", shot.duration());
    }

    private void checkTouching(ShotEvent event, double mostSpeed) {
        Ball ball = shot.ballAt(event.ball(), event.time());
        double radius = radius(ball);
        boolean touching = switch (event.kind()) {
            case BALL -> {
                Ball other = shot.ballAt(event.otherBall(), event.time());
                double reach = flight ? mostSpeed * CLUSTER_SECONDS : 0;
                yield !ball.isInPlay() || !other.isInPlay() || gap(ball, other) < reach + ROUNDING;
            }
            case CUSHION ->
                ball.height() > 0 || ball.vz() > 0
                        ? !table.isClearOfRails(ball.x(), ball.y(), radius + 0.001)
                        : Math.abs(distanceToCushions(ball) - radius) < (flight ? 0.001 : ROUNDING) || !ball.isInPlay();
            case POCKET -> {
                PocketSpec pocket = table.pocket(event.pocket());
                yield pocket.gate().distanceTo(ball.x(), ball.y()) < ROUNDING || (flight && isOver(pocket, ball));
            }
            case SLATE -> ball.height() < ROUNDING;
            case OFF_TABLE ->
                ball.isOffTable()
                        && shot.fall(ball.id()).orElseThrow().ballAt(0).height() > 0;
        };
        require(touching, "an event happened at a distance", event.time());
    }

    private void checkPlaces(List<Ball> balls, double time) {
        for (int i = 0; i < balls.size(); i++) {
            Ball ball = balls.get(i);
            if (ball.isInPlay()) {
                require(hasRoom(ball), "a ball escaped or entered a rail", time);
                for (int j = 0; j < i; j++) {
                    Ball other = balls.get(j);
                    boolean near = Math.abs(ball.x() - other.x()) < FAR && Math.abs(ball.y() - other.y()) < FAR;
                    require(!near || !other.isInPlay() || gap(ball, other) >= -ROUNDING, "balls overlap", time);
                }
            }
        }
    }

    private boolean hasRoom(Ball ball) {
        double radius = radius(ball);
        if (table.canRest(ball.x(), ball.y(), radius)) {
            return ball.height() >= 0;
        }
        double aboveNose = Math.max(0, ball.height() + radius - table.noseHeight());
        double beside = distanceToCushions(ball);
        boolean clearOfNose = Math.sqrt(aboveNose * aboveNose + beside * beside) >= radius - ROUNDING;
        boolean overHole = table.pockets().stream().anyMatch(pocket -> isOver(pocket, ball));
        boolean besideKnuckle = table.knuckles().stream()
                .mapToDouble(knuckle -> knuckle.distanceTo(ball.x(), ball.y()))
                .anyMatch(distance -> distance > 0 && distance < ROUNDED_AWAY);
        boolean overCloth = besideKnuckle || table.canRest(ball.x(), ball.y(), 0);
        boolean inside = Math.abs(ball.x() - table.width() / 2) <= table.outerWidth() / 2 + ROUNDING
                && Math.abs(ball.y() - table.length() / 2) <= table.outerLength() / 2 + ROUNDING;
        boolean aloft = ball.height() > 0 || ball.vz() != 0;
        return aloft
                && inside
                && clearOfNose
                && (overCloth || overHole || ball.height() >= table.noseHeight() - ROUNDING);
    }

    private static boolean isOver(PocketSpec pocket, Ball ball) {
        double depth = pocket.pastGate(ball.x(), ball.y());
        return pocket.isBehindMouth(ball.x(), ball.y()) && depth > 0 && depth < 2 * pocket.holeRadius() + 0.01;
    }

    private double distanceToCushions(Ball ball) {
        double least = Double.POSITIVE_INFINITY;
        for (Segment cushion : table.cushions()) {
            least = Math.min(least, cushion.distanceTo(ball.x(), ball.y()));
        }
        for (Knuckle knuckle : table.knuckles()) {
            least = Math.min(least, Math.abs(knuckle.distanceTo(ball.x(), ball.y())));
        }
        return least;
    }

    private double gap(Ball one, Ball other) {
        double dx = one.x() - other.x();
        double dy = one.y() - other.y();
        double dz = one.height() + radius(one) - other.height() - radius(other);
        return Math.sqrt(dx * dx + dy * dy + dz * dz) - radius(one) - radius(other);
    }

    private double radius(Ball ball) {
        return table.ball(ball.id()).radius();
    }

    /** In joules for each kilogram of one ball's mass. */
    private double energy(List<Ball> balls) {
        double total = 0;
        for (Ball ball : balls) {
            double inertia = simulator.model().hasSpin() ? 0.4 * radius(ball) * radius(ball) : 0;
            double spin = ball.wx() * ball.wx() + ball.wy() * ball.wy() + ball.wz() * ball.wz();
            double own = 0.5 * (ball.speed() * ball.speed() + inertia * spin) + Cloth.GRAVITY * ball.height();
            total += own * table.ball(ball.id()).mass() / table.ballMass();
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
