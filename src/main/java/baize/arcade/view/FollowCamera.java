package baize.arcade.view;

import baize.arcade.game.Actor;
import baize.arcade.game.Round;
import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.view.paint.SideView;
import baize.arcade.view.paint.UiRectangle;
import java.util.List;

/** Shows the whole level for aiming, and closes in on a bird in flight. */
final class FollowCamera implements SideView {
    // Metres kept in view round the level.
    private static final double BEHIND_SLING = 4.2;
    private static final double QUEUE_A_BIRD = 1.05;
    private static final double BEYOND_LEVEL = 1.6;
    private static final double ABOVE_LEVEL = 2;

    /** Metres. A level that is wider still is seen by dragging the view. */
    private static final double WIDEST_VIEW = 60;

    private static final double CLOSE_UP = 1.3;

    /** How far the view draws back to keep a high bird in it. */
    private static final double FURTHEST_BACK = 0.7;

    /** In a tall window the overview is small, so the close-up is this many metres wide at most. */
    private static final double NARROW_CLOSE_UP = 13;

    private static final double HUD_HEIGHT = 70;
    private static final double EASING_RATE = 3.5;
    private static final double ZOOM_A_NOTCH = 1.15;

    private double left;
    private double right;

    /** The left edge of the view for aiming, where the level is too wide to show whole. */
    private double start;

    private double top;
    private double width = 1;
    private double height = 1;
    private double centreX;
    private double scale = 1;
    private double zoom = 1;
    private double pan;
    private double shake;
    private double clock;
    private boolean jump = true;
    private boolean following = true;

    FollowCamera(Round round) {
        Vec sling = round.level().sling();
        left = sling.x() - Math.max(BEHIND_SLING, QUEUE_A_BIRD * round.waiting().size());
        start = left;
        right = sling.x() + 2 * BEHIND_SLING;
        top = sling.y();
        round.actors().forEach(actor -> include(actor, round));
    }

    /** Widens the overview to show an actor where it is now. */
    private void include(Actor actor, Round round) {
        Vec centre = actor.body().position();
        Vec half = round.level().scene().halfSize(actor.body());
        boolean scenery = actor.body().kind() == Body.Kind.STATIC && !actor.isTarget();
        double across = (scenery ? 0 : half.x()) + BEYOND_LEVEL;
        left = Math.min(left, centre.x() - across);
        right = Math.max(right, centre.x() + across);
        top = Math.max(top, centre.y() + half.y());
    }

    void update(Round round, UiRectangle screen, double seconds) {
        jump |= screen.width() != width || screen.height() != height;
        width = screen.width();
        height = screen.height();
        if (!round.level().isEarthbound() && round.phase() == Round.Phase.AIMING) {
            round.actors().stream().filter(Actor::isTarget).forEach(target -> include(target, round));
        }
        double headroom = Math.max(1, height - groundY() - HUD_HEIGHT);
        double overview = Math.min(width / (right - left), headroom / (top + ABOVE_LEVEL));
        double wantedScale = Math.max(overview, width / WIDEST_VIEW) * zoom;
        double focus = start + width / 2 / wantedScale + pan;
        List<Actor> birds = following ? round.birds() : List.of();
        if (!birds.isEmpty()) {
            Vec bird = birds.get(0).body().drawnPosition();
            double closeUp = Math.max(wantedScale * CLOSE_UP, height > width ? width / NARROW_CLOSE_UP : 0);
            double fitting = headroom / (Math.max(top, bird.y()) + ABOVE_LEVEL / 2);
            wantedScale = Math.max(FURTHEST_BACK * wantedScale, Math.min(closeUp, fitting));
            focus = bird.x() + 3;
            pan = 0;
        } else if (round.isOver()) {
            wantedScale = scale;
            focus = centreX;
        }
        double half = width / 2 / wantedScale;
        double slack = birds.isEmpty() && !round.isOver() ? 0 : BEYOND_LEVEL;
        double wantedX = 2 * half > right + slack - left
                ? (left + right + slack) / 2
                : Math.max(left + half, Math.min(right + slack - half, focus));
        pan += pan == 0 ? 0 : wantedX - focus;
        double ease = jump ? 1 : 1 - Math.exp(-EASING_RATE * seconds);
        centreX += (wantedX - centreX) * ease;
        scale += (wantedScale - scale) * ease;
        jump = false;
        clock += seconds;
        shake *= Math.exp(-7 * seconds);
    }

    /** Keeps to the overview even while a bird flies. */
    void stopFollowing() {
        following = false;
    }

    void zoomBy(double notches) {
        zoom = Math.max(0.6, Math.min(2.5, zoom * Math.pow(ZOOM_A_NOTCH, notches)));
    }

    void dragBy(double units) {
        pan -= units / scale;
        jump = true;
    }

    /** Jolts the view by up to this many UI units. */
    void shake(double units) {
        shake = Math.max(shake, units);
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public double centreX() {
        return centreX;
    }

    /** A tall window has the ground higher, to keep the action near the middle. */
    @Override
    public double groundY() {
        double part = Math.max(0.16, Math.min(0.22, 0.16 * height / width));
        return part * height + shake * Math.sin(55 * clock);
    }

    @Override
    public double screenWidth() {
        return width;
    }
}
