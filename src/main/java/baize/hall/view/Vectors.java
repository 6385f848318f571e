package baize.hall.view;

import baize.hall.Rgb;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Spatial;

/** Converts between the hall's doubles and the engine's floats. */
public final class Vectors {
    private Vectors() {}

    public static Vector3f toEngine(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    public static BoundingBox toEngine(Bounds bounds) {
        return new BoundingBox(toEngine(bounds.min()), toEngine(bounds.max()));
    }

    public static Vec3 fromEngine(Vector3f v) {
        return new Vec3(v.x, v.y, v.z);
    }

    public static Vector4f extended(Vec3 v, double w) {
        return new Vector4f((float) v.x(), (float) v.y(), (float) v.z(), (float) w);
    }

    public static Vec3 channels(Rgb colour) {
        return new Vec3(colour.r(), colour.g(), colour.b());
    }

    static void place(Spatial spatial, Transform transform) {
        Vector3f radians = toEngine(transform.rotation()).multLocal(FastMath.DEG_TO_RAD);
        spatial.setLocalTranslation(toEngine(transform.position()));
        spatial.setLocalRotation(new Quaternion().fromAngles(radians.x, radians.y, radians.z));
        spatial.setLocalScale(toEngine(transform.scale()));
    }
}
