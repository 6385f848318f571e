package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.view.paint.SideView;
import baize.arcade.view.paint.UiRectangle;

/** The editor's view, which stays where the player puts it. */
final class EditorCamera implements SideView {
    // Metres kept in view.
    private static final double BEHIND_SLING = 3.5;
    private static final double AHEAD_OF_SLING = 21;
    private static final double ROUND_PIECES = 2;

    private static final double ZOOM_A_NOTCH = 1.15;
    private static final double LEAST_SCALE = 6;
    private static final double MOST_SCALE = 200;

    private double width = 1;
    private double scale = 1;
    private double centreX;
    private double groundY;

    /** Shows the whole level in the part of the screen that the panels leave. */
    void frame(Level level, UiRectangle screen, UiRectangle free) {
        double left = level.sling().x() - BEHIND_SLING;
        double right = level.sling().x() + AHEAD_OF_SLING;
        double top = level.sling().y() + ROUND_PIECES;
        for (BodySpec body : level.scene().file().bodies()) {
            left = Math.min(left, body.centre().x() - ROUND_PIECES);
            right = Math.max(right, body.centre().x() + ROUND_PIECES);
            top = Math.max(top, body.centre().y() + ROUND_PIECES);
        }
        width = screen.width();
        scale = Math.max(LEAST_SCALE, Math.min(free.width() / (right - left), free.height() / top));
        centreX = (left + right) / 2 - (free.centre().x() - width / 2) / scale;
        groundY = free.y();
    }

    void dragBy(Vec units) {
        centreX -= units.x() / scale;
        groundY += units.y();
    }

    /** What is under the pointer stays there. */
    void zoomBy(double notches, Vec pointer) {
        Vec held = toWorld(pointer);
        scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale * Math.pow(ZOOM_A_NOTCH, notches)));
        dragBy(pointer.minus(toScreen(held)));
    }

    @Override
    public double scale() {
        return scale;
    }

    @Override
    public double centreX() {
        return centreX;
    }

    @Override
    public double groundY() {
        return groundY;
    }

    @Override
    public double screenWidth() {
        return width;
    }
}
