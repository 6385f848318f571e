package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Collisions;
import baize.pool.rules.Named;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What a drill asks about the balls' paths. A brush with the jaws of a pocket that a ball drops in is no cushion here. */
public enum Route implements Named {
    NO_CUSHION("the cue ball must stay off the cushions"),
    ONE_CUSHION("the cue ball must come off exactly one cushion"),
    SIDE_OFF_ONE_CUSHION("the cue ball must carry side spin, and come off exactly one cushion"),
    TWO_CUSHIONS("the cue ball must come off exactly two cushions"),
    BANK("the ball must come off a cushion on its way"),
    KICK("the cue ball must come off a cushion first"),
    TWO_CUSHION_KICK("the cue ball must come off two cushions first"),
    THREE_CUSHION_KICK("the cue ball must come off three cushions first"),
    JUMP("the cue ball must fly over a ball on its way"),
    SWERVE("the cue ball must curve there, with no jump and no cushion");

    /** In metres from the middle of a pocket's mouth. */
    private static final double JAWS = 0.15;

    /** In radians a metre: what a tip about a tenth of a radius to the side gives. */
    private static final double LEAST_SIDE_SPIN = 8;

    /** In radians: the least change of course that counts as a curve. */
    private static final double LEAST_CURVE = Math.toRadians(2);

    private final String demand;

    Route(String demand) {
        this.demand = demand;
    }

    String demand() {
        return demand;
    }

    /** Whether the cue ball runs straight along the cloth to its first ball. */
    boolean isDirect() {
        return switch (this) {
            case KICK, TWO_CUSHION_KICK, THREE_CUSHION_KICK, JUMP, SWERVE -> false;
            default -> true;
        };
    }

    /** {@code potted} is the ball that the goal asked for, if any. */
    boolean isFollowedBy(Shot shot, BallSet potted, TableSpec table) {
        List<ShotEvent> events = shot.events().stream()
                .filter(event -> !isInJaws(event, shot, table))
                .toList();
        long inAll = cushions(events, Ball.CUE);
        long first = cushions(
                events.stream()
                        .takeWhile(event -> event.kind() != ShotEvent.Kind.BALL)
                        .toList(),
                Ball.CUE);
        return switch (this) {
            case NO_CUSHION -> inAll == 0;
            case ONE_CUSHION -> inAll == 1;
            case SIDE_OFF_ONE_CUSHION -> inAll == 1 && hasSideSpin(shot);
            case TWO_CUSHIONS -> inAll == 2;
            case BANK -> IntStream.of(potted.ids()).anyMatch(ball -> cushions(events, ball) > 0);
            case KICK -> first >= 1;
            case TWO_CUSHION_KICK -> first >= 2;
            case THREE_CUSHION_KICK -> first >= 3;
            case JUMP -> fliesOverABall(shot, table.ballRadius());
            case SWERVE -> first == 0 && !fliesOverABall(shot, table.ballRadius()) && curves(shot);
        };
    }

    private static boolean isInJaws(ShotEvent event, Shot shot, TableSpec table) {
        return event.kind() == ShotEvent.Kind.CUSHION
                && shot.balls().stream()
                        .map(Ball::pocket)
                        .filter(Objects::nonNull)
                        .anyMatch(
                                pocket -> table.pocket(pocket).mouth().middle().distanceTo(event.position()) <= JAWS);
    }

    /** Whether, before its first hit, the cue ball was where it would have met another ball but for its height. */
    private static boolean fliesOverABall(Shot shot, double ballRadius) {
        List<Ball> passed = shot.ballsAt(0).stream()
                .filter(ball -> ball.id() != Ball.CUE
                        && ball.id() != shot.firstContact().orElse(Ball.CUE))
                .toList();
        return approach(shot).stream()
                .anyMatch(cue ->
                        passed.stream().anyMatch(ball -> ball.position().distanceTo(cue.position()) < 2 * ballRadius));
    }

    private static boolean curves(Shot shot) {
        List<Ball> approach = approach(shot);
        Ball start = approach.get(0);
        // The last state is already that after the hit.
        Ball end = approach.get(Math.max(0, approach.size() - 2));
        double turn = StrictMath.atan2(end.vy(), end.vx()) - StrictMath.atan2(start.vy(), start.vx());
        return Math.abs(Math.IEEEremainder(turn, 2 * Math.PI)) > LEAST_CURVE;
    }

    /** The cue ball's states up to its first hit. */
    private static List<Ball> approach(Shot shot) {
        double hit = Collisions.firstTime(ShotEvent.Kind.BALL, shot);
        return shot.statesAlongPath(Ball.CUE, 0, hit);
    }

    private static boolean hasSideSpin(Shot shot) {
        Ball struck = shot.ballAt(Ball.CUE, 0);
        return Math.abs(struck.wz()) > LEAST_SIDE_SPIN * struck.speed();
    }

    private static long cushions(List<ShotEvent> events, int ball) {
        return events.stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() == ball)
                .count();
    }
}
