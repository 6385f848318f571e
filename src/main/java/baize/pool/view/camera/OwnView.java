package baize.pool.view.camera;

import static com.jme3.math.FastMath.DEG_TO_RAD;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.view.camera.CameraState.Preset;
import baize.shell.Viewpoint;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The player's own view: a preset, or wherever they put the camera. It gives way, for as long as it must, to show
 * the cue ball, its target and a hint, except just after the player has moved it.
 */
final class OwnView {
    private static final float STANDING_BACK_PITCH = 32 * DEG_TO_RAD;
    private static final float LOWEST_FITTED_PITCH = 15 * DEG_TO_RAD;

    private Preset preset = Preset.TABLE;
    /** Where the player put the camera. */
    private @Nullable Viewpoint placed;
    /** What was last asked for; null when the player has just moved the camera, and so has chosen what to see. */
    private @Nullable List<Point> asked;

    private @Nullable Point lastTarget;
    private final List<Point> keptInView = new ArrayList<>();

    Preset preset() {
        return preset;
    }

    void choose(Preset chosen) {
        preset = chosen;
    }

    void place(Viewpoint viewpoint) {
        preset = Preset.FREE;
        placed = viewpoint;
        asked = null;
        keptInView.clear();
    }

    /** {@code last} is this view as it stood a frame ago. */
    Viewpoint of(Subject subject, TableViews views, Viewpoint last) {
        return switch (preset) {
            case TABLE -> views.standing();
            case OVERHEAD -> views.overhead();
            case HALL -> views.hall();
            case FITTED -> views.wholeTable(last.yaw(), Math.max(last.pitch(), LOWEST_FITTED_PITCH));
            case CUE -> downTheCue(subject, views).orElseGet(() -> views.wholeTable(last.yaw(), STANDING_BACK_PITCH));
            case FREE -> free(subject, views, Objects.requireNonNullElse(placed, last));
        };
    }

    private static Optional<Viewpoint> downTheCue(Subject subject, TableViews views) {
        if (subject instanceof Subject.Shooting shot && shot.part() != Subject.Part.COMPUTER) {
            Strike strike = shot.played().struck();
            return Optional.of(views.downTheCue(shot.played().before().layout().at(strike.ball()), strike));
        }
        if (!(subject instanceof Subject.Aiming aim)) {
            return Optional.empty();
        }
        Viewpoint view = views.downTheCue(aim.cueBall(), aim.strike());
        if (!aim.hint().isEmpty()) {
            return Optional.of(showing(places(aim), views, view));
        }
        Point target = aim.target();
        return Optional.of(
                target != null && isCovered(target, views, view)
                        ? views.lens().backedOff(view, views.ballsAt(List.of(target)))
                        : view);
    }

    private Viewpoint free(Subject subject, TableViews views, Viewpoint chosen) {
        if (subject instanceof Subject.Aiming aim) {
            notice(places(aim), aim.target(), views, chosen);
        } else if (subject instanceof Subject.Surveying survey) {
            notice(survey.places(), null, views, chosen);
        }
        return showing(keptInView, views, chosen);
    }

    /** A target stays in view until the turn ends, or the picture would swim under a pointer that aims. */
    private void notice(List<Point> places, @Nullable Point target, TableViews views, Viewpoint chosen) {
        if (asked != null) {
            boolean changed = !places.equals(asked);
            if (changed) {
                keptInView.clear();
                keptInView.addAll(places);
            }
            if (target != null
                    && (changed
                            || (!target.equals(lastTarget)
                                    && isCovered(target, views, showing(keptInView, views, chosen))))) {
                keptInView.add(target);
            }
        }
        asked = places;
        lastTarget = target;
    }

    private static List<Point> places(Subject.Aiming aim) {
        return Stream.concat(Stream.of(aim.cueBall()), aim.hint().stream()).toList();
    }

    private static boolean isCovered(Point ball, TableViews views, Viewpoint view) {
        List<Vector3f> box = views.ballsAt(List.of(ball));
        return !views.lens().shows(view, box)
                && box.stream().anyMatch(corner -> views.lens().isInWindow(view, corner));
    }

    /** The view itself if it shows the places; else one from the same side, and no nearer, that does. */
    private static Viewpoint showing(List<Point> places, TableViews views, Viewpoint view) {
        List<Vector3f> points = views.ballsAt(places);
        if (views.lens().shows(view, points)) {
            return view;
        }
        Viewpoint fitted = views.lens().fitting(points, view.yaw(), Math.max(view.pitch(), STANDING_BACK_PITCH));
        return fitted.at(fitted.target(), Math.max(fitted.distance(), view.distance()));
    }
}
