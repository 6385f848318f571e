package baize.pool.fit;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One shot as a camera saw it. {@code start} has the balls as they lay, moved clear of cushions and of each other. */
public record TrackedShot(int cueBall, List<Track> tracks, List<Ball> start) {
    /** In metres: a camera may be this wrong about a ball that touches a cushion or another ball. */
    private static final double MOST_NUDGE = 0.003;

    private static final double TOUCHING = 1e-9;
    private static final int NUDGE_ROUNDS = 2000;

    static TrackedShot of(TableSpec table, int cueBall, List<Track> tracks) {
        TrackedShot shot = new TrackedShot(cueBall, tracks, laidOut(table, tracks));
        Track cueTrack = shot.cueTrack();
        if (cueTrack.firstMoved() == cueTrack.samples().size()) {
            throw new IllegalArgumentException("ball " + cueBall + ", the cue ball, never moves");
        }
        return shot;
    }

    /** Whether any ball had to be moved from its first sample. */
    public boolean wasNudged() {
        return !start.stream()
                .map(Ball::position)
                .toList()
                .equals(tracks.stream().map(Track::start).toList());
    }

    /** Where each ball was seen, by its id, in the order of the tracks. */
    public Map<Integer, List<Point>> placesByBall() {
        Map<Integer, List<Point>> places = new LinkedHashMap<>();
        tracks.forEach(track -> places.put(
                track.ball(), track.samples().stream().map(Track.Sample::place).toList()));
        return places;
    }

    Track cueTrack() {
        return tracks.stream()
                .filter(track -> track.ball() == cueBall)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("ball " + cueBall + ", the cue ball, has no track"));
    }

    private static List<Ball> laidOut(TableSpec table, List<Track> tracks) {
        Point[] places = tracks.stream().map(Track::start).toArray(Point[]::new);
        double diameter = 2 * table.ballRadius();
        for (int i = 0; i < places.length; i++) {
            for (int j = 0; j < i; j++) {
                double overlap = diameter - places[i].distanceTo(places[j]);
                if (overlap > MOST_NUDGE) {
                    throw new IllegalArgumentException(String.format(
                            Locale.ROOT,
                            "balls %d and %d overlap by %.1f mm at their first samples",
                            tracks.get(j).ball(),
                            tracks.get(i).ball(),
                            1000 * overlap));
                }
            }
        }
        for (int round = 0; nudge(table, places); round++) {
            if (round == NUDGE_ROUNDS) {
                throw new IllegalArgumentException("there is no room for the balls at their first samples");
            }
        }
        List<Ball> balls = new ArrayList<>();
        for (Track track : tracks) {
            Point place = places[balls.size()];
            if (place.distanceTo(track.start()) > MOST_NUDGE) {
                throw new IllegalArgumentException("ball " + track.ball() + " starts in a cushion or a pocket");
            }
            balls.add(Ball.at(track.ball(), place.x(), place.y()));
        }
        return List.copyOf(balls);
    }

    /** Moves balls out of the cushions and apart, and tells whether any had to move. */
    private static boolean nudge(TableSpec table, Point[] places) {
        double radius = table.ballRadius();
        boolean moved = false;
        for (int i = 0; i < places.length; i++) {
            if (!table.canRest(places[i].x(), places[i].y())) {
                places[i] = new Point(
                        Math.max(radius, Math.min(table.width() - radius, places[i].x())),
                        Math.max(radius, Math.min(table.length() - radius, places[i].y())));
                moved = true;
            }
            for (int j = 0; j < i; j++) {
                Point one = places[i];
                Point other = places[j];
                double distance = one.distanceTo(other);
                if (distance < 2 * radius - TOUCHING / 2 && distance > 0) {
                    double share = (2 * radius + TOUCHING - distance) / (2 * distance);
                    places[i] =
                            new Point(one.x() + share * (one.x() - other.x()), one.y() + share * (one.y() - other.y()));
                    places[j] = new Point(
                            other.x() + share * (other.x() - one.x()), other.y() + share * (other.y() - one.y()));
                    moved = true;
                }
            }
        }
        return moved;
    }
}
