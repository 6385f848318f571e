package baize.voxel.view;

import baize.hall.Mood;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.voxel.world.Sun;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.shader.VarType;
import java.util.stream.Stream;

/**
 * The colours of the sky and of the light on the land, which follow the hall's mood. The shaders read them as
 * air.glsllib names them, and {@link #air} and {@link #skylight} do here what the shaders do.
 *
 * @param middle the sky half way up, opposite the sun
 * @param haze below the horizon
 * @param glow the sky close round the sun or the moon
 * @param cloud a factor on the clouds' own colour
 * @param fromAbove the sky's light on a surface that faces up
 * @param night from 0 to 1: how bright the stars are
 */
record TimeOfDay(
        Vec3 zenith,
        Vec3 middle,
        Vec3 middleSunward,
        Vec3 horizon,
        Vec3 horizonSunward,
        Vec3 haze,
        Vec3 glow,
        Vec3 cloud,
        Vec3 fromAbove,
        Vec3 fromBelow,
        Vec3 sunlight,
        Vec3 lamplight,
        double night) {
    private static final TimeOfDay AFTERNOON = new TimeOfDay(
            new Vec3(0.27, 0.46, 0.76),
            new Vec3(0.58, 0.74, 0.89),
            new Vec3(0.93, 0.83, 0.72),
            new Vec3(0.98, 0.85, 0.69),
            new Vec3(1.0, 0.80, 0.50),
            new Vec3(0.66, 0.72, 0.50),
            new Vec3(1.0, 0.85, 0.52),
            Vec3.ONE,
            new Vec3(0.73, 0.77, 0.85),
            new Vec3(0.86, 0.80, 0.72),
            new Vec3(0.60, 0.39, 0.04),
            new Vec3(0.58, 0.34, 0.04),
            0);

    /** The last of the sunset, under a moon. */
    private static final TimeOfDay DUSK = new TimeOfDay(
            new Vec3(0.07, 0.11, 0.32),
            new Vec3(0.19, 0.25, 0.53),
            new Vec3(0.38, 0.30, 0.56),
            new Vec3(0.56, 0.44, 0.62),
            new Vec3(0.98, 0.58, 0.40),
            new Vec3(0.24, 0.30, 0.36),
            new Vec3(0.50, 0.42, 0.64),
            new Vec3(0.56, 0.44, 0.70),
            new Vec3(0.44, 0.51, 0.78),
            new Vec3(0.46, 0.48, 0.66),
            new Vec3(0.30, 0.15, 0.04),
            new Vec3(0.80, 0.50, 0.0),
            0.8);

    private static final TimeOfDay MOONLIGHT = new TimeOfDay(
            new Vec3(0.03, 0.05, 0.16),
            new Vec3(0.07, 0.12, 0.30),
            new Vec3(0.11, 0.18, 0.38),
            new Vec3(0.17, 0.26, 0.46),
            new Vec3(0.25, 0.36, 0.56),
            new Vec3(0.12, 0.21, 0.28),
            new Vec3(0.24, 0.34, 0.58),
            new Vec3(0.24, 0.34, 0.62),
            new Vec3(0.29, 0.40, 0.68),
            new Vec3(0.35, 0.43, 0.66),
            new Vec3(0.22, 0.24, 0.26),
            new Vec3(0.95, 0.58, 0.0),
            1);

    static TimeOfDay of(Mood mood) {
        return switch (mood) {
            case CLUB -> DUSK;
            case DAYLIGHT -> AFTERNOON;
            case TOURNAMENT -> MOONLIGHT;
        };
    }

    /** For a material of the land or the sky. */
    void applyTo(Material material) {
        material.setVector3("Sun", Vectors.toEngine(Sun.DIRECTION));
        material.setFloat("Night", (float) night);
        material.setParam(
                "Palette",
                VarType.Vector3Array,
                Stream.of(
                                zenith,
                                middle,
                                middleSunward,
                                horizon,
                                horizonSunward,
                                haze,
                                glow,
                                cloud,
                                fromAbove,
                                fromBelow,
                                sunlight,
                                lamplight)
                        .map(Vectors::toEngine)
                        .toArray(Vector3f[]::new));
    }

    /** The clear sky in a unit direction. */
    Vec3 air(Vec3 direction) {
        double sunward = Math.pow(0.5 + 0.5 * direction.dot(Sun.DIRECTION), 2);
        double low = Math.pow(1 - Math.max(direction.y(), 0), 2);
        return zenith.towards(middle.towards(middleSunward, sunward), low)
                .towards(horizon.towards(horizonSunward, sunward), low * low * low)
                .towards(haze, Math.max(0, Math.min(0.8, -3 * direction.y())))
                .towards(glow, 0.9 * Math.pow(sunward, 8));
    }

    Vec3 skylight(Vec3 normal) {
        return fromBelow.towards(fromAbove, 0.5 + 0.5 * normal.y()).times(1 + 0.14 * Math.max(normal.x(), 0));
    }
}
