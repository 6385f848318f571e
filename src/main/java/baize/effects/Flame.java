package baize.effects;

import static baize.effects.FlameShape.between;

import com.jme3.asset.AssetManager;
import com.jme3.effect.Particle;
import com.jme3.effect.ParticleEmitter;
import com.jme3.effect.ParticleMesh;
import com.jme3.effect.influencers.DefaultParticleInfluencer;
import com.jme3.effect.shapes.EmitterShape;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.Arrays;
import java.util.IdentityHashMap;

/**
 * The fire round a burning ball. A particle starts in a {@link FlameShape} with a random velocity v0 and acceleration
 * a; then v = v0 + a t, and each frame moves it by v dt. Particles live in world space, so they trail a moving ball.
 */
public final class Flame extends ParticleEmitter {
    /** The ranges of v0, in m/s, and of a, in m/s^2: plus or minus the first sideways, and the other two upward. */
    static final Range VELOCITY = new Range(0.03f, 0.02f, 0.1f);

    static final Range ACCELERATION = new Range(0.12f, 0.35f, 1.1f);

    private static final float PARTICLES_PER_SECOND = 900;
    private static final float SHORTEST_LIFE = 0.3f;
    private static final float LONGEST_LIFE = 0.7f;

    /** Over a particle's life, at even steps: the light it adds, and in alpha how much it hides what is behind it. */
    private static final ColorRGBA[] COLOURS = {
        new ColorRGBA(0.16f, 0.15f, 0.13f, 0.06f),
        new ColorRGBA(0.42f, 0.29f, 0.13f, 0.25f),
        new ColorRGBA(0.50f, 0.21f, 0.035f, 0.34f),
        new ColorRGBA(0.50f, 0.15f, 0.01f, 0.32f),
        new ColorRGBA(0.26f, 0.05f, 0.01f, 0.22f),
        new ColorRGBA(0.03f, 0.025f, 0.02f, 0.13f),
        new ColorRGBA(0.015f, 0.015f, 0.015f, 0.07f),
        new ColorRGBA(0, 0, 0, 0)
    };

    /** At the same steps, in ball radii: a tongue narrows, and its smoke spreads. */
    private static final float[] SIZES = {0.6f, 0.7f, 0.64f, 0.52f, 0.42f, 0.55f, 0.8f, 1};

    private final IdentityHashMap<Particle, Vector3f> accelerations = new IdentityHashMap<>();
    private final float ballRadius;

    record Range(float sideways, float leastUp, float mostUp) {
        Vector3f pick() {
            return new Vector3f(between(-sideways, sideways), between(leastUp, mostUp), between(-sideways, sideways));
        }
    }

    /** A flame for a ball that rolls at the height {@code ground}. */
    public Flame(AssetManager assets, float ballRadius, float ground) {
        super("Flame", ParticleMesh.Type.Triangle, (int) (PARTICLES_PER_SECOND * LONGEST_LIFE));
        this.ballRadius = ballRadius;
        setMaterial(new Material(assets, "effects/shaders/flame.j3md"));
        getMaterial().setFloat("Ground", ground);
        setShape(new FlameShape(ballRadius));
        setParticleInfluencer(new Birth());
        setGravity(Vector3f.ZERO);
        setLowLife(SHORTEST_LIFE);
        setHighLife(LONGEST_LIFE);
        setStartColor(COLOURS[0]);
        setStartSize(ballRadius);
        setEndSize(ballRadius);
        setBurning(true);
    }

    /** Once put out, the particles in the air still live out their lives. */
    public void setBurning(boolean burning) {
        setParticlesPerSec(burning ? PARTICLES_PER_SECOND : 0);
    }

    /** How much fire there is, from 0 to about 1. It wavers with the number of young particles. */
    public float brightness() {
        long young = Arrays.stream(getParticles())
                .filter(particle -> particle.life > 0.6f * particle.startlife)
                .count();
        return young / (PARTICLES_PER_SECOND * 0.2f * (SHORTEST_LIFE + LONGEST_LIFE));
    }

    /** Whether it has been put out and the last smoke has gone. */
    public boolean isSpent() {
        return getParticlesPerSec() == 0 && getNumVisibleParticles() == 0;
    }

    Vector3f accelerationOf(Particle particle) {
        return accelerations.getOrDefault(particle, Vector3f.ZERO);
    }

    @Override
    protected void updateParticle(Particle particle, float seconds, Vector3f min, Vector3f max) {
        particle.velocity.addLocal(accelerationOf(particle).mult(seconds));
        super.updateParticle(particle, seconds, min, max);
        float step = (1 - particle.life / particle.startlife) * (COLOURS.length - 1);
        int before = Math.min((int) step, COLOURS.length - 2);
        particle.color.interpolateLocal(COLOURS[before], COLOURS[before + 1], step - before);
        particle.size = ballRadius * FastMath.interpolateLinear(step - before, SIZES[before], SIZES[before + 1]);
    }

    /** Gives each new particle its place, its velocity and its own acceleration. */
    private final class Birth extends DefaultParticleInfluencer {
        @Override
        public void influenceParticle(Particle particle, EmitterShape shape) {
            shape.getRandomPoint(particle.position);
            particle.velocity.set(VELOCITY.pick());
            particle.angle = between(-0.35f, 0.35f);
            accelerations.put(particle, ACCELERATION.pick());
        }
    }
}
