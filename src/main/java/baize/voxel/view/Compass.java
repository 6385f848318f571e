package baize.voxel.view;

import baize.mesh.Vec3;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import baize.voxel.world.Walker;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.scene.Geometry;
import java.util.List;

/** A dial whose needle points at the hall's door, with straight ahead at the top. Its card turns to show north. */
final class Compass extends PaintedWidget {
    private static final float RADIUS = 34;
    private static final int TICKS = 12;

    private final Geometry card = ShapeBatch.newGeometry();
    private final Geometry needle = ShapeBatch.newGeometry();

    Compass() {
        super(2 * RADIUS, 2 * RADIUS);
        var marks = new ShapeBatch();
        for (int tick = 1; tick < TICKS; tick++) {
            float x = FastMath.sin(tick * FastMath.TWO_PI / TICKS);
            float y = FastMath.cos(tick * FastMath.TWO_PI / TICKS);
            float inner = tick % 3 == 0 ? 24 : 27;
            marks.line(x * inner, y * inner, x * 29, y * 29, 1.4f, Theme.MUTED);
        }
        // The letter N.
        marks.line(-3, 22, -3, 29, 1.4f, Theme.TEXT)
                .line(-3, 29, 3, 22, 1.4f, Theme.TEXT)
                .line(3, 22, 3, 29, 1.4f, Theme.TEXT)
                .drawInto(card);
        new ShapeBatch()
                .polygon(List.of(new Vector2f(0, 20), new Vector2f(-10, -14), new Vector2f(0, -8)), Theme.ACCENT_HOVER)
                .polygon(List.of(new Vector2f(0, 20), new Vector2f(0, -8), new Vector2f(10, -14)), Theme.ACCENT)
                .drawInto(needle);
        for (Geometry part : List.of(card, needle)) {
            part.setLocalTranslation(RADIUS, -RADIUS, 1);
            attachChild(part);
        }
    }

    /** In radians, clockwise from {@code heading}. */
    static double bearingOf(Vec3 way, double heading) {
        return Math.IEEEremainder(Walker.headingOf(way) - heading, 2 * Math.PI);
    }

    void point(Vec3 way, double heading) {
        card.setLocalRotation(new Quaternion().fromAngles(0, 0, (float) heading));
        needle.setLocalRotation(new Quaternion().fromAngles(0, 0, (float) -bearingOf(way, heading)));
    }

    @Override
    protected Object appearance() {
        return RADIUS;
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        shapes.ring(RADIUS, RADIUS, RADIUS, 1.5f, Theme.ACCENT);
    }
}
