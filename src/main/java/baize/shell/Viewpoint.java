package baize.shell;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;

/**
 * Where an orbiting camera stands: {@code distance} metres from a target that it looks at.
 *
 * @param yaw radians anticlockwise seen from above; at 0 the camera is on the target's +z side
 * @param pitch radians above the horizontal
 */
public record Viewpoint(Vector3f target, float yaw, float pitch, float distance) {
    /** From the target towards the camera. */
    public Vector3f backward() {
        float level = FastMath.cos(pitch);
        return new Vector3f(level * FastMath.sin(yaw), FastMath.sin(pitch), level * FastMath.cos(yaw));
    }

    public Vector3f right() {
        return new Vector3f(FastMath.cos(yaw), 0, -FastMath.sin(yaw));
    }

    public Vector3f up() {
        return backward().crossLocal(right());
    }

    public Vector3f eye() {
        return backward().multLocal(distance).addLocal(target);
    }

    public Viewpoint at(Vector3f newTarget, float newDistance) {
        return new Viewpoint(newTarget, yaw, pitch, newDistance);
    }

    /** The change of yaw to another viewpoint, the short way round. */
    public float turnTo(Viewpoint other) {
        return (float) Math.IEEEremainder(other.yaw - yaw, 2 * Math.PI);
    }

    /** Part of the way to another viewpoint, turning the short way round. */
    public Viewpoint towards(Viewpoint goal, float part) {
        return new Viewpoint(
                target.clone().interpolateLocal(goal.target, part),
                yaw + part * turnTo(goal),
                pitch + part * (goal.pitch - pitch),
                distance * FastMath.pow(goal.distance / distance, part));
    }
}
