package baize.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.effect.Particle;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FlameTest {
    private static final AssetManager ASSETS = new DesktopAssetManager(true);
    private static final float R = 0.03f;
    private static final double M = R / 2;
    private static final float FRAME = 1 / 60f;
    private static final Vector3f CENTRE = new Vector3f(0.25f, 0.5f, -0.125f);

    private final Flame flame = new Flame(ASSETS, R, 0);

    @BeforeEach
    void placeTheFlame() {
        FastMath.rand.setSeed(9);
        flame.setLocalTranslation(CENTRE);
    }

    @Test
    void particlesAreBornInsideTheVolumeAndFillItEvenly() {
        Map<List<Integer>, Integer> born = new HashMap<>();
        int total = 0;
        while (total < 200_000) {
            flame.killAllParticles();
            flame.emitAllParticles();
            for (Particle particle : flame.getParticles()) {
                Vector3f p = particle.position.subtract(CENTRE);
                if (!inside(p.x, p.y, p.z, 1e-6)) {
                    throw new AssertionError("born outside the flame: " + p);
                }
                born.merge(cellOf(p.x, p.y, p.z), 1, Integer::sum);
                total++;
            }
        }
        Map<List<Integer>, Integer> volume = volumeByCell();
        double perUnit = (double) total
                / volume.values().stream().mapToInt(Integer::intValue).sum();
        assertThat(volume).hasSizeGreaterThan(30);
        volume.forEach((cell, units) -> {
            double expected = units * perUnit;
            assertThat(Math.abs(born.getOrDefault(cell, 0) - expected))
                    .as("cell %s", cell)
                    .isLessThan(5 * Math.sqrt(expected) + 0.03 * expected + 10);
        });
    }

    @Test
    void eachParticleKeepsItsOwnAccelerationAndMovesByVelocityTimesStep() {
        flame.setBurning(false);
        flame.emitParticles(50);
        List<Particle> particles = alive();
        List<Vector3f> places = particles.stream().map(p -> p.position.clone()).toList();
        List<Vector3f> starts = particles.stream().map(p -> p.velocity.clone()).toList();
        List<Vector3f> pulls =
                particles.stream().map(p -> flame.accelerationOf(p).clone()).toList();
        assertThat(pulls).hasSize(50).doesNotHaveDuplicates().allMatch(a -> within(a, Flame.ACCELERATION));
        assertThat(starts).doesNotHaveDuplicates().allMatch(v -> within(v, Flame.VELOCITY));

        float t = 0;
        for (float step : new float[] {0.01f, 0.05f, 0.016f, 0.1f, 0.03f}) {
            flame.updateFromControl(step);
            t += step;
            for (int i = 0; i < particles.size(); i++) {
                Vector3f velocity = starts.get(i).add(pulls.get(i).mult(t));
                assertThat(particles.get(i).velocity.distance(velocity)).isLessThan(1e-6f);
                assertThat(particles.get(i).position.distance(places.get(i).addLocal(velocity.mult(step))))
                        .isLessThan(1e-6f);
            }
        }
    }

    @Test
    void aParticleFadesFromWhiteThroughOrangeToSmoke() {
        flame.setBurning(false);
        flame.emitParticles(1);
        Particle particle = alive().get(0);
        List<ColorRGBA> colours = new ArrayList<>(List.of(particle.color.clone()));
        for (float share : new float[] {0.35f, 0.45f}) {
            flame.updateFromControl(share * particle.startlife);
            colours.add(particle.color.clone());
        }
        assertThat(colours.get(0).b / colours.get(0).r).isGreaterThan(0.75f);
        assertThat(colours.get(1).g / colours.get(1).r).isBetween(0.25f, 0.6f);
        assertThat(colours.get(1).b / colours.get(1).r).isLessThan(0.1f);
        assertThat(colours.get(2).a).as("smoke hides more than it shines").isGreaterThan(3 * colours.get(2).r);
    }

    @Test
    void itTrailsAMovingBallAndDiesAwayOncePutOut() {
        for (int frame = 0; frame < 60; frame++) {
            flame.move(FRAME, 0, 0);
            flame.updateFromControl(FRAME);
        }
        double tail = alive().stream().mapToDouble(p -> p.position.x).min().orElseThrow();
        assertThat(flame.getLocalTranslation().x - tail).isBetween(0.4, 0.85);
        assertThat(flame.brightness()).isCloseTo(1, withinPercentage(20));

        flame.setBurning(false);
        assertThat(flame.isSpent()).isFalse();
        for (int frame = 0; frame < 60; frame++) {
            flame.updateFromControl(FRAME);
        }
        assertThat(flame.isSpent()).isTrue();
        assertThat(flame.brightness()).isZero();
    }

    private List<Particle> alive() {
        return Arrays.stream(flame.getParticles()).filter(p -> p.life > 0).toList();
    }

    private static boolean within(Vector3f v, Flame.Range range) {
        return Math.max(Math.abs(v.x), Math.abs(v.z)) <= range.sideways()
                && v.y >= range.leastUp()
                && v.y <= range.mostUp();
    }

    /** The definition's three inequalities, about the ball's centre. */
    private static boolean inside(double x, double y, double z, double slack) {
        double d = Math.hypot(x, z);
        double outer = R + M + slack;
        return Math.abs(x) <= outer
                && Math.abs(z) <= M + slack + Math.sqrt(Math.max(0, Math.pow(R + slack, 2) - x * x))
                && d <= outer
                && y >= -Math.sqrt(outer * outer - d * d)
                && y <= 2 * (outer - d);
    }

    private static Map<List<Integer>, Integer> volumeByCell() {
        Map<List<Integer>, Integer> volume = new HashMap<>();
        double step = R / 24.0;
        for (double x = -2 * R + step / 2; x < 2 * R; x += step) {
            for (double y = -2 * R + step / 2; y < 4 * R; y += step) {
                for (double z = -2 * R + step / 2; z < 2 * R; z += step) {
                    if (inside(x, y, z, 0)) {
                        volume.merge(cellOf(x, y, z), 1, Integer::sum);
                    }
                }
            }
        }
        return volume;
    }

    private static List<Integer> cellOf(double x, double y, double z) {
        return List.of((int) Math.floor(x / R), (int) Math.floor(y / R), (int) Math.floor(z / R));
    }
}
