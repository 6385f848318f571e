package baize.voxel.view;

import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.scene.Geometry;
import java.util.List;

/** The on-screen stick: drag its knob to walk, and past its rim to sprint. */
final class TouchStick extends PaintedWidget {
    private static final float RADIUS = 66;
    private static final float KNOB_RADIUS = 25;
    private static final float TRAVEL = RADIUS - KNOB_RADIUS;
    private static final float DEAD_ZONE = 5;

    private final Geometry knob = ShapeBatch.newGeometry();
    private final Vector2f offset = new Vector2f();

    TouchStick() {
        super(2 * RADIUS, 2 * RADIUS);
        new ShapeBatch().disc(0, 0, KNOB_RADIUS, Theme.ACCENT).drawInto(knob);
        attachChild(knob);
        released();
    }

    /** Right and forward, at most 1 long. */
    Vector2f tilt() {
        return offset.length() < DEAD_ZONE ? new Vector2f() : offset.divide(Math.max(TRAVEL, offset.length()));
    }

    boolean isPastRim() {
        return offset.length() > RADIUS;
    }

    @Override
    protected Object appearance() {
        return isPastRim();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        shapes.disc(RADIUS, RADIUS, RADIUS, TouchControls.BACKING)
                .ring(RADIUS, RADIUS, RADIUS, 2, isPastRim() ? Theme.ACCENT : Theme.HOVER);
        for (int quarter = 0; quarter < 4; quarter++) {
            List<Vector2f> arrow = List.of(new Vector2f(45, -7), new Vector2f(54, 0), new Vector2f(45, 7));
            for (Vector2f corner : arrow) {
                corner.rotateAroundOrigin(quarter * FastMath.HALF_PI, false);
                corner.addLocal(RADIUS, RADIUS);
            }
            shapes.polygon(arrow, Theme.TEXT);
        }
    }

    @Override
    protected void dragged(float x, float y) {
        offset.set(x - RADIUS, y - RADIUS);
        Vector2f tilt = tilt();
        knob.setLocalTranslation(RADIUS + tilt.x * TRAVEL, -RADIUS + tilt.y * TRAVEL, 1);
    }

    @Override
    protected void released() {
        dragged(RADIUS, RADIUS);
    }
}
