package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RandomShotsTest {
    @Property(tries = 3000, seed = "1")
    void everyShotEndsWithoutOverlapEscapeOrGainOfEnergy(@ForAll("models") PhysicsModel model, @ForAll long seed) {
        RandomShot random = RandomShot.of(model, seed);
        Invariants.check(random.simulator(), random.play(), random.strike());
    }

    @Property(tries = 40, seed = "2")
    void noBallPassesThroughAnything(@ForAll("models") PhysicsModel model, @ForAll long seed) {
        RandomShot random = RandomShot.of(model, seed);
        Invariants.checkClosely(random.simulator(), random.play());
    }

    @Property(tries = 200, seed = "3")
    void neitherATrajectoryNorTheOrderOfTheListChangesAnything(
            @ForAll("models") PhysicsModel model, @ForAll long seed) {
        RandomShot random = RandomShot.of(model, seed);
        List<Ball> shuffled = new ArrayList<>(random.balls());
        Collections.shuffle(shuffled, new Random(seed));
        Outcome outcome = random.simulator().outcome(shuffled, random.strike());
        Shot shot = random.play();
        assertThat(outcome.events()).isEqualTo(shot.events());
        assertThat(outcome.balls())
                .isEqualTo(shuffled.stream().map(ball -> shot.ball(ball.id())).toList());
    }

    @Property(tries = 30, seed = "4")
    void ballsAtTheLimitsOfSpeedAndSpinBehaveToo(@ForAll("models") PhysicsModel model, @ForAll long seed) {
        RandomShot start = RandomShot.of(model.hasSpin() ? model : PhysicsModel.classic(20), seed);
        Random random = new Random(seed);
        List<Ball> balls = start.balls().stream()
                .map(ball -> ball.withVelocity(random.nextInt(-1, 2) * 35, random.nextInt(-1, 2) * 35)
                        .withSpin(
                                random.nextInt(-1, 2) * 1150,
                                random.nextInt(-1, 2) * 1150,
                                random.nextInt(-1, 2) * 1150))
                .toList();
        Invariants.check(start.simulator(), start.simulator().simulate(balls));
    }

    @Property(tries = 300, seed = "5")
    void ballsThatRainOnTheTableBehaveToo(@ForAll long seed) {
        RandomShot random = RandomShot.of(PhysicsModel.real(), seed);
        Invariants.check(random.simulator(), random.playWithRain(seed));
    }

    @Provide
    Arbitrary<PhysicsModel> models() {
        return Arbitraries.of(PhysicsModel.classic(), PhysicsModel.spin(), PhysicsModel.real());
    }
}
