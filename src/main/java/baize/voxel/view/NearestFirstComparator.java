package baize.voxel.view;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.GeometryComparator;
import com.jme3.scene.Geometry;

/** Draws near things first, so that they hide far ones cheaply. jME would sort by texture, and each chunk has its own. */
final class NearestFirstComparator implements GeometryComparator {
    private final Vector3f eye = new Vector3f();

    @Override
    public void setCamera(Camera camera) {
        eye.set(camera.getLocation());
    }

    @Override
    public int compare(Geometry a, Geometry b) {
        return Float.compare(
                a.getWorldBound().distanceSquaredTo(eye), b.getWorldBound().distanceSquaredTo(eye));
    }
}
