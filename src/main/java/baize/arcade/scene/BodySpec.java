package baize.arcade.scene;

import baize.arcade.physics.Body;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a scene's {@code bodies}, as written. The last three fields matter only to the game. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record BodySpec(
        @JsonProperty(required = true) String id,
        @Nullable String image,
        @Nullable List<@Nullable Double> position,
        double angle,
        @Nullable List<@Nullable Double> velocity,
        @Nullable List<@Nullable Double> acceleration,
        @JsonProperty("static") boolean isStatic,
        @Nullable Double mass,
        double restitution,
        @Nullable Double friction,
        @Nullable Material material,
        boolean target,
        @Nullable Double strength) {
    private static final double DEFAULT_FRICTION = 0.5;
    /** As in the game's own levels, whose towers stand on it. */
    private static final double PIECE_FRICTION = 0.7;

    public BodySpec {
        if (id == null || id.isBlank()) {
            throw new IllegalArgumentException("a body needs an \"id\"");
        }
    }

    /** An upright, loose and unbreakable body at the origin. */
    public static BodySpec of(String id, String image) {
        return new BodySpec(id, image, null, 0, null, null, false, null, 0, PIECE_FRICTION, null, false, null);
    }

    public Vec centre() {
        return SceneFile.vector("position", position);
    }

    /** Whether its maker gave it a velocity or an acceleration of its own. */
    public boolean movesByItself() {
        return SceneFile.vector("velocity", velocity).length() > 0
                || SceneFile.vector("acceleration", acceleration).length() > 0;
    }

    public BodySpec withId(String other) {
        return placed(other, image, position, angle);
    }

    public BodySpec withImage(String other) {
        return placed(id, other, position, angle);
    }

    public BodySpec movedTo(Vec centre) {
        return placed(id, image, SceneFile.numbers(centre), angle);
    }

    public BodySpec turnedTo(double degrees) {
        return placed(id, image, position, Math.IEEEremainder(degrees, 360) + 0.0);
    }

    public BodySpec withStatic(boolean fixed) {
        return built(fixed, mass, material, target, strength);
    }

    public BodySpec withTarget(boolean wanted) {
        return built(isStatic, mass, material, wanted, strength);
    }

    /** Its mass and strength become the material's. */
    public BodySpec withMaterial(@Nullable Material other) {
        return built(isStatic, null, other, target, null);
    }

    public BodySpec withBuild(double kilograms, double newtonSeconds) {
        return built(isStatic, kilograms, material, target, newtonSeconds);
    }

    /** Throws {@link IllegalArgumentException} for a value out of range. */
    Body addTo(World world, Sprite sprite) {
        if (strength != null && !(strength > 0 && strength < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("strength must be a number above 0, not " + strength);
        }
        Vec centre = SceneFile.vector("position", position);
        Vec startingVelocity = SceneFile.vector("velocity", velocity);
        Vec ownAcceleration = SceneFile.vector("acceleration", acceleration);
        Body body = isStatic
                ? world.addStatic(sprite, centre)
                : world.addDynamic(sprite, centre, massOf(sprite, world.pixelsPerMetre()))
                        .setVelocity(startingVelocity)
                        .setAcceleration(ownAcceleration);
        return body.place(centre, Math.toRadians(angle))
                .setRestitution(restitution)
                .setFriction(friction == null ? DEFAULT_FRICTION : friction);
    }

    private BodySpec placed(
            String id, @Nullable String image, @Nullable List<@Nullable Double> position, double angle) {
        return new BodySpec(
                id,
                image,
                position,
                angle,
                velocity,
                acceleration,
                isStatic,
                mass,
                restitution,
                friction,
                material,
                target,
                strength);
    }

    private BodySpec built(
            boolean isStatic,
            @Nullable Double mass,
            @Nullable Material material,
            boolean target,
            @Nullable Double strength) {
        return new BodySpec(
                id,
                image,
                position,
                angle,
                velocity,
                acceleration,
                isStatic,
                mass,
                restitution,
                friction,
                material,
                target,
                strength);
    }

    private double massOf(Sprite sprite, double pixelsPerMetre) {
        if (mass != null) {
            return mass;
        }
        return material == null ? 1 : material.density() * sprite.pixelCount() / (pixelsPerMetre * pixelsPerMetre);
    }
}
