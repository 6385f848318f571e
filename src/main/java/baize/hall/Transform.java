package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.mesh.Affine;
import baize.mesh.Vec3;

/**
 * Where a thing stands: it is scaled, then turned, then moved.
 *
 * @param position metres
 * @param rotation degrees about x, y and z, as jME's {@code Quaternion.fromAngles} takes them: x first, then z, then y
 */
public record Transform(Vec3 position, Vec3 rotation, Vec3 scale) {
    public static final double MAX_DISTANCE = 1000;
    private static final double MAX_ANGLE = 3600;

    /** Wide, because an imported model keeps its own units. */
    private static final double MIN_SCALE = 1e-9;

    private static final double MAX_SCALE = 1e9;
    public static final Transform IDENTITY = at(0, 0, 0);

    public Transform {
        Checks.range("position", requireNonNull(position, "position"), -MAX_DISTANCE, MAX_DISTANCE);
        Checks.range("rotation", requireNonNull(rotation, "rotation"), -MAX_ANGLE, MAX_ANGLE);
        Checks.range("scale", requireNonNull(scale, "scale"), MIN_SCALE, MAX_SCALE);
    }

    public static Transform at(double x, double y, double z) {
        return new Transform(new Vec3(x, y, z), Vec3.ZERO, Vec3.ONE);
    }

    public Transform withPosition(Vec3 value) {
        return new Transform(value, rotation, scale);
    }

    public Transform withRotation(Vec3 value) {
        return new Transform(position, value, scale);
    }

    public Transform withScale(Vec3 value) {
        return new Transform(position, rotation, value);
    }

    /** Scaled along its own axes, but no further than a hall allows. */
    public Transform scaled(Vec3 factors) {
        Vec3 wanted = scale.times(factors);
        return withScale(wanted.each(size -> Math.max(MIN_SCALE, Math.min(MAX_SCALE, size))));
    }

    /** The way a light on the thing shines: straight down until the thing is turned. */
    public Vec3 direction() {
        return Affine.IDENTITY.turned(rotation.x(), rotation.y(), rotation.z()).direction(Vec3.DOWN);
    }

    /** Turned so that {@link #direction()} is along {@code value}, keeping the turn about y. */
    public Transform withDirection(Vec3 value) {
        if (!(value.length() > 0)) {
            throw new IllegalArgumentException("a direction needs a length");
        }
        Vec3 local = Affine.IDENTITY.turned(0, -rotation.y(), 0).direction(value.unit());
        double aboutX = Math.atan2(-local.z(), Math.hypot(local.x(), local.y()));
        double aboutZ = Math.atan2(local.x(), -local.y());
        return withRotation(new Vec3(Math.toDegrees(aboutX), rotation.y(), Math.toDegrees(aboutZ)));
    }

    public Affine toAffine() {
        return Affine.scaling(scale.x(), scale.y(), scale.z())
                .turned(rotation.x(), rotation.y(), rotation.z())
                .moved(position);
    }
}
