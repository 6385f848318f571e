package baize.pool.view.camera;

import static com.jme3.math.FastMath.DEG_TO_RAD;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.pool.physics.ShotEvent;
import baize.pool.view.camera.Footage.Glimpse;
import baize.pool.view.camera.ShotList.Kind;
import baize.pool.view.camera.ShotList.Take;
import baize.pool.view.table.CueStick;
import baize.shell.Viewpoint;
import com.jme3.math.LineSegment;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Plans a shot's pictures from its trajectory, as television would: the stroke from behind the cue, a close view of
 * its {@link Highlight} from before it happens, and the whole table. No take pans, and none is short.
 */
final class Director {
    // In seconds of the shot.
    static final double SHORTEST_TAKE = 1.2;

    private static final double OPENING = -CueStick.WHOLE_STROKE_SECONDS;
    /** The cue is seen to strike, and the balls to part, for this long before a cut. */
    private static final double FOLLOW_THROUGH = 0.2;

    private static final double LONGEST_LEAD = 1.1;
    private static final double SHORTEST_LEAD = 0.35;
    /** How long a close view stays after its highlight, and the stroke's after the first contact. */
    private static final double LINGER = 0.7;

    /** A shot that scatters more balls than this has no one highlight. */
    private static final int CROWD = 6;

    // Metres of cloth that a take shows round its balls.
    private static final double CLOSE_ROOM = 0.15;
    private static final double STROKE_ROOM = 0.2;

    /** In metres. */
    private static final float CLEAR_OF_THE_CUE = 0.2f;

    // In degrees, the better first: how high a camera stands, and how far off the line of its ball.
    private static final List<Integer> PITCHES = List.of(24, 32, 42, 55, 70);
    private static final List<Integer> BEHIND_THE_CUE = List.of(14, -14, 32, -32);
    private static final List<Integer> BEYOND_THE_POCKET = List.of(195, 165, 215, 145);
    private static final List<Integer> BESIDE_THE_CONTACT = List.of(40, -40, 65, -65);
    private static final List<Integer> PITCHES_OVER_A_FALL = List.of(40, 55, 70, 90);

    private final TableViews views;
    private final PlayedShot played;
    private final Footage footage;
    private final int cueBall;
    private final double contact;
    private final double end;

    Director(TableViews views, PlayedShot played) {
        this.views = views;
        this.played = played;
        footage = new Footage(views.table(), played.shot());
        cueBall = played.struck().ball();
        contact = played.shot().events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.BALL)
                .mapToDouble(ShotEvent::time)
                .findFirst()
                .orElse(0);
        end = footage.end();
    }

    ShotList shotList() {
        if (!footage.falls().isEmpty()) {
            return new ShotList(
                    List.of(new Take(
                            OPENING, Kind.WIDE, overFall(views.standing().yaw()))),
                    OptionalDouble.empty());
        }
        Highlight highlight =
                Highlight.of(views.table(), played).filter(this::isWorthACut).orElse(null);
        double cut = highlight == null ? end : cutTo(highlight);
        double parted = contact + (isScattering() ? FOLLOW_THROUGH : LINGER);
        boolean wideBetween = cut - parted >= SHORTEST_TAKE;
        List<Take> takes = new ArrayList<>();
        if (highlight == null || cut > 0) {
            takes.add(new Take(OPENING, Kind.STROKE, stroke(wideBetween ? parted : cut)));
        }
        if (wideBetween) {
            takes.add(new Take(parted, Kind.WIDE, views.standing()));
        }
        if (highlight == null) {
            return new ShotList(takes, OptionalDouble.empty());
        }
        double leave = Math.max(highlight.seconds() + LINGER, cut + SHORTEST_TAKE);
        boolean wideAfter = end - leave >= SHORTEST_TAKE;
        takes.add(close(highlight, cut, wideAfter ? leave : end));
        if (wideAfter) {
            takes.add(new Take(leave, Kind.WIDE, views.standing()));
        }
        return new ShotList(takes, isDeciding() ? OptionalDouble.of(highlight.seconds()) : OptionalDouble.empty());
    }

    /** The table and every ball that leaves it, from high enough to see past its edge. */
    Viewpoint overFall(float yaw) {
        List<Glimpse> falls = footage.falls();
        List<Vector3f> points = new ArrayList<>(views.corners());
        points.addAll(around(falls, CLOSE_ROOM));
        played.shot().balls().stream()
                .filter(Ball::isOffTable)
                .forEach(ball -> points.addAll(
                        around(footage.trace(ball.id(), 0, played.shot().duration()), 0)));
        return clearest(
                falls,
                PITCHES_OVER_A_FALL.stream().map(pitch -> views.lens().fitting(points, yaw, pitch * DEG_TO_RAD)));
    }

    private boolean isDeciding() {
        return played.after().rackOver();
    }

    private boolean isScattering() {
        return played.shot().balls().stream()
                        .filter(ball ->
                                !ball.position().equals(played.before().layout().at(ball.id())))
                        .count()
                > CROWD;
    }

    private boolean isWorthACut(Highlight highlight) {
        double cut = cutTo(highlight);
        return isDeciding() || (!isScattering() && (cut > 0 || highlight.met() == null) && end - cut >= SHORTEST_TAKE);
    }

    /** Well before the highlight, and either after the first two balls have parted or well before they meet. A shot that is too quick for either gets 0, and is seen close from its start. */
    private double cutTo(Highlight highlight) {
        double wanted = highlight.seconds() - LONGEST_LEAD;
        double parted = contact + FOLLOW_THROUGH;
        if (highlight.seconds() - parted >= SHORTEST_LEAD) {
            return Math.max(wanted, parted);
        }
        return contact - SHORTEST_LEAD >= FOLLOW_THROUGH ? Math.max(wanted, FOLLOW_THROUGH) : 0;
    }

    private Viewpoint stroke(double until) {
        List<Glimpse> seen = new ArrayList<>(footage.trace(cueBall, 0, until));
        played.shot().firstContact().ifPresent(ball -> seen.addAll(footage.trace(ball, 0, until)));
        seen.addAll(footage.pots(0, until));
        return framed(seen, STROKE_ROOM, played.struck().heading(), BEHIND_THE_CUE);
    }

    private Take close(Highlight highlight, double cut, double leave) {
        Integer met = highlight.met();
        double until = highlight.seconds() + (met == null ? FOLLOW_THROUGH : LINGER);
        List<Glimpse> seen = new ArrayList<>(footage.trace(highlight.ball(), cut, until));
        if (met != null) {
            seen.addAll(footage.trace(met, cut, until));
        } else if (cut < contact) {
            seen.addAll(footage.trace(cueBall, cut > 0 ? contact : 0, contact));
        }
        seen.addAll(footage.pots(cut, leave));
        Ball arriving = played.shot().ballAt(highlight.ball(), Math.nextDown(highlight.seconds()));
        double heading = Math.atan2(arriving.vy(), arriving.vx());
        double start = cut > 0 ? cut : OPENING;
        return met == null
                ? new Take(start, Kind.POCKET, framed(seen, CLOSE_ROOM, heading, BEYOND_THE_POCKET))
                : new Take(start, Kind.CONTACT, framed(seen, CLOSE_ROOM, heading, BESIDE_THE_CONTACT));
    }

    private Viewpoint framed(List<Glimpse> seen, double room, double heading, List<Integer> sides) {
        List<Vector3f> points = around(seen, room);
        return clearest(
                seen,
                PITCHES.stream()
                        .flatMap(pitch -> sides.stream()
                                .map(side -> views.lens()
                                        .fitting(
                                                points,
                                                TableViews.looking(heading) + side * DEG_TO_RAD,
                                                pitch * DEG_TO_RAD))));
    }

    /** Of the views that are clear of the cue, the first that hides nothing, or else the one that hides least. */
    private Viewpoint clearest(List<Glimpse> seen, Stream<Viewpoint> candidates) {
        LineSegment cue = views.cue(played.before().layout().at(cueBall), played.struck());
        Viewpoint best = views.overhead();
        long least = Long.MAX_VALUE;
        for (Iterator<Viewpoint> each = candidates.iterator(); least > 0 && each.hasNext(); ) {
            Viewpoint view = each.next();
            Vector3f eye = view.eye();
            long hidden = cue.distance(eye) < CLEAR_OF_THE_CUE
                    ? Long.MAX_VALUE
                    : seen.stream()
                            .filter(glimpse -> footage.isHidden(glimpse, eye))
                            .count();
            if (hidden < least) {
                best = view;
                least = hidden;
            }
        }
        return best;
    }

    private List<Vector3f> around(List<Glimpse> seen, double room) {
        return views.around(seen.stream().map(Glimpse::centre).distinct().toList(), room);
    }
}
