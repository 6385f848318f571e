package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LevelsTest {
    static IntStream levels() {
        return IntStream.rangeClosed(1, Level.COUNT);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void standsStillUntilHit(int number) {
        Round round = new Round(Level.builtIn(number), happening -> {});
        List<Actor> actors = List.copyOf(round.actors());
        List<Vec> starts = actors.stream().map(actor -> actor.body().position()).toList();
        // Awake for five seconds and with a bird thrown the other way, so that neither sleep nor grace hides a fault.
        round.world().setSleepingAllowed(false);
        round.launch(new Aim(170, 1));
        IntStream.range(0, 300).forEach(step -> round.world().step());
        round.world().setSleepingAllowed(true);
        IntStream.range(0, 60).forEach(step -> round.world().step());

        assertThat(round.score()).isZero();
        for (int i = 0; i < actors.size(); i++) {
            Body body = actors.get(i).body();
            String which = actors.get(i).picture().name() + " at " + starts.get(i);
            assertThat(body.position().minus(starts.get(i)).length()).as(which).isLessThan(0.015);
            assertThat(body.isAsleep() || body.kind() == Body.Kind.STATIC)
                    .as(which)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void recordedShotsWinThreeStars(int number) throws IOException {
        Level level = Level.builtIn(number);

        Round round = Shot.play(level, Shot.recorded(number), happening -> {});

        assertThat(round.phase()).as("record it again with ShotSearch").isEqualTo(Round.Phase.WON);
        assertThat(level.starsFor(round.score())).isEqualTo(3);
    }
}
