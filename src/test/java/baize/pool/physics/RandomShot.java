package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A table, a layout and a strike that depend only on a seed. */
record RandomShot(Simulator simulator, List<Ball> balls, Strike strike) {
    private static final List<TableSpec> TABLES = List.of(
            TableSpec.classic(),
            TableSpec.classic(),
            TableSpec.tournament(),
            TableSpec.tournament(),
            TableSpec.tournament(TableSpec.MIN_POCKET_SIZE),
            TableSpec.tournament(TableSpec.MAX_POCKET_SIZE),
            TableSpec.tournament().withoutPockets());

    /** The tables that came with the real model: none of them may join the list above, whose shots are pinned. */
    private static final List<TableSpec> TABLES_FOR_REAL = Stream.concat(
                    TABLES.stream(),
                    Stream.of(TableSpec.sevenFoot(), TableSpec.carom(), TableSpec.snooker(), smallCueBall()))
            .toList();

    private static final Map<List<Object>, Simulator> SIMULATORS = new ConcurrentHashMap<>();

    static RandomShot of(PhysicsModel model, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<TableSpec> tables = model.hasFlight() ? TABLES_FOR_REAL : TABLES;
        TableSpec table = tables.get(random.nextInt(tables.size()));
        List<Ball> balls = Layouts.random(table, random);
        double power = random.nextDouble();
        Strike strike = Strike.of(1.2 * model.fullPowerSpeed() * power * power, heading(table, balls, random));
        if (random.nextInt(4) != 0) {
            double offset = Strike.MISCUE_LIMIT * Math.min(1, random.nextDouble(1.3));
            double turn = random.nextBoolean() ? random.nextDouble(2 * Math.PI) : random.nextInt(4) * Math.PI / 2;
            strike = strike.withTip(offset * StrictMath.cos(turn), offset * StrictMath.sin(turn));
        }
        if (random.nextInt(3) == 0) {
            strike = strike.withElevation(Math.min(Math.PI / 2, random.nextDouble(1.7)));
        }
        if (model.hasFlight()) {
            strike = strike.withCue(Cue.values()[random.nextInt(Cue.values().length)]);
        }
        Simulator simulator = SIMULATORS.computeIfAbsent(List.of(table, model), key -> new Simulator(table, model));
        return new RandomShot(simulator, balls, strike);
    }

    /** An English pub table. */
    static TableSpec smallCueBall() {
        return TableSpec.builder("pub")
                .size(0.914, 1.829)
                .balls(new BallSpec(0.0254, 0.116))
                .cueBall(new BallSpec(0.0238, 0.094))
                .pockets(Jaws.curved(0.0813, 0.02, 0.06), Jaws.curved(0.0813, 0.005, 0.06))
                .build();
    }

    Shot play() {
        return simulator.simulate(balls, strike);
    }

    /** Plays no strike, but lets a ball fall from above on some of the balls, and on a rail and a pocket. */
    Shot playWithRain(long seed) {
        RandomGenerator random = new SplittableRandom(seed).split();
        TableSpec table = simulator.table();
        List<Point> targets = new ArrayList<>();
        balls.stream().limit(random.nextInt(4)).forEach(ball -> targets.add(ball.position()));
        Segment cushion = table.cushions().get(random.nextInt(table.cushions().size()));
        targets.add(random.nextBoolean() ? cushion.from() : cushion.middle());
        List<Ball> all = new ArrayList<>(balls);
        for (Point target : targets) {
            double scatter = random.nextInt(3) * 0.025;
            double speed = random.nextInt(3) * 0.5;
            all.add(Ball.at(
                            all.size(),
                            target.x() + scatter * random.nextDouble(-1, 1),
                            target.y() + scatter * random.nextDouble(-1, 1))
                    .withHeight(0.07 * (1 + all.size() - balls.size()))
                    .withVelocity(speed * random.nextDouble(-1, 1), speed * random.nextDouble(-1, 1)));
        }
        return simulator.simulate(all);
    }

    /** Anywhere, square to the table, full at a ball, at the thinnest possible edge of one, or at any part of one. */
    private static double heading(TableSpec table, List<Ball> balls, RandomGenerator random) {
        int kind = random.nextInt(6);
        if (kind == 0 || balls.size() == 1) {
            return random.nextDouble(2 * Math.PI);
        }
        if (kind == 1) {
            return random.nextInt(8) * Math.PI / 4;
        }
        Point from = balls.get(0).position();
        Point to = balls.get(random.nextInt(1, balls.size())).position();
        double edge = StrictMath.asin(Math.min(1, 2 * table.ballRadius() / from.distanceTo(to)));
        double share = kind <= 3 ? kind - 2 : random.nextDouble(-1, 1);
        return StrictMath.atan2(to.y() - from.y(), to.x() - from.x()) + share * edge;
    }
}
