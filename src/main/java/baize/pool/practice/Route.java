package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import java.util.List;

/** What a drill asks about the balls' paths. A brush with the jaws of the target pocket is not a cushion here. */
enum Route {
    ANY(""),
    NO_CUSHION("the cue ball must stay off the cushions"),
    SIDE_OFF_ONE_CUSHION("the cue ball must carry side spin, and come off exactly one cushion"),
    TWO_CUSHIONS("the cue ball must come off exactly two cushions"),
    BANK("the ball must come off a cushion on its way"),
    KICK("the cue ball must come off a cushion first"),
    CURVE("the cue ball must get there without a cushion"),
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

    boolean isFollowedBy(Shot shot, int objectBall, Point mouth, double ballRadius) {
        List<ShotEvent> events = shot.events();
        List<ShotEvent> beforeContact = events.stream()
                .takeWhile(event -> event.kind() != ShotEvent.Kind.BALL)
                .toList();
        return switch (this) {
            case ANY -> true;
            case NO_CUSHION -> cushions(events, Ball.CUE, mouth) == 0;
            case SIDE_OFF_ONE_CUSHION -> cushions(events, Ball.CUE, mouth) == 1 && hasSideSpin(shot);
            case TWO_CUSHIONS -> cushions(events, Ball.CUE, mouth) == 2;
            case BANK -> cushions(events, objectBall, mouth) > 0;
            case KICK -> cushions(beforeContact, Ball.CUE, mouth) > 0;
            case CURVE -> cushions(beforeContact, Ball.CUE, mouth) == 0;
            case JUMP -> fliesOverABall(shot, ballRadius);
            case SWERVE ->
                cushions(beforeContact, Ball.CUE, mouth) == 0 && !fliesOverABall(shot, ballRadius) && curves(shot);
        };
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
        double hit = shot.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.BALL)
                .mapToDouble(ShotEvent::time)
                .findFirst()
                .orElse(shot.duration());
        return shot.statesAlongPath(Ball.CUE, 0, hit);
    }

    private static boolean hasSideSpin(Shot shot) {
        Ball struck = shot.ballAt(Ball.CUE, 0);
        return Math.abs(struck.wz()) > LEAST_SIDE_SPIN * struck.speed();
    }

    private static long cushions(List<ShotEvent> events, int ball, Point mouth) {
        return events.stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() == ball)
                .filter(event -> event.position().distanceTo(mouth) > JAWS)
                .count();
    }
}
