package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Collisions;
import baize.pool.rules.Game;
import baize.pool.rules.Headings;
import baize.pool.rules.Layout;
import baize.pool.rules.Named;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why a ball that should have dropped stayed up. */
record MissedPot(TableSpec table, Game game, Goal goal, Layout before, Shot shot) {
    /** In radians: a shot with less of a cut than this is called straight. */
    private static final double STRAIGHT = Math.toRadians(5);

    String words(StrokeAdvice advice) {
        int first = shot.firstContact().orElseThrow();
        Route route = goal.route();
        if (goal.pot().contains(first) && route != Route.BANK) {
            return direct(first, route == null || route.isDirect(), advice).strip();
        }
        BallSet left = goal.pot().and(before.objectBalls());
        int ball = left.contains(first) ? first : left.lowest();
        String name = Named.capitalised(game.ballName(ball));
        if (shot.events().stream().noneMatch(event -> event.involves(ball))) {
            return (name + " was never hit. " + advice.onAim()).strip();
        }
        double gap = mouths().mapToDouble(mouth -> Examiner.nearestPass(shot, ball, mouth.middle()))
                .min()
                .orElseThrow();
        return (name + " came within " + Examiner.centimetres(gap) + " of the pocket. " + advice.onAim()).strip();
    }

    /** For the ball that the cue ball hit first. {@code alongTheAim} is whether the cue ball went straight there. */
    private String direct(int ball, boolean alongTheAim, StrokeAdvice advice) {
        String name = Named.capitalised(game.ballName(ball));
        List<ShotEvent> impacts = Collisions.of(shot, ball).toList();
        Optional<ShotEvent> next = impacts.stream().skip(1).findFirst();
        Point start = before.at(ball);
        Point end = shot.ballAt(ball, next.map(ShotEvent::time).orElse(shot.duration()))
                .position();
        double went = Headings.of(start, end);
        Segment mouth = mouths().min(Comparator.comparingDouble(
                        each -> Math.abs(Headings.turn(Headings.of(start, each.middle()), went))))
                .orElseThrow();
        double needed = Headings.of(start, mouth.middle());
        double error = Headings.turn(needed, went);
        double wide = start.distanceTo(mouth.middle()) * Math.sin(Math.min(Math.PI / 2, Math.abs(error)));
        if (wide <= mouth.length() / 2 - table.ballRadius()) {
            if (next.isEmpty()) {
                return name + " was on line, but stopped short. Hit harder.";
            }
            if (next.get().kind() == ShotEvent.Kind.BALL) {
                return name + " was on line, but met another ball.";
            }
        }
        String side = error > 0 ? "left" : "right";
        String missed = name + " went " + Examiner.centimetres(wide) + " " + side + " of the pocket's middle";
        if (!alongTheAim) {
            return missed + ". " + advice.onAim();
        }
        Point ghost = shot.ballAt(Ball.CUE, impacts.get(0).time()).position();
        double cut = Headings.turn(Headings.of(before.cueBall(), ghost), needed);
        String why = Math.abs(cut) < STRAIGHT ? "" : cut * error > 0 ? ": too thin" : ": too full";
        // A ball goes the opposite way to the side that it is hit on.
        return missed + why + ". Aim further " + side + ".";
    }

    private Stream<Segment> mouths() {
        return table.pockets().stream()
                .filter(pocket -> goal.pocket() == null || pocket.pocket() == goal.pocket())
                .map(PocketSpec::mouth);
    }
}
