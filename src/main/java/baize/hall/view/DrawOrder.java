package baize.hall.view;

import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.renderer.queue.OpaqueComparator;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.TransparentComparator;
import com.jme3.scene.Geometry;

/**
 * Sorts a bucket by layer before the engine's own order. Opaque things go roughly from front to back, because in
 * software a pixel that is later hidden costs as much as one that is seen. Blended things go from back to front.
 */
public final class DrawOrder implements GeometryComparator {
    private static final String LAYER = "hall.layer";

    private final GeometryComparator withinLayer;

    /** In the order of drawing. Geometries that are not the hall's, such as the aiming guide, count as things. */
    public enum Layer {
        GLASS_FLOOR,
        TABLE,
        /** What is under the table's top, and mostly hidden by it. */
        TABLE_FRAME,
        SHADOWS,
        THINGS,
        RUGS,
        BACKGROUND,
        OUTER_FLOOR,
        BALLS,
        CUE,
        FLAMES,
        GLASS
    }

    DrawOrder(GeometryComparator withinLayer) {
        this.withinLayer = withinLayer;
    }

    static void install(ViewPort viewPort) {
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new DrawOrder(new OpaqueComparator()));
        viewPort.getQueue().setGeometryComparator(Bucket.Transparent, new DrawOrder(new TransparentComparator()));
    }

    public static void put(Geometry geometry, Layer layer) {
        geometry.setUserData(LAYER, layer.name());
    }

    @Override
    public void setCamera(Camera camera) {
        withinLayer.setCamera(camera);
    }

    @Override
    public int compare(Geometry first, Geometry second) {
        int byLayer = layerOf(first).compareTo(layerOf(second));
        return byLayer != 0 ? byLayer : withinLayer.compare(first, second);
    }

    static Layer layerOf(Geometry geometry) {
        String name = geometry.getUserData(LAYER);
        return name == null ? Layer.THINGS : Layer.valueOf(name);
    }
}
