package baize.arcade.view.paint;

import baize.arcade.physics.Vec;

/** A rectangle by its lower left corner, in UI units. */
public record UiRectangle(double x, double y, double width, double height) {
    /** The radius of a panel's corners. */
    public static final double CORNER = 10;

    public static UiRectangle between(double left, double bottom, double right, double top) {
        return new UiRectangle(left, bottom, right - left, top - bottom);
    }

    public static UiRectangle around(double x, double y, double width, double height) {
        return new UiRectangle(x - width / 2, y - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double top() {
        return y + height;
    }

    public Vec centre() {
        return new Vec(x + width / 2, y + height / 2);
    }

    public boolean contains(Vec point) {
        return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= top();
    }
}
