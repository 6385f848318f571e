package baize.arcade.physics;

import static baize.arcade.physics.Drawings.PIXEL;
import static baize.arcade.physics.Drawings.box;
import static baize.arcade.physics.Drawings.cup;
import static baize.arcade.physics.Drawings.disc;
import static baize.arcade.physics.Drawings.earth;
import static baize.arcade.physics.Drawings.floor;
import static baize.arcade.physics.Drawings.ring;
import static baize.arcade.physics.Drawings.run;
import static baize.arcade.physics.Drawings.slope;
import static baize.arcade.physics.Drawings.space;
import static baize.arcade.physics.Drawings.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lasting contact: resting, stacking, sliding, rolling and recovering from overlap. */
class RestingTest {
    @Test
    void aBoxDoesNotSinkInAMinuteNorIntoOneThatItPushes() {
        World world = earth().setSleepingAllowed(false);
        Body ground = floor(world).setFriction(0);
        world.addStatic(box(100, 300), new Vec(2, 1.5));
        Body pusher = world.addDynamic(box(100, 100), new Vec(0, 0.5), 1).setAcceleration(new Vec(8, 0));
        Body pushed = world.addDynamic(box(100, 100), new Vec(1, 0.5), 1);
        run(world, 60);

        assertThat(pusher.position().minus(new Vec(0, 0.5)).length()).isLessThan(0.1 * PIXEL);
        assertThat(pushed.position().minus(new Vec(1, 0.5)).length()).isLessThan(0.1 * PIXEL);
        assertThat(ground.position()).isEqualTo(new Vec(0, -0.5));
    }

    @Test
    void tenMassesLandTogetherAndAPushOnOneMovesNoOther() {
        World world = earth();
        floor(world);
        List<Body> boxes = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            boxes.add(world.addDynamic(box(50, 50), new Vec(i, 2), Math.pow(3, i - 3)));
        }
        run(world, 2);
        assertThat(boxes)
                .allMatch(box -> box.isAsleep() && Math.abs(box.position().y() - 0.25) < 0.1 * PIXEL);

        boxes.get(9).setAcceleration(new Vec(9, 0));
        run(world, 1);
        assertThat(boxes.get(9).velocity().x()).isCloseTo(4, within(0.02));
        for (int i = 0; i < 9; i++) {
            assertThat(boxes.get(i).position().x()).isCloseTo(i, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aColumnCarriesAHundredTimesABoxsMass(int light) {
        World world = earth().setSleepingAllowed(false);
        floor(world).setFriction(0.6);
        for (int i = 0; i < light; i++) {
            world.addDynamic(box(100, 100), new Vec(0.01 * (i % 2), 0.5 + i), 1).setFriction(0.6);
        }
        Body top = world.addDynamic(box(100, 100), new Vec(0, 0.5 + light), 100).setFriction(0.6);
        run(world, 10);

        assertThat(top.position().minus(new Vec(0, 0.5 + light)).length()).isLessThan(PIXEL);
    }

    @Test
    void thePyramidsTopDriftsUnder20Millimetres() {
        World world = earth().setSleepingAllowed(false);
        floor(world).setFriction(0.6);
        Sprite box = box(100, 100);
        Body top = null;
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 20 - row; column++) {
                top = world.addDynamic(box, new Vec(column - (19 - row) / 2.0, 0.5 + row), 1)
                        .setFriction(0.6);
            }
        }
        run(world, 10);

        assertThat(top.position().minus(new Vec(0, 19.5)).length()).isLessThan(0.02);
    }

    @Test
    void tallStacksOfSmallAndOfConcaveBodiesStandAndSleep() {
        Sprite girder = sprite(60, 40, (x, y) -> Math.abs(y) > 12 || Math.abs(x) < 6);
        Sprite rounded = Drawings.painted(60, 40, true, g -> g.fillRoundRect(0, 0, 60, 40, 16, 16));
        for (Sprite sprite : List.of(box(40, 40), girder, rounded)) {
            World world = earth();
            floor(world);
            Body top = null;
            for (int i = 0; i < 15; i++) {
                top = world.addDynamic(sprite, new Vec(0, 0.21 + 0.41 * i), 1).setRestitution(0.2);
            }
            run(world, 8);

            assertThat(top.position().minus(new Vec(0, 5.8)).length())
                    .as("%d pixels", sprite.pixelCount())
                    .isLessThan(2 * PIXEL);
            assertThat(top.isAsleep()).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.3, 0.8})
    void aSlidingBoxStopsWhereCoulombSays(double friction) {
        World world = earth();
        floor(world).setFriction(4 * friction);
        Body box = world.addDynamic(box(100, 50), new Vec(0, 0.25), 3).setFriction(friction / 4);
        box.setVelocity(new Vec(4, 0));
        run(world, 5);

        assertThat(box.position().x()).isCloseTo(16 / (20 * friction), withinPercentage(0.5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 10, 17, 26.565, 30, 38, 45})
    void aBoxHoldsOnADrawnSlopeOnlyIfFrictionExceedsItsGradient(double degrees) {
        double angle = Math.toRadians(degrees);
        for (double margin : new double[] {0.97, 1.03}) {
            World world = earth();
            double friction = Math.tan(angle) * margin;
            world.addStatic(slope(600, degrees), Vec.ZERO).setFriction(friction);
            Vec start = new Vec(Math.sin(angle), Math.cos(angle)).times(0.15);
            Body box =
                    world.addDynamic(box(80, 30), start, 1).place(start, -angle).setFriction(friction);
            run(world, 3);

            double expected = Math.max(0, 10 * Math.sin(angle) * (1 - margin) * 4.5);
            assertThat(box.position().minus(start).length()).isCloseTo(expected, within(PIXEL + 0.1 * expected));
        }
    }

    @Test
    void discsAndHoopsRollDownASlopeAsTheirInertiaSays() {
        double angle = Math.toRadians(15);
        for (Sprite wheel : List.of(disc(60), ring(60, 52))) {
            World world = earth();
            world.addStatic(slope(1200, 15), Vec.ZERO);
            Body body = world.addDynamic(wheel, new Vec(Math.sin(angle), Math.cos(angle)).times(0.3), 1);
            run(world, 2);

            double speed = 2 * 10 * Math.sin(angle) / (1 + wheel.inertia() / (30 * 30));
            assertThat(body.velocity().length()).isCloseTo(speed, withinPercentage(1));
            assertThat(-body.spin() * 0.3).isCloseTo(speed, withinPercentage(1));
        }
    }

    @Test
    void nothingCatchesOnJointsBetweenTilesOrCutsInsideAShape() {
        Sprite comb = sprite(1000, 40, (x, y) -> y > 10 || Math.floorMod((int) x, 40) < 20);
        for (Sprite slider : List.of(box(40, 40), disc(40))) {
            for (double speed : new double[] {1, 7, 40}) {
                World world = earth();
                world.addStatic(comb, new Vec(5, -0.2));
                for (int i = 0; i < 10; i++) {
                    world.addStatic(box(50, 40), new Vec(-0.25 - 0.5 * i, -0.2));
                }
                Body body = world.addDynamic(slider, new Vec(-4, 0.2), 1).setFriction(0);
                body.setVelocity(new Vec(speed, 0));
                run(world, 12 / speed);

                assertThat(body.velocity().x())
                        .as("%d pixels", slider.pixelCount())
                        .isCloseTo(speed, withinPercentage(1));
                assertThat(body.position().y()).isCloseTo(0.2, within(0.2 * PIXEL));
            }
        }
    }

    @Test
    void aBallSwingsInsideARingAndSettlesInACupAndFallsBetweenIslands() {
        World world = earth();
        world.addStatic(ring(400, 380), Vec.ZERO).setFriction(0);
        Body swinging = world.addDynamic(disc(30), new Vec(-1.74, 0), 1);
        world.addStatic(cup(100, 100, 4), new Vec(5, 0));
        Body caught = world.addDynamic(disc(30), new Vec(5.1, 2), 1);
        world.addStatic(sprite(200, 20, (x, y) -> Math.abs(x) > 16), new Vec(10, 0));
        Body slim = world.addDynamic(disc(30), new Vec(10, 1), 1);
        Body stout = world.addDynamic(box(36, 20), new Vec(10, 2), 1);
        double highest = -2;
        for (int step = 0; step < 120; step++) {
            world.step();
            highest = swinging.position().x() > 0
                    ? Math.max(highest, swinging.position().y())
                    : highest;
        }

        assertThat(highest).isBetween(-0.25, 0.0);
        assertThat(caught.position().minus(new Vec(5.1, -0.31)).length()).isLessThan(0.2 * PIXEL);
        assertThat(slim.position().y()).isCloseTo(1 - 20, within(0.05));
        assertThat(stout.position().y()).isCloseTo(0.2, within(0.2 * PIXEL));
    }

    @Test
    void aBallKeepsMostOfItsEnergyAcrossADrawnBowl() {
        World world = earth();
        world.addStatic(sprite(400, 200, (x, y) -> y < x * x / 220 - 90), new Vec(0, 0.8))
                .setFriction(0);
        Body ball = world.addDynamic(disc(20), new Vec(-1.4, 0.97), 1);
        double before = Drawings.energy(world);
        run(world, 1.5);

        assertThat(ball.position().x()).isGreaterThan(1);
        assertThat(Drawings.energy(world)).isBetween(0.85 * before, before);
    }

    @Test
    void specklesBuriedInEachOtherKeepFewContacts() {
        World world = earth();
        Sprite chequers = sprite(48, 48, (x, y) -> Math.floorMod(Math.round(x + y), 2) == 0);
        world.addDynamic(chequers, Vec.ZERO, 1);
        Body second = world.addDynamic(chequers, new Vec(0.1, 0.1), 1);
        world.step();

        assertThat(second.rigid.pairs.get(0).contacts).hasSizeBetween(1, 200);
    }

    @Test
    void aLopsidedShapeTipsByItsCentreOfMass() {
        World world = earth();
        floor(world);
        Body gallows = world.addDynamic(sprite(100, 100, (x, y) -> x < -40 || y > 20), new Vec(0, 0.5), 1);
        run(world, 3);

        assertThat(gallows.angle()).isLessThan(-0.5);
    }

    @Test
    void bodiesMadeInsideEachOtherPartWithoutBeingLaunched() {
        List<Sprite> sprites = List.of(box(60, 60), disc(60), ring(60, 40), cup(60, 60, 12));
        for (Sprite left : sprites) {
            for (Sprite right : sprites) {
                World world = space();
                Body a = world.addDynamic(left, Vec.ZERO, 1).setRestitution(1);
                Body b = world.addDynamic(right, new Vec(0.55, 0), 2);
                run(world, 1);

                String which = sprites.indexOf(left) + " in " + sprites.indexOf(right);
                assertThat(b.position().minus(a.position()).length()).as(which).isBetween(0.597, 0.605);
                assertThat(b.velocity().minus(a.velocity()).length()).as(which).isLessThan(0.005);
            }
        }
    }

    @Test
    void aBodyBuriedInAHillComesOut() {
        Sprite hill = sprite(600, 300, (x, y) -> y < 60 + 30 * Math.sin(x / 40));
        for (int i = 0; i < 20; i++) {
            World world = space();
            Body land = world.addStatic(hill, Vec.ZERO);
            Body stone = world.addDynamic(i % 2 == 0 ? disc(20) : box(20, 20), new Vec(-2 + 0.2 * i, 0.1), 1);
            run(world, 3);

            Body core = world.addOverlay(disc(16), stone.position());
            assertThat(core.overlaps(land)).as("stone %d", i).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aHeapOfDoodlesComesToRestInAThinBin(int seed) {
        Random random = new Random(seed);
        World world = earth();
        world.addStatic(cup(300, 900, 1), new Vec(0, 4.5));
        for (int i = 0; i < 12; i++) {
            world.addDynamic(ShapeFidelityTest.doodle(random, 80), new Vec(i % 3 * 0.9 - 0.9, 1 + i / 3), 1)
                    .setSpinDamping(1);
        }
        run(world, 8);

        assertThat(world.bodies()).allSatisfy(body -> {
            assertThat(Math.abs(body.centreOfMass().x())).isLessThan(1.5);
            assertThat(body.centreOfMass().y()).isPositive();
            assertThat(body.velocity().length()).isLessThan(0.05);
        });
    }
}
