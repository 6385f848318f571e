package baize.arcade.scene;

import baize.arcade.physics.Body;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a scene's {@code bodies}, as written. The last three fields matter only to the game. */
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

    public BodySpec {
        if (id == null || id.isBlank()) {
            throw new IllegalArgumentException("a body needs an \"id\"");
        }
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

    private double massOf(Sprite sprite, double pixelsPerMetre) {
        if (mass != null) {
            return mass;
        }
        return material == null ? 1 : material.density() * sprite.pixelCount() / (pixelsPerMetre * pixelsPerMetre);
    }
}
