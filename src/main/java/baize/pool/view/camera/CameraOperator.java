package baize.pool.view.camera;

import baize.pool.physics.TableSpec;
import baize.pool.view.camera.CameraState.Preset;
import baize.pool.view.camera.ShotList.Kind;
import baize.pool.view.camera.ShotList.Take;
import baize.shell.OrbitCamera;
import baize.shell.Viewpoint;
import com.jme3.math.FastMath;
import org.jspecify.annotations.Nullable;

/** Decides who has the camera: the player's hand if it is on it, else the {@link ShotCamera} during a shot, else the player's own view. */
final class CameraOperator {
    /** A turn through more than this is a cut, since a swing would be dizzying. */
    private static final float WIDEST_SWING = 60 * FastMath.DEG_TO_RAD;

    /** In metres: eyes nearer together than this see the same picture. */
    private static final float SAME_PLACE = 0.05f;

    private final OrbitCamera camera;
    private final TableSpec table;
    private final OwnView ownView;
    private Subject.Part part = Subject.Part.OWN_TURN;
    private @Nullable Coverage coverage;
    /** The player's own view as it last stood. */
    private Viewpoint own;
    /** Whether the camera is somewhere else. */
    private boolean away;
    /** The director's picture on show, which is left by a cut. */
    private @Nullable Take take;

    private double secondsSinceCut = Double.POSITIVE_INFINITY;
    private Hand hand = Hand.OFF;
    private double pace = 1;

    /** What the player has done in this part of the play. */
    private enum Hand {
        OFF,
        CHOSE_OWN_VIEW,
        /** Moved a picture that was not their own view, which is therefore kept for their turn. */
        BORROWED
    }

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
    }

    /** The player has just moved the camera. */
    void movedByHand() {
        hand = away ? Hand.BORROWED : Hand.CHOSE_OWN_VIEW;
        if (!away) {
            ownView.place(camera.viewpoint());
        }
    }

    /** Sets the player's own view, by a cut. */
    void jumpTo(Viewpoint viewpoint) {
        goTo(viewpoint, false);
        cut();
        movedByHand();
    }

    void handBack() {
        hand = Hand.OFF;
    }

    /** Call once a frame. */
    void show(Subject subject, ShotCamera style, float tpf) {
        secondsSinceCut += tpf;
        if (subject.part() != part) {
            part = subject.part();
            handBack();
        }
        pace = 1;
        if (!away) {
            own = camera.viewpoint();
        }
        if (hand == Hand.BORROWED || subject instanceof Subject.Handling) {
            return;
        }
        TableViews views = new TableViews(table, camera.lens());
        own = ownView.of(subject, views, own);
        if (hand == Hand.OFF && subject instanceof Subject.Shooting shooting) {
            cover(shooting, style, views);
        } else if (hand == Hand.OFF && subject instanceof Subject.Waiting && style == ShotCamera.DIRECTOR) {
            cutTo(wide(views));
        } else {
            goTo(own, false);
        }
    }

    private void cover(Subject.Shooting shooting, ShotCamera style, TableViews views) {
        if (coverage == null || !coverage.isOf(shooting.played(), views)) {
            coverage = new Coverage(views, shooting.played(), own);
        }
        double seconds = shooting.seconds();
        if (style == ShotCamera.DIRECTOR) {
            direct(shooting, coverage.shotList(), views);
        } else if (coverage.isBallLeaving(seconds)) {
            goTo(coverage.overFall(), true);
        } else if (style == ShotCamera.FOLLOW) {
            FollowingView following = coverage.following();
            goTo(shooting.hurried() ? views.wholeTable(own.yaw(), following.pitch()) : following.at(seconds), true);
        } else {
            goTo(own, false);
        }
    }

    private void direct(Subject.Shooting shooting, ShotList list, TableViews views) {
        Take next = list.at(shooting.seconds());
        boolean stroking = shooting.seconds() < 0;
        if (shooting.hurried()) {
            cutTo(next.kind() == Kind.WIDE ? next : wide(views));
        } else if (part == Subject.Part.OWN_SHOT && (stroking || next.kind() == Kind.STROKE)) {
            // A player's stroke is seen from where they aimed it.
            goTo(own, false);
        } else if (part == Subject.Part.COMPUTER
                && stroking
                && isAnother(next)
                && secondsSinceCut < Director.SHORTEST_TAKE) {
            // A computer that thinks fast waits until the viewer has seen how the balls lie.
            pace = 0;
        } else {
            cutTo(next);
            pace = list.pace(shooting.seconds());
        }
    }

    /** The same take moves a little when a panel comes or goes, and glides there. */
    private boolean isAnother(Take next) {
        return take == null
                || take.kind() != next.kind()
                || take.view().turnTo(next.view()) != 0
                || take.view().pitch() != next.view().pitch();
    }

    private void cutTo(Take next) {
        camera.glideTo(next.view());
        if (isAnother(next)) {
            cut();
        }
        take = next;
        away = true;
    }

    private void goTo(Viewpoint view, boolean awayFromOwn) {
        boolean swings = Math.abs(camera.viewpoint().turnTo(view)) > WIDEST_SWING;
        camera.glideTo(view);
        if (take != null || swings) {
            cut();
        }
        take = null;
        away = awayFromOwn;
    }

    private void cut() {
        if (camera.metresToGo() > SAME_PLACE) {
            secondsSinceCut = 0;
        }
        camera.arrive();
    }

    private static Take wide(TableViews views) {
        return new Take(0, Kind.WIDE, views.standing());
    }
}
