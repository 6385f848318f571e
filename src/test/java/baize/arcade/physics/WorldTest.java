package baize.arcade.physics;

import static baize.arcade.physics.Drawings.box;
import static baize.arcade.physics.Drawings.disc;
import static baize.arcade.physics.Drawings.earth;
import static baize.arcade.physics.Drawings.floor;
import static baize.arcade.physics.Drawings.ring;
import static baize.arcade.physics.Drawings.run;
import static baize.arcade.physics.Drawings.space;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The model: properties, groups, callbacks, the pointer, time and sleep. */
class WorldTest {
    private final List<String> heard = new ArrayList<>();

    @Test
    void aBodyReadsBackWhatItWasGiven() {
        Sprite sprite = Drawings.cup(30, 20, 3);
        Body body = space().addDynamic(sprite, new Vec(0.07, -1.1), 2.3);
        assertThat(body.attachment()).isNull();
        body.setVelocity(new Vec(0.29, 1.1))
                .setAcceleration(new Vec(3, 4))
                .setRestitution(0.7)
                .setAttachment("mine");

        assertThat(body.sprite()).isSameAs(sprite);
        assertThat(body.mass()).isEqualTo(2.3);
        assertThat(body.position()).isEqualTo(new Vec(0.07, -1.1));
        assertThat(body.velocity()).isEqualTo(new Vec(0.29, 1.1));
        assertThat(body.acceleration()).isEqualTo(new Vec(3, 4));
        assertThat(body.restitution()).isEqualTo(0.7);
        assertThat(body.attachment()).isEqualTo("mine");
    }

    @Test
    void refusesValuesThatWouldBreedNaN() {
        World world = space();
        Body ground = floor(world);

        assertThatThrownBy(() -> world.addDynamic(box(2, 2), Vec.ZERO, 0)).hasMessageStartingWith("mass must be");
        assertThatThrownBy(() -> ground.setFriction(Double.NaN)).hasMessageStartingWith("friction must be");
        assertThatThrownBy(() -> new Vec(1, Double.POSITIVE_INFINITY)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> ground.setVelocity(new Vec(1, 0))).isInstanceOf(IllegalStateException.class);
        assertThat(world.bodies()).containsExactly(ground);
    }

    @Test
    void ownAccelerationAddsToGravity() {
        World world = earth();
        Body body = world.addDynamic(disc(20), Vec.ZERO, 5).setAcceleration(new Vec(2, 4));

        assertThat(world.groups()).containsExactly(new Group(List.of(body), new Vec(2, 4)));
        run(world, 2);
        assertThat(body.position().minus(new Vec(4, -12)).length()).isLessThan(1e-9);
    }

    @Test
    void touchingIsTransitiveButDoesNotPassThroughTheGround() {
        World world = earth();
        floor(world);
        Body a = world.addDynamic(box(100, 100), new Vec(0, 0.5), 1);
        Body b = world.addDynamic(box(100, 100), new Vec(0, 1.5), 1);
        Body c = world.addDynamic(box(100, 100), new Vec(0, 2.5), 1);
        Body d = world.addDynamic(box(100, 100), new Vec(5, 0.5), 1);
        run(world, 3);

        assertThat(c.isAsleep()).isTrue();
        assertThat(world.groups()).extracting(Group::bodies).containsExactly(List.of(a, b, c), List.of(d));
    }

    @Test
    void aGroupSharesItsAccelerationUntilItParts() {
        World world = space();
        Body pusher = world.addDynamic(box(100, 100), Vec.ZERO, 1).setAcceleration(new Vec(8, 0));
        Body load = world.addDynamic(box(100, 100), new Vec(1, 0), 3);
        run(world, 1);

        assertThat(world.groups()).containsExactly(new Group(List.of(pusher, load), new Vec(2, 0)));
        assertThat(load.velocity().x()).isCloseTo(2, within(1e-3));
        assertThat(pusher.acceleration()).isEqualTo(new Vec(8, 0));

        load.setVelocity(new Vec(20, 0));
        run(world, 0.1);
        assertThat(world.groups()).extracting(Group::acceleration).containsExactly(new Vec(8, 0), Vec.ZERO);
    }

    @Test
    void aPairIsReportedOnceAStepWithItsWholeImpulse() {
        World world = earth();
        Body table = world.addDynamic(Drawings.cup(100, 60, 10), Vec.ZERO, 3).place(new Vec(0, 0.3), Math.PI);
        Body ground = floor(world);
        List<Collision> collisions = new ArrayList<>();
        world.onCollision(collisions::add);
        run(world, 0.25);

        assertThat(collisions).hasSize(15).filteredOn(Collision::began).hasSize(1);
        Collision last = collisions.get(14);
        assertThat(List.of(last.first(), last.second())).containsExactly(table, ground);
        assertThat(last.normal().y()).isCloseTo(-1, within(1e-6));
        assertThat(last.impulse()).isCloseTo(3 * 10 * World.STEP, within(1e-3));
    }

    @Test
    void aCallbackMayRemoveABody() {
        World world = earth();
        Body shelf = world.addStatic(box(200, 10), Vec.ZERO);
        Body ball = world.addDynamic(disc(20), new Vec(0, 1), 1);
        world.onCollision(collision -> world.remove(shelf));
        run(world, 2);

        assertThat(world.bodies()).containsExactly(ball);
        assertThat(ball.position().y()).isLessThan(-5);
    }

    @Test
    void buttonsLiveAmongBodiesAndOnlyTheTargetHearsThePointer() {
        World world = earth();
        world.addOverlay(box(100, 40), Vec.ZERO).onPointer(listener("button"));
        world.addOverlay(box(300, 20), new Vec(5, 0)).onPointer(listener("score bar"));
        Body ball = world.addDynamic(disc(50), new Vec(0, 0.2), 1).onPointer(listener("ball"));

        world.press(Vec.ZERO);
        world.release(new Vec(0.1, 0));
        world.press(new Vec(0, 0.4));
        world.drag(new Vec(5, 0));
        world.release(new Vec(5, 0));
        assertThat(heard)
                .containsExactly(
                        "button pressed",
                        "button released",
                        "button clicked",
                        "ball pressed",
                        "ball dragged",
                        "ball released");

        run(world, 1);
        assertThat(ball.position().y()).isCloseTo(0.2 - 5, within(1e-9));
    }

    @Test
    void aClickThroughAHoleReachesWhatIsBehind() {
        World world = space();
        Body behind = world.addStatic(box(20, 20), Vec.ZERO);
        Body ring = world.addOverlay(ring(100, 60), Vec.ZERO);

        assertThat(world.bodyAt(Vec.ZERO)).contains(behind);
        assertThat(world.bodyAt(new Vec(0.2, 0))).isEmpty();
        assertThat(world.bodyAt(new Vec(0.4, 0))).contains(ring);
        ring.setScale(2);
        assertThat(world.bodyAt(new Vec(0.4, 0))).isEmpty();
        assertThat(world.bodyAt(new Vec(0.8, 0))).contains(ring);
    }

    private PointerListener listener(String name) {
        return new PointerListener() {
            @Override
            public void pressed(Vec point) {
                heard.add(name + " pressed");
            }

            @Override
            public void dragged(Vec point) {
                heard.add(name + " dragged");
            }

            @Override
            public void released(Vec point) {
                heard.add(name + " released");
            }

            @Override
            public void clicked(Vec point) {
                heard.add(name + " clicked");
            }
        };
    }

    @Test
    void timeSpeedScalesDistanceAndDrawingStaysSmooth() {
        for (double factor : new double[] {0, 0.5, 1}) {
            World world = space().setTimeSpeed(factor);
            Body body = world.addDynamic(disc(10), Vec.ZERO, 1).setVelocity(new Vec(6, 0));
            for (int frame = 0; frame < 60; frame++) {
                world.advance(1.0 / 60);
            }
            assertThat(body.position().x()).isCloseTo(6 * factor, within(1e-9));

            double drawn = body.drawnPosition().x();
            world.advance(0.004);
            assertThat(body.drawnPosition().x() - drawn).isCloseTo(6 * factor * 0.004, within(1e-9));
        }
    }

    @Test
    void frameRateAndStallsDoNotChangeResults() {
        assertThat(tumble(1.0 / 144, 0)).isEqualTo(tumble(1.0 / 5, 0)).isEqualTo(tumble(1.0 / 60, 2));
    }

    private static List<Vec> tumble(double frame, double stall) {
        World world = earth();
        floor(world);
        for (int i = 0; i < 8; i++) {
            Sprite sprite = i % 2 == 0 ? Drawings.cup(60, 40, 8) : disc(40);
            world.addDynamic(sprite, new Vec(0.13 * i, 0.5 + i), 1 + i)
                    .setSpin(i)
                    .setRestitution(0.3);
        }
        List<Vec> positions = new ArrayList<>();
        world.onStep(() -> {
            if (world.steps() == 180) {
                world.bodies().forEach(body -> positions.add(body.position()));
            }
        });
        world.advance(stall);
        assertThat(world.steps()).isLessThanOrEqualTo(15);
        while (positions.isEmpty()) {
            world.advance(frame);
        }
        return positions;
    }

    @Test
    void aSceneAtNegativeCoordinatesBehavesTheSame() {
        assertThat(bounceFrom(new Vec(-37.009, -52.5))
                        .minus(bounceFrom(Vec.ZERO))
                        .length())
                .isLessThan(1e-6);
    }

    private static Vec bounceFrom(Vec origin) {
        World world = earth();
        world.addStatic(Drawings.slope(600, 20), origin);
        Body ball = world.addDynamic(disc(40), origin.plus(new Vec(-2, 2)), 1).setRestitution(0.5);
        run(world, 1.5);
        return ball.position().minus(origin);
    }

    @Test
    void aSleeperWakesWhenHitOrWhenItsSupportGoes() {
        World world = earth();
        Body ground = floor(world);
        Body crate = world.addDynamic(box(50, 50), new Vec(0, 0.25), 1);
        run(world, 1);
        assertThat(crate.isAsleep()).isTrue();

        world.addDynamic(box(50, 50), new Vec(-1, 0.25), 1).setVelocity(new Vec(6, 0));
        run(world, 3);
        assertThat(crate.position().x()).isGreaterThan(0.5);
        assertThat(crate.isAsleep()).isTrue();

        ground.place(new Vec(0, -1.5), 0);
        run(world, 2);
        assertThat(crate.position().y()).isCloseTo(-0.75, within(0.001));
        world.remove(ground);
        run(world, 1);
        assertThat(crate.position().y()).isLessThan(-5);
    }

    @Test
    void aJammedBodyCannotHangTheStep() {
        World world = earth();
        world.addStatic(box(100, 300), new Vec(-0.9, 0));
        world.addStatic(box(100, 300), new Vec(0.9, 0));
        Body jammed = world.addDynamic(disc(100), Vec.ZERO, 1).setRestitution(1).setVelocity(new Vec(50, 0));
        run(world, 5);

        assertThat(Math.abs(jammed.position().x())).isLessThan(0.2);
    }
}
