package baize.effects;

import com.jme3.math.FastMath;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import java.util.Optional;

/**
 * Flattens points onto a plane along a light, by M = (N.L) I - L N^T.
 *
 * @param plane N = (A, B, C, D), facing the light
 * @param light L: a position with w = 1, or the direction <em>towards</em> the light with w = 0. jME's
 *     {@code getDirection()} is the opposite, and would give w &lt; 0, which the GPU clips away.
 */
public record ShadowProjection(Vector4f plane, Vector4f light) {
    /** A w under this puts the shadow at infinity. */
    private static final float LEAST_W = 1e-5f;
    /** How far up the way to a positional light a caster may reach. */
    private static final float NEARLY = 0.98f;

    /** Onto the level plane y = {@code height}, from above. */
    public static ShadowProjection ontoLevel(float height, Vector4f light) {
        return new ShadowProjection(new Vector4f(0, 1, 0, -height), light);
    }

    /** False for a light in the plane, along it or behind it. */
    public boolean casts() {
        return plane.dot(light) > LEAST_W;
    }

    /** The height at which a caster over a level plane is cut off, since what is as high as the light casts for ever. */
    public float ceiling() {
        return light.w == 0 ? Float.POSITIVE_INFINITY : FastMath.interpolateLinear(NEARLY, -plane.w, light.y);
    }

    public Matrix4f matrix() {
        var matrix = new Matrix4f();
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                matrix.set(row, column, (row == column ? plane.dot(light) : 0) - light.get(row) * plane.get(column));
            }
        }
        return matrix;
    }

    /** Where the shadow of {@code point} falls; nowhere if the light is no higher than the point. */
    public Optional<Vector3f> project(Vector3f point) {
        Vector4f shadow = matrix().mult(new Vector4f(point.x, point.y, point.z, 1));
        return casts() && shadow.w > LEAST_W
                ? Optional.of(new Vector3f(shadow.x, shadow.y, shadow.z).divideLocal(shadow.w))
                : Optional.empty();
    }

    /** The unit direction from {@code point} to the light. */
    public Vector3f towardsLight(Vector3f point) {
        return new Vector3f(light.x, light.y, light.z)
                .subtractLocal(point.mult(light.w))
                .normalizeLocal();
    }
}
