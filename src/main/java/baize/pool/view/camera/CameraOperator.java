package baize.pool.view.camera;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.view.camera.CameraState.Preset;
import baize.shell.Lens;
import baize.shell.OrbitCamera;
import baize.shell.Viewpoint;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides who has the camera: the player's hand if it is on it, else the {@link ShotCamera} during a shot, else the player's own view. */
final class CameraOperator {
    /** The camera draws back this long before a ball leaves the table, in seconds. */
    private static final double FALL_WARNING = 0.6;

    private final OrbitCamera camera;
    private final TableSpec table;
    private final OwnView ownView;
    private Subject.Part part = Subject.Part.OWN_TURN;
    private @Nullable Plans plans;
    /** The player's own view as it last stood. */
    private Viewpoint own;
    /** Whether the camera is somewhere else. */
    private boolean away;
    /** The director's picture on show, which is left by a cut. */
    private ShotList.@Nullable Take take;

    private Hand hand = Hand.OFF;
    /** The lens of a picture that may be kept while there is nothing new to show. */
    private @Nullable Lens keptFor;

    private double pace = 1;

    /** What the player has done in this part of the play. */
    private enum Hand {
        OFF,
        CHOSE_OWN_VIEW,
        /** Moved a picture that was not their own view, which is therefore kept for their turn. */
        BORROWED
    }

    /** Every way to show one shot. */
    private record Plans(Shot shot, Lens lens, ShotList list, FollowingView following, Optional<Viewpoint> fall) {}

    CameraOperator(OrbitCamera camera, TableSpec table, OwnView ownView) {
        this.camera = camera;
        this.table = table;
        this.ownView = ownView;
        own = camera.viewpoint();
    }

    Viewpoint ownViewpoint() {
        return own;
    }

    /** The seconds of the shot that should pass in a real one. */
    double pace() {
        return pace;
    }

    boolean isTakenByHand() {
        return hand != Hand.OFF;
    }

    void choose(Preset preset) {
        ownView.choose(preset);
        hand = Hand.CHOSE_OWN_VIEW;
        keptFor = null;
    }

    /** The player has just moved the camera. */
    void movedByHand() {
        hand = away ? Hand.BORROWED : Hand.CHOSE_OWN_VIEW;
        if (!away) {
            ownView.place(camera.viewpoint());
        }
    }

    void handBack() {
        hand = Hand.OFF;
    }

    void show(Subject subject, ShotCamera style) {
        if (subject.part() != part) {
            part = subject.part();
            handBack();
        }
        pace = 1;
        if (!away) {
            own = camera.viewpoint();
        }
        if (hand == Hand.BORROWED
                || (subject instanceof Subject.Waiting && camera.lens().equals(keptFor))) {
            return;
        }
        keptFor = subject instanceof Subject.Waiting ? null : camera.lens();
        TableViews views = new TableViews(table, camera.lens());
        own = ownView.of(subject, views, own);
        if (subject instanceof Subject.Shooting shooting && hand == Hand.OFF) {
            cover(shooting, style, views);
        } else {
            goTo(own, false);
        }
    }

    private void cover(Subject.Shooting shooting, ShotCamera style, TableViews views) {
        Plans planned = plansFor(shooting.played(), views);
        double seconds = shooting.seconds();
        if (style == ShotCamera.DIRECTOR) {
            direct(shooting, planned, views);
        } else if (planned.fall.isPresent() && isBallLeaving(planned.shot, seconds)) {
            goTo(planned.fall.get(), true);
        } else if (style == ShotCamera.FOLLOW) {
            goTo(
                    shooting.hurried()
                            ? views.wholeTable(
                                    own.yaw(), planned.following.at(seconds).pitch())
                            : planned.following.at(seconds),
                    true);
        } else {
            goTo(own, false);
        }
    }

    private void direct(Subject.Shooting shooting, Plans planned, TableViews views) {
        ShotList.Take next = planned.list.at(shooting.seconds());
        if (shooting.hurried() && next.kind() != ShotList.Kind.WIDE) {
            next = new ShotList.Take(0, ShotList.Kind.WIDE, views.standing());
        }
        // A player's stroke is seen from where they aimed it.
        if (part == Subject.Part.OWN_SHOT && (next.kind() == ShotList.Kind.STROKE || shooting.seconds() < 0)) {
            goTo(own, false);
            return;
        }
        camera.glideTo(next.view());
        if (!next.equals(take)) {
            camera.arrive();
        }
        take = next;
        away = true;
        pace = shooting.hurried() ? 1 : planned.list.pace(shooting.seconds());
    }

    private void goTo(Viewpoint view, boolean awayFromOwn) {
        camera.glideTo(view);
        if (take != null) {
            camera.arrive();
        }
        take = null;
        away = awayFromOwn;
    }

    private Plans plansFor(PlayedShot played, TableViews views) {
        if (plans == null || !plans.shot.equals(played.shot()) || !plans.lens.equals(views.lens())) {
            Director director = new Director(views, played);
            plans = new Plans(
                    played.shot(),
                    views.lens(),
                    director.shotList(),
                    new FollowingView(views, played, own),
                    director.overFall(own.yaw()));
        }
        return plans;
    }

    private static boolean isBallLeaving(Shot shot, double seconds) {
        return seconds > 0 && shot.ballsAt(seconds + FALL_WARNING).stream().anyMatch(Ball::isOffTable);
    }
}
