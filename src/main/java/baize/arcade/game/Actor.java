package baize.arcade.game;

import baize.arcade.physics.Body;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Material;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import org.jspecify.annotations.Nullable;

/** A body's part in a round: a bird, a target, a block or scenery. It is the body's attachment. */
public final class Actor {
    private static final double TARGET_STRENGTH = 4;

    /** Per second. It stands in for rolling resistance, so that a round does not wait on a wheel. */
    private static final double SPIN_DAMPING = 0.5;

    private static final double CREATURE_SPIN_DAMPING = 5;

    private final Body body;
    private final SpriteImage picture;
    private final @Nullable Material material;
    private final @Nullable BirdKind bird;
    private final boolean target;
    private final double strength;
    private double damage;

    private Actor(
            Body body,
            SpriteImage picture,
            @Nullable Material material,
            @Nullable BirdKind bird,
            boolean target,
            double strength) {
        this.body = body;
        this.picture = picture;
        this.material = material;
        this.bird = bird;
        this.target = target;
        this.strength = strength;
    }

    static Actor of(Scene.Placed placed) {
        BodySpec spec = placed.spec();
        Material material = spec.material();
        Double strength = spec.strength();
        if (strength == null) {
            strength = material != null ? material.strength() : spec.target() ? TARGET_STRENGTH : Double.MAX_VALUE;
        }
        return new Actor(placed.body(), placed.picture(), material, null, spec.target(), strength).attached();
    }

    static Actor bird(Body body, SpriteImage picture, BirdKind kind) {
        return new Actor(body, picture, null, kind, false, Double.MAX_VALUE).attached();
    }

    private Actor attached() {
        body.setAttachment(this).setSpinDamping(target || bird != null ? CREATURE_SPIN_DAMPING : SPIN_DAMPING);
        return this;
    }

    public Body body() {
        return body;
    }

    public SpriteImage picture() {
        return picture;
    }

    public @Nullable Material material() {
        return material;
    }

    public @Nullable BirdKind bird() {
        return bird;
    }

    public boolean isTarget() {
        return target;
    }

    /** From 0 when whole to 1 when broken. */
    public double damageFraction() {
        return damage / strength;
    }

    boolean isBreakable() {
        return strength < Double.MAX_VALUE;
    }

    boolean isBroken() {
        return damage >= strength;
    }

    /** Takes a blow, and returns how much of it the actor had the strength to absorb. */
    double takeDamage(double blow) {
        double absorbed = isBreakable() ? Math.min(blow, strength - damage) : 0;
        damage = absorbed < blow && isBreakable() ? strength : damage + absorbed;
        return absorbed;
    }
}
