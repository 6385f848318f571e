package baize.voxel.view;

import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.OpaqueComparator;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.texture.Image;

/** The camera, the order of drawing and the smoothing of edges, until {@link #release} gives the view port back. */
final class WalkCamera {
    private static final double HEIGHT_DEGREES = 66;

    /** A tall window widens its view upwards rather than narrow it to a slit. */
    private static final double LEAST_WIDTH_DEGREES = 62;

    /** The near plane's corners stay inside the walker's body, and so outside every wall. */
    private static final float NEAR = 0.08f;

    /** Room for the height of the world, beyond the disc. */
    private static final float FAR_MARGIN = 100;

    private static final int SAMPLES = 4;

    private final ViewPort viewPort;
    private final FilterPostProcessor smoothing;

    WalkCamera(Application app, Quality quality) {
        viewPort = app.getViewPort();
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new NearestFirstComparator());
        smoothing = new FilterPostProcessor(app.getAssetManager());
        smoothing.setFrameBufferFormat(Image.Format.RGBA8);
        if (quality != Quality.LOW) {
            boolean high = quality == Quality.HIGH;
            smoothing.setNumSamples(high ? SAMPLES : 1);
            // A white overlay changes nothing, but without a filter nothing would be drawn off screen and resolved.
            smoothing.addFilter(high ? new ColorOverlayFilter(ColorRGBA.White) : new FXAAFilter());
            viewPort.addProcessor(smoothing);
        }
    }

    /** {@code eye} is in the scene's coordinates. */
    void aim(Vec3 eye, Vec3 gaze, int radius) {
        Camera camera = viewPort.getCamera();
        float aspect = camera.getWidth() / (float) camera.getHeight();
        double leastHeight = 2 * Math.atan(Math.tan(Math.toRadians(LEAST_WIDTH_DEGREES) / 2) / aspect);
        float degrees = (float) Math.max(HEIGHT_DEGREES, Math.toDegrees(leastHeight));
        camera.setFrustumPerspective(degrees, aspect, NEAR, radius + FAR_MARGIN);
        camera.setLocation(Vectors.toEngine(eye));
        camera.lookAtDirection(Vectors.toEngine(gaze), Vector3f.UNIT_Y);
    }

    void release() {
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new OpaqueComparator());
        if (viewPort.getProcessors().contains(smoothing)) {
            viewPort.removeProcessor(smoothing);
        }
    }
}
