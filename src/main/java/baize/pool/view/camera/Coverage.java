package baize.pool.view.camera;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.shell.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Every way to show one shot through one lens, each worked out when it is first wanted. */
final class Coverage {
    /** The camera draws back this long before a ball leaves the table, in seconds. */
    private static final double FALL_WARNING = 0.6;

    private final TableViews views;
    private final PlayedShot played;
    private final Viewpoint start;
    private @Nullable ShotList shotList;
    private @Nullable FollowingView following;
    private @Nullable Viewpoint overFall;

    /** {@code start} is the player's own view. */
    Coverage(TableViews views, PlayedShot played, Viewpoint start) {
        this.views = views;
        this.played = played;
        this.start = start;
    }

    boolean isOf(PlayedShot shot, TableViews through) {
        return played.shot().equals(shot.shot()) && views.equals(through);
    }

    ShotList shotList() {
        if (shotList == null) {
            shotList = new Director(views, played).shotList();
        }
        return shotList;
    }

    FollowingView following() {
        if (following == null) {
            following = new FollowingView(views, played, start);
        }
        return following;
    }

    boolean isBallLeaving(double seconds) {
        return seconds > 0
                && played.shot().ballsAt(seconds + FALL_WARNING).stream().anyMatch(Ball::isOffTable);
    }

    Viewpoint overFall() {
        if (overFall == null) {
            overFall = new Director(views, played).overFall(start.yaw());
        }
        return overFall;
    }
}
