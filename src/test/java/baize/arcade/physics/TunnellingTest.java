package baize.arcade.physics;

import static baize.arcade.physics.Drawings.PIXEL;
import static baize.arcade.physics.Drawings.box;
import static baize.arcade.physics.Drawings.cup;
import static baize.arcade.physics.Drawings.disc;
import static baize.arcade.physics.Drawings.pixelsPerStep;
import static baize.arcade.physics.Drawings.ring;
import static baize.arcade.physics.Drawings.run;
import static baize.arcade.physics.Drawings.space;
import static baize.arcade.physics.Drawings.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing passes through anything, fast or slow, and nothing hits what it only passes. */
class TunnellingTest {
    @ParameterizedTest
    @ValueSource(doubles = {3, 500, 20_000})
    void aWallOfOnePixelStopsAnything(double pixels) {
        for (Sprite missile : List.of(box(1, 1), disc(10), box(30, 30), cup(40, 40, 2))) {
            World world = space();
            world.addStatic(box(1, 4000), Vec.ZERO);
            Body body = world.addDynamic(missile, new Vec(-1.234, 0), 1).setVelocity(new Vec(pixelsPerStep(pixels), 0));
            run(world, 1);

            assertThat(body.position().x()).isCloseTo(-(missile.width() + 1) * PIXEL / 2, within(PIXEL));
            assertThat(body.velocity().length()).isLessThan(pixelsPerStep(pixels) * 1e-3);
        }
    }

    @Test
    void aCreepingBodyArrivesAndNeverPasses() {
        World world = space();
        world.addStatic(box(1, 100), new Vec(0.005, 0));
        Body driven = world.addDynamic(box(10, 10), new Vec(-0.3, 0.2), 1);
        Body drifting = world.addDynamic(box(10, 10), new Vec(-0.3, -0.2), 1);
        drifting.setVelocity(new Vec(pixelsPerStep(0.01), 0));
        for (int step = 0; step < 10_000; step++) {
            driven.setVelocity(new Vec(pixelsPerStep(0.01), 0));
            world.step();
        }

        assertThat(driven.position().x()).isCloseTo(-0.05, within(0.1 * PIXEL));
        assertThat(drifting.position().x()).isCloseTo(-0.05, within(0.1 * PIXEL));
    }

    @Test
    void aBulletNeverPassesALoosePlank() {
        for (int k = 0; k < 100; k += 3) {
            World world = space();
            Body plank = world.addDynamic(box(5, 400), Vec.ZERO, 0.2).setFriction(0.2);
            Body ball = world.addDynamic(disc(10), new Vec(-10 - k * 500.0 / 60 / 100, 0), Math.PI * 0.0025);
            ball.setVelocity(new Vec(500, 0)).setFriction(0.2);
            run(world, 0.5);

            assertThat(ball.position().x()).isLessThan(plank.position().x());
            assertThat(plank.velocity().x()).isCloseTo(500 * ball.mass() / (0.2 + ball.mass()), within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 100})
    void aPlankIsNotHammeredThroughTheWallBehindIt(double bulletMass) {
        World world = space();
        world.addStatic(box(1, 1000), new Vec(0.5, 0));
        Body plank = world.addDynamic(box(2, 200), Vec.ZERO, 1);
        Body ball = world.addDynamic(disc(10), new Vec(-3, 0), bulletMass).setVelocity(new Vec(500, 0));
        for (int step = 0; step < 120; step++) {
            world.step();
            assertThat(plank.position().x()).isBetween(ball.position().x(), 0.5);
        }
    }

    @Test
    void aFastBallStaysInsideHairlineRingsAndDiamonds() {
        Sprite diamond = sprite(301, 301, (x, y) -> Math.abs(x) + Math.abs(y) == 150);
        Sprite oval = Drawings.painted(301, 301, false, g -> g.drawOval(0, 50, 300, 200));
        Random random = new Random(3);
        for (Sprite cage : List.of(ring(300, 298), diamond, oval)) {
            for (int trial = 0; trial < 12; trial++) {
                World world = space();
                world.addStatic(cage, Vec.ZERO);
                Body ball = world.addDynamic(trial < 6 ? disc(8) : box(6, 6), new Vec(0.3, 0.2), 1);
                ball.setVelocity(new Vec(random.nextGaussian(), random.nextGaussian()).times(300));
                ball.setRestitution(trial % 3 / 2.0).setFriction(trial % 2 * 0.5);
                run(world, 2);

                assertThat(ball.position().length()).as("trial %d", trial).isLessThan(1.5);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 30, 700})
    void aNearMissIsAMiss(double pixels) {
        for (Sprite missile : List.of(disc(20), box(20, 20))) {
            World world = space();
            world.addStatic(sprite(50, 200, (x, y) -> Math.abs(y) > 11), Vec.ZERO);
            world.addStatic(disc(100), new Vec(1.5, 0.61));
            Vec velocity = new Vec(pixelsPerStep(pixels), 0);
            Body body = world.addDynamic(missile, new Vec(-1, 0), 1).setVelocity(velocity);
            run(world, 6);

            assertThat(body.velocity()).isEqualTo(velocity);
            assertThat(body.position().x()).isCloseTo(-1 + 6 * velocity.x(), within(1e-6));
        }
    }

    @Test
    void aSpinningBladeStrikesWhatItSweeps() {
        World world = space();
        world.addDynamic(box(400, 2), Vec.ZERO, 50).setSpin(150);
        Body ball = world.addDynamic(disc(10), new Vec(0, 1.5), 0.1);
        run(world, 0.1);

        assertThat(ball.velocity().x()).isLessThan(-150);
    }
}
