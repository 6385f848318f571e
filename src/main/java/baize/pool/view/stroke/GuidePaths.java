package baize.pool.view.stroke;

import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of a simulated shot that the guide shows.
 *
 * @param approach the cue ball's way to its first contact
 * @param ghost where the cue ball is at that contact, or where its way is cut off
 * @param objectBall the ball that it hits, or -1
 */
record GuidePaths(List<Point> approach, Point ghost, int objectBall, List<Point> cueAfter, List<Point> objectAfter) {
    /** Cuts the approach at its {@code cushions}-th cushion, and the paths after the contact at {@code metres}. */
    static GuidePaths of(Shot shot, int cue, int cushions, double metres) {
        int bounces = 0;
        double end = shot.duration();
        for (ShotEvent event : shot.events()) {
            double time = event.time();
            if (event.kind() == ShotEvent.Kind.BALL) {
                int object = event.ball() == cue ? event.otherBall() : event.ball();
                return new GuidePaths(
                        shot.path(cue, 0, time),
                        shot.ballAt(cue, time).position(),
                        object,
                        after(shot, cue, event, metres),
                        after(shot, object, event, metres));
            }
            if (event.pocket() != null || ++bounces == cushions) {
                end = time;
                break;
            }
        }
        return new GuidePaths(shot.path(cue, 0, end), shot.ballAt(cue, end).position(), -1, List.of(), List.of());
    }

    /** A ball's path from the contact to its next collision with a ball or its second cushion, beyond which lines only confuse. */
    private static List<Point> after(Shot shot, int ball, ShotEvent contact, double metres) {
        List<ShotEvent> later = shot.events().stream()
                .skip(shot.events().indexOf(contact) + 1L)
                .filter(event -> event.involves(ball))
                .limit(2)
                .toList();
        double end = shot.duration();
        if (later.size() == 2 || (later.size() == 1 && later.get(0).kind() == ShotEvent.Kind.BALL)) {
            end = later.get(later.get(0).kind() == ShotEvent.Kind.BALL ? 0 : 1).time();
        }
        return shortened(shot.path(ball, contact.time(), end), metres);
    }

    private static List<Point> shortened(List<Point> path, double metres) {
        double left = metres;
        for (int i = 1; i < path.size(); i++) {
            Point from = path.get(i - 1);
            Point to = path.get(i);
            double length = from.distanceTo(to);
            if (length > left) {
                List<Point> kept = new ArrayList<>(path.subList(0, i));
                kept.add(new Point(
                        from.x() + (to.x() - from.x()) * left / length,
                        from.y() + (to.y() - from.y()) * left / length));
                return kept;
            }
            left -= length;
        }
        return path;
    }
}
