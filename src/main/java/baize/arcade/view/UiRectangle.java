package baize.arcade.view;

import baize.arcade.physics.Vec;

/** A rectangle by its lower left corner, in UI units. */
record UiRectangle(double x, double y, double width, double height) {
    /** The radius of a panel's corners. */
    static final double CORNER = 10;

    static UiRectangle between(double left, double bottom, double right, double top) {
        return new UiRectangle(left, bottom, right - left, top - bottom);
    }

    static UiRectangle around(double x, double y, double width, double height) {
        return new UiRectangle(x - width / 2, y - height / 2, width, height);
    }

    double right() {
        return x + width;
    }

    double top() {
        return y + height;
    }

    Vec centre() {
        return new Vec(x + width / 2, y + height / 2);
    }

    UiRectangle grown(double margin) {
        return new UiRectangle(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
}
