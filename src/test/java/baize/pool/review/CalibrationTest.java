package baize.pool.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.ai.Planner;
import baize.pool.ai.TableReader;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A small copy of the benchmark's measurement, which fails if the planner or the weights drift far apart. */
class CalibrationTest {
    private static final List<Level> LEVELS = List.of(Level.BEGINNER, Level.CLUB, Level.PRO, Level.CHAMPION);
    private static final int RACKS = 64;

    private static final Referee REFEREE = new Referee(Racks.eightBall().build());
    private static final TableReader READER = new TableReader(REFEREE);
    private static final Weights WEIGHTS = Weights.of(Games.STANDARD);
    private static final List<Match> PLAYED = play();

    private record Forecast(double chance, boolean won) {}

    private static List<Match> play() {
        Planner planner = new Planner(REFEREE);
        return IntStream.range(0, RACKS)
                .mapToObj(
                        rack -> Racks.between(Racks.eightBall(), LEVELS.get(rack % 4), LEVELS.get(rack / 4 % 4), rack))
                .map(setup -> Racks.play(setup, planner, Level.HUMAN, Integer.MAX_VALUE))
                .toList();
    }

    @Test
    void theFavouriteWinsAboutAsOftenAsItIsSaidTo() {
        List<Forecast> forecasts = new ArrayList<>();
        for (Match match : PLAYED) {
            WinChance chances = new WinChance(READER, WEIGHTS, Racks.errors(match));
            for (int step : match.shotSteps()) {
                double first = chances.of(0, match.positionBefore(step));
                forecasts.add(new Forecast(
                        Math.max(first, 1 - first),
                        (first >= 0.5) == (match.position().turn() == 0)));
            }
        }
        // About three standard errors, with so few racks.
        assertCalibrated(forecasts.stream().filter(each -> each.chance < 0.85).toList(), 0.2);
        assertCalibrated(forecasts.stream().filter(each -> each.chance >= 0.85).toList(), 0.1);
    }

    @Test
    void accuracyRanksTheLevelsInOrder() {
        Accuracy accuracy = new Accuracy(READER, WEIGHTS);
        List<Double> means = LEVELS.stream()
                .map(level -> PLAYED.stream()
                        .filter(match -> match.setup().first().level() == level)
                        .flatMapToDouble(match -> accuracy.of(match, 0).stream())
                        .average()
                        .orElseThrow())
                .toList();
        assertThat(means).isSorted();
        assertThat(means.get(3) - means.get(0)).isGreaterThan(20);
    }

    private static void assertCalibrated(List<Forecast> forecasts, double tolerance) {
        assertThat(forecasts).hasSizeGreaterThan(300);
        assertThat(forecasts.stream()
                        .mapToDouble(each -> (each.won ? 1 : 0) - each.chance)
                        .average()
                        .orElseThrow())
                .isCloseTo(0, within(tolerance));
    }
}
