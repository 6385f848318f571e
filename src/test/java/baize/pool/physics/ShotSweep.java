package baize.pool.physics;

import baize.pool.physics.ShotEvent.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plays many seeded random shots and checks each one. Run it with a model's name, a number of shots and perhaps a first seed. */
public final class ShotSweep {
    private static final int CLOSE_CHECK_EVERY = 50;
    private static final int RAIN_EVERY = 49;

    private ShotSweep() {}

    /** {@code airborne} to {@code perched} count shots. {@code digest} is a {@link ShotDigest}. */
    record Report(
            int shots,
            int airborne,
            int clustered,
            int offTable,
            int perched,
            long events,
            int mostEvents,
            long digest,
            List<String> violations) {}

    public static void main(String[] args) {
        PhysicsModel model = switch (args[0]) {
            case "classic" -> PhysicsModel.classic();
            case "spin" -> PhysicsModel.spin();
            case "real" -> PhysicsModel.real();
            default -> throw new IllegalArgumentException("no model is called " + args[0]);
        };
        Report report = run(model, args.length > 2 ? Integer.parseInt(args[2]) : 0, Integer.parseInt(args[1]));
        System.out.println(report);
        System.exit(report.violations().isEmpty() ? 0 : 1);
    }

    static Report run(PhysicsModel model, int firstSeed, int shots) {
        List<String> violations = new ArrayList<>();
        ShotDigest digest = new ShotDigest();
        long events = 0;
        int mostEvents = 0;
        int airborne = 0;
        int clustered = 0;
        int offTable = 0;
        int perched = 0;
        for (int seed = firstSeed; seed < firstSeed + shots; seed++) {
            RandomShot random = RandomShot.of(model, seed);
            boolean rain = model.hasFlight() && seed % RAIN_EVERY == 1;
            Shot shot = rain ? random.playWithRain(seed) : random.play();
            events += shot.events().size();
            mostEvents = Math.max(mostEvents, shot.events().size());
            airborne += has(shot, Kind.SLATE) || has(shot, Kind.OFF_TABLE) ? 1 : 0;
            clustered += hasImpactOfManyBalls(shot) ? 1 : 0;
            offTable += has(shot, Kind.OFF_TABLE) ? 1 : 0;
            perched += endsOnOtherBalls(random.simulator().table(), shot) ? 1 : 0;
            digest.add(shot);
            try {
                Invariants.check(random.simulator(), shot, rain ? Strike.of(0, 0) : random.strike());
                if (seed % CLOSE_CHECK_EVERY == 0) {
                    Invariants.checkClosely(random.simulator(), shot);
                }
            } catch (AssertionError violation) {
                violations.add("seed " + seed + ": " + violation.getMessage());
            }
        }
        return new Report(
                shots, airborne, clustered, offTable, perched, events, mostEvents, digest.value(), violations);
    }

    private static boolean has(Outcome outcome, Kind kind) {
        return outcome.events().stream().anyMatch(event -> event.kind() == kind);
    }

    private static boolean endsOnOtherBalls(TableSpec table, Outcome outcome) {
        return outcome.balls().stream()
                .anyMatch(ball -> ball.isOffTable() && table.isClearOfRails(ball.x(), ball.y(), 0));
    }

    private static boolean hasImpactOfManyBalls(Outcome outcome) {
        double[] times = outcome.events().stream()
                .filter(event -> event.kind() == Kind.BALL)
                .mapToDouble(ShotEvent::time)
                .toArray();
        return IntStream.range(1, times.length).anyMatch(i -> times[i] == times[i - 1]);
    }
}
