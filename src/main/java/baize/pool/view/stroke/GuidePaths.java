package baize.pool.view.stroke;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a simulated shot that the guide shows. Each path is the ball's states along it, heights included.
 *
 * @param approach the cue ball's way to its first contact
 * @param ghost the cue ball at that contact, or where its way is cut off
 * @param objectBall the ball that it hits, or -1
 * @param cueAfter the cue ball's way from there to a second ball
 * @param cueLater its way on from that one
 * @param stop the cue ball where it stops or drops; null if the guide does not reach so far
 */
record GuidePaths(
        List<Ball> approach,
        Ball ghost,
        int objectBall,
        List<Ball> cueAfter,
        List<Ball> cueLater,
        List<Ball> objectAfter,
        @Nullable Ball stop) {
    /** In metres: a hop lower than this is drawn as rolling. */
    private static final double LOWEST_ARC = 0.01;

    /** In metres: a ball this low is on the cloth, but for rounding. */
    private static final double GROUNDED = 1e-9;

    /** A stretch of the approach: one arc, or a run along the cloth. */
    record Leg(List<Ball> states, boolean airborne) {
        /** Where it ends on the cloth; empty if it ends in the air. */
        Optional<Point> landing() {
            return Optional.of(states.get(states.size() - 1))
                    .filter(end -> end.height() <= GROUNDED)
                    .map(Ball::position);
        }
    }

    /** The approach, cut where the cue ball takes off and lands. */
    List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        int runStart = 0;
        int takeOff = 0;
        for (int i = 1; i < approach.size(); i++) {
            if (approach.get(i).height() > GROUNDED && i < approach.size() - 1) {
                continue;
            }
            List<Ball> hop = approach.subList(takeOff, i + 1);
            if (hop.stream().anyMatch(state -> state.height() > LOWEST_ARC)) {
                legs.add(new Leg(approach.subList(runStart, takeOff + 1), false));
                legs.add(new Leg(hop, true));
                runStart = i;
            }
            takeOff = i;
        }
        legs.add(new Leg(approach.subList(runStart, approach.size()), false));
        return legs;
    }

    static GuidePaths of(Shot shot, int cue, GuideReach reach) {
        int bounces = 0;
        double end = shot.duration();
        for (ShotEvent event : turningPoints(shot, cue).toList()) {
            if (event.kind() == ShotEvent.Kind.BALL) {
                return withContact(shot, cue, event, reach);
            }
            if (event.kind() == ShotEvent.Kind.CUSHION && ++bounces == reach.cushions()) {
                end = event.time();
                break;
            }
        }
        List<Ball> approach = path(shot, cue, 0, end);
        Ball last = approach.get(approach.size() - 1);
        return new GuidePaths(
                approach, last, -1, List.of(), List.of(), List.of(), end == shot.duration() ? last : null);
    }

    private static GuidePaths withContact(Shot shot, int cue, ShotEvent contact, GuideReach reach) {
        double time = contact.time();
        int object = contact.ball() == cue ? contact.otherBall() : contact.ball();
        double nextHit = eventsAfter(shot, cue, contact)
                .filter(event -> event.kind() == ShotEvent.Kind.BALL && !event.involves(object))
                .mapToDouble(ShotEvent::time)
                .findFirst()
                .orElse(shot.duration());
        List<Ball> after = path(shot, cue, time, nextHit);
        List<Ball> later = path(shot, cue, nextHit, shot.duration());
        double left = reach.cueMetres() - length(after);
        return new GuidePaths(
                shot.statesAlongPath(cue, 0, time),
                shot.ballAt(cue, time),
                object,
                shortened(after, reach.cueMetres()),
                left > 0 ? shortened(later, left) : List.of(),
                shortened(path(shot, object, time, objectEnd(shot, object, contact)), reach.objectMetres()),
                length(later) <= left ? later.get(later.size() - 1) : null);
    }

    /** A ball's events but for its landings, which do not turn it. */
    private static Stream<ShotEvent> turningPoints(Shot shot, int ball) {
        return shot.events().stream().filter(event -> event.involves(ball) && event.kind() != ShotEvent.Kind.SLATE);
    }

    private static Stream<ShotEvent> eventsAfter(Shot shot, int ball, ShotEvent contact) {
        return turningPoints(shot, ball)
                .dropWhile(event -> !event.equals(contact))
                .skip(1);
    }

    /** The time of the object ball's next collision with a ball or its second cushion, beyond which its line only confuses. */
    private static double objectEnd(Shot shot, int ball, ShotEvent contact) {
        List<ShotEvent> later = eventsAfter(shot, ball, contact).limit(2).toList();
        if (!later.isEmpty() && later.get(0).kind() == ShotEvent.Kind.BALL) {
            return later.get(0).time();
        }
        return later.size() == 2 ? later.get(1).time() : shot.duration();
    }

    private static double length(List<Ball> path) {
        return IntStream.range(1, path.size())
                .mapToDouble(
                        i -> path.get(i - 1).position().distanceTo(path.get(i).position()))
                .sum();
    }

    /** A ball that leaves the table is shown in the air where it leaves. */
    private static List<Ball> path(Shot shot, int ball, double from, double to) {
        return shot.statesAlongPath(ball, from, to).stream()
                .map(state -> state.isOffTable()
                        ? shot.fall(ball).map(fall -> fall.ballAt(fall.start())).orElse(state)
                        : state)
                .toList();
    }

    private static List<Ball> shortened(List<Ball> path, double metres) {
        double left = metres;
        for (int i = 1; i < path.size(); i++) {
            Ball from = path.get(i - 1);
            Ball to = path.get(i);
            double length = from.position().distanceTo(to.position());
            if (length > left) {
                double part = left / length;
                List<Ball> kept = new ArrayList<>(path.subList(0, i));
                kept.add(Ball.at(
                                from.id(), from.x() + part * (to.x() - from.x()), from.y() + part * (to.y() - from.y()))
                        .withHeight(Math.max(0, from.height() + part * (to.height() - from.height()))));
                return kept;
            }
            left -= length;
        }
        return path;
    }
}
