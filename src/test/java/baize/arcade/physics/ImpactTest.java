package baize.arcade.physics;

import static baize.arcade.physics.Drawings.PIXEL;
import static baize.arcade.physics.Drawings.box;
import static baize.arcade.physics.Drawings.cup;
import static baize.arcade.physics.Drawings.disc;
import static baize.arcade.physics.Drawings.earth;
import static baize.arcade.physics.Drawings.energy;
import static baize.arcade.physics.Drawings.floor;
import static baize.arcade.physics.Drawings.pixelsPerStep;
import static baize.arcade.physics.Drawings.run;
import static baize.arcade.physics.Drawings.slope;
import static baize.arcade.physics.Drawings.space;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bounces: how many, how hard and which way. */
class ImpactTest {
    private final List<Collision> collisions = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void equalMassesSwapVelocitiesInOneImpact(boolean moverFirst) {
        for (Sprite sprite : List.of(disc(50), box(50, 50))) {
            collisions.clear();
            World world = space().onCollision(collisions::add);
            Body first =
                    world.addDynamic(sprite, new Vec(moverFirst ? -1 : 1, 0), 1).setRestitution(1);
            Body second = world.addDynamic(sprite, new Vec(moverFirst ? 1 : -1, 0), 1);
            Body mover = (moverFirst ? first : second).setVelocity(new Vec(2, 0));
            Body struck = moverFirst ? second : first;
            run(world, 2);

            assertThat(mover.velocity().length()).isLessThan(1e-6);
            assertThat(struck.velocity().minus(new Vec(2, 0)).length()).isLessThan(1e-6);
            assertThat(struck.position().x()).isCloseTo(3.5, within(0.001));
            assertThat(struck.spin()).isCloseTo(0, within(1e-6));
            assertThat(collisions)
                    .singleElement()
                    .satisfies(hit -> assertThat(hit.impulse()).isCloseTo(2, within(1e-6)));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.8, 1})
    void headOnKeepsMomentumAndPartsByTheRestitution(double restitution) {
        World world = space();
        Body light = world.addDynamic(box(40, 40), new Vec(-1, 0), 1).setVelocity(new Vec(3, 0));
        Body heavy = world.addDynamic(disc(70), new Vec(1, 0), 4).setVelocity(new Vec(-1, 0));
        heavy.setRestitution(restitution);
        run(world, 1);

        assertThat(light.velocity().x() + 4 * heavy.velocity().x()).isCloseTo(-1, within(1e-9));
        assertThat(heavy.velocity().x() - light.velocity().x()).isCloseTo(4 * restitution, within(1e-3));
    }

    @Test
    void bodiesThatOverlapButArePartingOrMovingTogetherKeepTheirVelocities() {
        for (double speed : new double[] {1, 3}) {
            World world = space();
            Body behind = world.addDynamic(box(50, 50), Vec.ZERO, 1)
                    .setVelocity(new Vec(1, 0))
                    .setRestitution(1);
            Body ahead = world.addDynamic(box(50, 50), new Vec(0.47, 0), 1).setVelocity(new Vec(speed, 0));
            run(world, 1);

            assertThat(behind.velocity().x()).isCloseTo(1, within(1e-3));
            assertThat(ahead.velocity().x()).isCloseTo(speed, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 10, 1000})
    void theSameImpactIsFoundAtAnySpeed(double pixels) {
        World world = space().onCollision(collisions::add);
        double speed = pixelsPerStep(pixels);
        Body cue = world.addDynamic(disc(50), new Vec(-0.8, 0), 1).setVelocity(new Vec(speed, 0));
        Body object = world.addDynamic(disc(50), new Vec(0, 0.25), 1);
        cue.setRestitution(1).setFriction(0);
        run(world, 0.1 + 1 / speed);

        assertThat(collisions).hasSize(1);
        assertThat(degrees(object.velocity())).isCloseTo(30, within(0.5));
        assertThat(object.velocity().length() / speed).isCloseTo(Math.cos(Math.PI / 6), within(0.01));
    }

    @Test
    void aBallLeavesASlopeOf45DegreesLevel() {
        World world = earth().onCollision(collisions::add);
        world.addStatic(slope(400, 45), Vec.ZERO).setFriction(0);
        Body ball = world.addDynamic(disc(30), new Vec(0.03, 2.5), 1).setRestitution(1);
        while (collisions.isEmpty()) {
            world.step();
        }
        assertThat(degrees(ball.velocity())).isCloseTo(0, within(2.0));
    }

    @Test
    void aSmoothFloorKeepsTheSpeedAlongItAndAPerfectBallItsEnergy() {
        World world = earth();
        floor(world).setFriction(0);
        Body ball =
                world.addDynamic(disc(30), new Vec(-15, 2), 1).setRestitution(1).setVelocity(new Vec(3, 0));
        double before = energy(world);
        run(world, 10);

        assertThat(ball.velocity().x()).isCloseTo(3, within(1e-9));
        assertThat(energy(world)).isBetween(before * 0.995, before);
    }

    @Test
    void normalsAreRadialOnDiscsRingsAndDomes() {
        Sprite dome = Drawings.sprite(200, 200, (x, y) -> Math.hypot(x, y) < 100 && y > -20);
        for (Sprite round : List.of(disc(200), Drawings.ring(200, 150), dome)) {
            for (int degrees = 1; degrees < 180; degrees += 4) {
                World world = space();
                world.addStatic(round, Vec.ZERO).setFriction(0);
                Vec out = new Vec(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
                Body ball = world.addDynamic(disc(10), out.times(1.5), 1).setVelocity(out.times(-3));
                ball.setRestitution(1);
                run(world, 0.3);

                assertThat(degrees(ball.velocity())).isCloseTo(degrees, within(4.0));
            }
        }
    }

    @Test
    void aBlowPassesAlongARowOfBalls() {
        World world = space();
        List<Body> row = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            row.add(world.addDynamic(disc(50), new Vec(i == 0 ? -1 : 0.5 * i, 0), 1)
                    .setRestitution(1));
        }
        row.get(0).setVelocity(new Vec(4, 0));
        run(world, 1);

        assertThat(row.get(5).velocity().x()).isCloseTo(4, within(1e-6));
        assertThat(row.subList(0, 5)).allMatch(ball -> ball.velocity().length() < 1e-6);
    }

    @Test
    void aTableDroppedFlatBouncesWithoutTurningAndThenSleeps() {
        World world = earth();
        floor(world);
        Body table = world.addDynamic(cup(120, 60, 10), Vec.ZERO, 1).place(new Vec(0, 2), Math.PI);
        table.setRestitution(0.6);
        run(world, 5);

        assertThat(table.angle()).isCloseTo(Math.PI, within(1e-3));
        assertThat(table.position().minus(new Vec(0, 0.3)).length()).isLessThan(PIXEL);
        assertThat(table.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void energyNeverRisesAndNothingLeavesAClosedRoom(int seed) {
        Random random = new Random(seed);
        World world = space();
        world.addStatic(Drawings.sprite(500, 500, (x, y) -> Math.max(Math.abs(x), Math.abs(y)) > 249), Vec.ZERO);
        List<Sprite> sprites = List.of(disc(40), box(70, 12), cup(60, 50, 6), Drawings.ring(60, 40));
        double speed = seed % 2 == 0 ? 5 : 100;
        for (int i = 0; i < 9; i++) {
            world.addDynamic(sprites.get(i % 4), new Vec(i % 3 - 1, i / 3 - 1).times(1.5), random.nextDouble(0.5, 4))
                    .setVelocity(new Vec(random.nextGaussian(), random.nextGaussian()).times(speed))
                    .setRestitution(seed < 5 ? 1 : random.nextDouble())
                    .setFriction(seed < 3 ? 0 : 0.5);
        }
        for (int step = 0; step < 300; step++) {
            double before = energy(world);
            world.step();
            assertThat(energy(world)).as("step %d", step).isLessThan(before * 1.005);
        }
        assertThat(world.bodies())
                .allMatch(body -> Math.max(
                                Math.abs(body.position().x()),
                                Math.abs(body.position().y()))
                        < 2.5);
    }

    private static double degrees(Vec direction) {
        return Math.toDegrees(Math.atan2(direction.y(), direction.x()));
    }
}
