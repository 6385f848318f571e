package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Shares of a run of seeded breaks under the real model, and the mean count of balls left within 15 cm of their start. */
record Breaks(double illegal, double wingBallDown, double leftAtRack) {
    private static final Simulator REAL = new Simulator(TableSpec.tournament(), PhysicsModel.real());
    private static final int SHOTS = 300;
    private static final double BALL_SPEED = 10;

    /** The end of the third row on the side that the cue ball comes from. It runs straight into the corner behind it. */
    private static final int WING_BALL = 6;

    static Breaks eightBall(double gap) {
        return play(new int[] {1, 2, 3, 4, 5}, 0, gap, 0);
    }

    /** From the side, with the ball of this row, counted from 0, on the foot spot. */
    static Breaks nineBall(int rowOnSpot, double gap) {
        return play(new int[] {1, 2, 3, 2, 1}, rowOnSpot, gap, 0.535);
    }

    private static Breaks play(int[] rows, int rowOnSpot, double gap, double aside) {
        RandomGenerator random = new SplittableRandom(1);
        int illegal = 0;
        int wing = 0;
        long left = 0;
        for (int shot = 0; shot < SHOTS; shot++) {
            List<Ball> balls = rack(rows, rowOnSpot, gap, random);
            Ball cueBall = Ball.at(0, 0.635 + aside + random.nextDouble(-0.02, 0.02), 0.62);
            double heading =
                    Math.atan2(balls.get(0).y() - cueBall.y(), balls.get(0).x() - cueBall.x())
                            + Math.toRadians(random.nextDouble(-0.1, 0.1));
            balls.add(0, cueBall.withVelocity(BALL_SPEED * Math.cos(heading), BALL_SPEED * Math.sin(heading)));
            Outcome outcome = REAL.outcome(balls);
            illegal += isLegal(outcome) ? 0 : 1;
            wing += outcome.ball(WING_BALL).pocket() == Pocket.FOOT_RIGHT ? 1 : 0;
            left += balls.stream()
                    .skip(1)
                    .filter(ball -> outcome.ball(ball.id()).position().distanceTo(ball.position()) < 0.15)
                    .count();
        }
        return new Breaks((double) illegal / SHOTS, (double) wing / SHOTS, (double) left / SHOTS);
    }

    /** The gaps average {@code gap}, and each ball is off its place by up to a third of that each way. */
    private static List<Ball> rack(int[] rows, int rowOnSpot, double gap, RandomGenerator random) {
        double pitch = 2 * REAL.table().ballRadius() + gap;
        Point spot = REAL.table().footSpot();
        List<Ball> balls = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int place = 0; place < rows[row]; place++) {
                balls.add(Ball.at(
                        balls.size() + 1,
                        spot.x() + (place - (rows[row] - 1) / 2.0) * pitch + gap * random.nextDouble(-1, 1) / 3,
                        spot.y() + (row - rowOnSpot) * pitch * Math.sqrt(0.75) + gap * random.nextDouble(-1, 1) / 3));
            }
        }
        return balls;
    }

    private static boolean isLegal(Outcome outcome) {
        long atRails = outcome.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() != Ball.CUE)
                .mapToInt(ShotEvent::ball)
                .distinct()
                .count();
        return atRails >= 4 || outcome.balls().stream().skip(1).anyMatch(Ball::isPocketed);
    }
}
