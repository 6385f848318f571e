package baize.pool.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.ai.TableReader;
import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PersonalErrorTest {
    private static List<PersonalError.Attempt> attempts(double degrees) {
        Random random = new Random(1);
        return Stream.generate(() -> 0.1 + 1.4 * random.nextDouble())
                .limit(300)
                .map(leeway -> new PersonalError.Attempt(leeway, Math.abs(degrees * random.nextGaussian()) < leeway))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 0.6, 1.5})
    void manyShotsGiveTheErrorThatMadeThem(double degrees) {
        assertThat(PersonalError.estimate(attempts(degrees), Games.STANDARD, StrokeError.NONE)
                        .error()
                        .headingDegrees())
                .isCloseTo(degrees, within(0.25 * degrees));
    }

    @Test
    void withoutShotsItIsAboutAClubPlayers() {
        assertThat(PersonalError.estimate(List.of(), Games.STANDARD, StrokeError.NONE)
                        .error()
                        .headingDegrees())
                .isCloseTo(0.5, within(0.03));
    }

    @Test
    void itIsNeverLessThanTheErrorThatTheMatchAdds() {
        assertThat(PersonalError.estimate(attempts(0.01), Games.STANDARD, Difficulty.HARD.error())
                        .error())
                .isEqualTo(Difficulty.HARD.error());
    }

    @Test
    void doubtAboutAPersonKeepsALongRaceOpen() {
        Match match = Match.start(Setup.of(Games.named("straight")).build());
        Function<Double, Double> chance = doubt -> new WinChance(
                        new TableReader(match.referee()),
                        Weights.of(match.setup().game()),
                        List.of(
                                new PersonalError(Level.CLUB.error().times(0.45), doubt),
                                PersonalError.exactly(Level.CLUB.error())))
                .of(0, match.position());
        assertThat(chance.apply(0.5)).isBetween(0.5, chance.apply(0.0) - 0.02);
    }
}
