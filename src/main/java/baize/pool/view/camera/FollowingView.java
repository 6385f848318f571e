package baize.pool.view.camera;

import static com.jme3.math.FastMath.DEG_TO_RAD;

import baize.pool.match.PlayedShot;
import baize.shell.Viewpoint;
import com.jme3.math.Vector3f;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Travels with the cue ball and the first ball that it hits, and takes in every pot. It never turns, and looks ahead in the trajectory, so it
 * draws back before a fast ball instead of chasing it.
 *
 * <p>Each moment is an average of framings that all hold the balls at that moment. Since they share a direction, the
 * average holds them too.
 */
final class FollowingView {
    // In seconds of the shot.
    private static final double STEP = 0.1;
    private static final double REACH = 0.9;
    private static final double SETTING_OFF = 0.5;

    /** Metres of cloth round the balls. */
    private static final double ROOM = 0.3;

    private static final float LOWEST_PITCH = 32 * DEG_TO_RAD;

    private final TableViews views;
    private final PlayedShot played;
    private final Footage footage;
    private final Viewpoint start;
    /** By step. They are made as the shot runs, since all at once would stall the stroke. */
    private final Map<Integer, Viewpoint> framings = new HashMap<>();

    FollowingView(TableViews views, PlayedShot played, Viewpoint start) {
        this.views = views;
        this.played = played;
        this.start = start;
        footage = new Footage(views.table(), played.shot());
    }

    Viewpoint at(double seconds) {
        if (seconds <= 0) {
            return start;
        }
        Vector3f target = new Vector3f();
        float distance = 0;
        float total = 0;
        for (int step = (int) Math.ceil((seconds - REACH) / STEP); step * STEP < seconds + REACH; step++) {
            float weight = eased(1 - Math.abs(step * STEP - seconds) / REACH);
            Viewpoint framing = framings.computeIfAbsent(Math.max(0, step), this::framing);
            target.addLocal(framing.target().mult(weight));
            distance += framing.distance() * weight;
            total += weight;
        }
        return start.towards(
                new Viewpoint(target.divideLocal(total), start.yaw(), pitch(), distance / total),
                eased(seconds / SETTING_OFF));
    }

    float pitch() {
        return Math.max(start.pitch(), LOWEST_PITCH);
    }

    private Viewpoint framing(int step) {
        double seconds = step * STEP;
        Stream<Footage.Glimpse> followed = IntStream.concat(
                        IntStream.of(played.struck().ball()), played.shot().firstContact().stream())
                .mapToObj(ball -> footage.trace(ball, seconds - REACH, seconds + REACH))
                .flatMap(List::stream);
        List<Vector3f> centres = Stream.concat(followed, footage.pots(seconds - REACH, seconds + REACH).stream())
                .map(Footage.Glimpse::centre)
                .distinct()
                .toList();
        return centres.isEmpty()
                ? views.wholeTable(start.yaw(), pitch())
                : views.lens().fitting(views.around(centres, ROOM), start.yaw(), pitch());
    }

    /** From 0 to 1, starting and ending at rest. */
    private static float eased(double part) {
        return (float) (1 - Math.cos(Math.PI * Math.min(1, part))) / 2;
    }
}
