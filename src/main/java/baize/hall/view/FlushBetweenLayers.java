package baize.hall.view;

import com.jme3.scene.Geometry;
import java.util.function.Predicate;
import org.lwjgl.opengl.GL11;

/**
 * A render filter that lets everything through, and flushes after the table and after the room. A software renderer
 * fills no pixel until it is flushed, so without this its other cores sit idle while the frame is being submitted.
 */
final class FlushBetweenLayers implements Predicate<Geometry> {
    private DrawOrder.Layer previous = DrawOrder.Layer.THINGS;

    @Override
    public boolean test(Geometry next) {
        DrawOrder.Layer layer = DrawOrder.layerOf(next);
        if (layer != previous && (previous == DrawOrder.Layer.TABLE || previous == DrawOrder.Layer.BACKGROUND)) {
            GL11.glFlush();
        }
        previous = layer;
        return true;
    }
}
