package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;

/** Plays many seeded random shots and checks each one. Run it with a model's name and a number of shots. */
public final class ShotSweep {
    private static final int CLOSE_CHECK_EVERY = 50;

    private ShotSweep() {}

    /** {@code digest} folds together every bit of every event and final place. */
    record Report(int shots, long events, int mostEvents, long digest, List<String> violations) {}

    public static void main(String[] args) {
        PhysicsModel model = args[0].equals("spin") ? PhysicsModel.spin() : PhysicsModel.classic();
        Report report = run(model, Integer.parseInt(args[1]));
        System.out.println(report);
        System.exit(report.violations().isEmpty() ? 0 : 1);
    }

    static Report run(PhysicsModel model, int shots) {
        List<String> violations = new ArrayList<>();
        long events = 0;
        int mostEvents = 0;
        long digest = 0;
        for (int seed = 0; seed < shots; seed++) {
            RandomShot random = RandomShot.of(model, seed);
            Shot shot = random.play();
            events += shot.events().size();
            mostEvents = Math.max(mostEvents, shot.events().size());
            digest = fold(digest, shot);
            try {
                Invariants.check(random.simulator(), shot);
                if (seed % CLOSE_CHECK_EVERY == 0) {
                    Invariants.checkClosely(random.simulator(), shot);
                }
            } catch (AssertionError violation) {
                violations.add("seed " + seed + ": " + violation.getMessage());
            }
        }
        return new Report(shots, events, mostEvents, digest, violations);
    }

    private static long fold(long start, Outcome outcome) {
        long digest = fold(start, outcome.duration());
        for (ShotEvent event : outcome.events()) {
            digest = fold(fold(digest, event.time()), event.speed());
        }
        for (Ball ball : outcome.balls()) {
            digest = fold(fold(digest, ball.x()), ball.y());
        }
        return digest;
    }

    private static long fold(long digest, double value) {
        return 31 * digest + Double.doubleToLongBits(value);
    }
}
