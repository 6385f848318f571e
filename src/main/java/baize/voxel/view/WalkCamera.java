package baize.voxel.view;

import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;

/** The camera and the order of drawing, until {@link #release} gives the view port back to the hall. */
final class WalkCamera implements GeometryComparator {
    private static final double HEIGHT_DEGREES = 66;

    /** A tall window widens its view upwards rather than narrow it to a slit. */
    private static final double LEAST_WIDTH_DEGREES = 62;

    /** The near plane's corners stay inside the walker's body, and so outside every wall. */
    private static final float NEAR = 0.08f;

    /** Room for the height of the world, beyond the disc. */
    private static final float FAR_MARGIN = 100;

    private final ViewPort viewPort;
    private final Node land;
    private final GeometryComparator hallOrder;
    private boolean indoors;

    WalkCamera(ViewPort viewPort, Node land) {
        this.viewPort = viewPort;
        this.land = land;
        hallOrder = viewPort.getQueue().getGeometryComparator(Bucket.Opaque);
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, this);
    }

    /** {@code eye} and {@code gaze} are in the scene's coordinates. */
    void aim(Vec3 eye, Vec3 gaze, int radius, boolean isIndoors) {
        indoors = isIndoors;
        Camera camera = viewPort.getCamera();
        float aspect = camera.getWidth() / (float) camera.getHeight();
        double leastHeight = 2 * Math.atan(Math.tan(Math.toRadians(LEAST_WIDTH_DEGREES) / 2) / aspect);
        float degrees = (float) Math.max(HEIGHT_DEGREES, Math.toDegrees(leastHeight));
        camera.setFrustumPerspective(degrees, aspect, NEAR, radius + FAR_MARGIN);
        camera.setLocation(Vectors.toEngine(eye));
        camera.lookAtDirection(Vectors.toEngine(gaze), Vector3f.UNIT_Y);
    }

    @Override
    public void setCamera(Camera camera) {
        hallOrder.setCamera(camera);
    }

    /**
     * Near things come first, so that they hide far ones cheaply: the side of the walls that the eye is on, and of the
     * land the nearest part. jME would sort by texture, and each chunk has its own.
     */
    @Override
    public int compare(Geometry a, Geometry b) {
        boolean isLand = a.hasAncestor(land);
        if (isLand != b.hasAncestor(land)) {
            return isLand == indoors ? 1 : -1;
        }
        return isLand ? Float.compare(distanceTo(a), distanceTo(b)) : hallOrder.compare(a, b);
    }

    void release() {
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, hallOrder);
    }

    private float distanceTo(Geometry geometry) {
        return geometry.getWorldBound().distanceSquaredTo(viewPort.getCamera().getLocation());
    }
}
