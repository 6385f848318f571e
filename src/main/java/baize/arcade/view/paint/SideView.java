package baize.arcade.view.paint;

import baize.arcade.physics.Vec;

/** A view of a level from the side, which maps metres to UI units. */
public interface SideView {
    /** UI units to the metre. */
    double scale();

    /** The x, in metres, at the middle of the screen. */
    double centreX();

    /** Where y = 0 is on screen. */
    double groundY();

    double screenWidth();

    default Vec toScreen(Vec point) {
        return new Vec(screenWidth() / 2 + (point.x() - centreX()) * scale(), groundY() + point.y() * scale());
    }

    default Vec toWorld(Vec point) {
        return new Vec(centreX() + (point.x() - screenWidth() / 2) / scale(), (point.y() - groundY()) / scale());
    }
}
