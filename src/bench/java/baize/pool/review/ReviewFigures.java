package baize.pool.review;

import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Measures the review on a folder of finished racks between computers: how often the shooter wins the positions of each
 * chance, and each level's accuracy. Positions of one rack share its result, so standard errors are clustered by rack.
 */
public final class ReviewFigures {
    private static final int BINS = 10;

    private record Forecast(int rack, String game, double chance, boolean won) {}

    private record Mark(String game, Level level, double accuracy) {}

    private ReviewFigures() {}

    public static void main(String[] args) throws IOException {
        List<Match> racks = SampleRacks.read(Path.of(args[0]));
        List<Forecast> forecasts = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        Map<Game, Weights> weightsByGame = new HashMap<>();
        for (int rack = 0; rack < racks.size(); rack++) {
            Match match = racks.get(rack);
            String game = match.setup().game().id();
            Weights weights = weightsByGame.computeIfAbsent(match.setup().game(), Weights::of);
            WinChance chances = new WinChance(SampleRacks.reader(match), weights, Racks.errors(match));
            int winner = match.position().rackWinner().orElseThrow();
            for (int step : match.shotSteps()) {
                Position position = match.positionBefore(step);
                forecasts.add(
                        new Forecast(rack, game, chances.of(position.turn(), position), position.turn() == winner));
            }
            Accuracy accuracy = new Accuracy(SampleRacks.reader(match), weights);
            for (int player = 0; player < 2; player++) {
                Level level = match.setup().player(player).level();
                accuracy.of(match, player).ifPresent(mark -> marks.add(new Mark(game, level, mark)));
            }
        }
        report("all games", forecasts, marks);
        forecasts.stream()
                .map(Forecast::game)
                .distinct()
                .sorted()
                .forEach(game -> report(
                        game,
                        forecasts.stream()
                                .filter(forecast -> forecast.game.equals(game))
                                .toList(),
                        marks.stream().filter(mark -> mark.game.equals(game)).toList()));
    }

    private static void report(String title, List<Forecast> forecasts, List<Mark> marks) {
        System.out.printf(
                Locale.ROOT,
                "%n%s: %d racks, %d positions, Brier score %.3f%n",
                title,
                forecasts.stream().map(Forecast::rack).distinct().count(),
                forecasts.size(),
                mean(forecasts, forecast -> Math.pow(surprise(forecast), 2)));
        forecasts.stream()
                .collect(Collectors.groupingBy(
                        forecast -> Math.round(forecast.chance * BINS), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(ReviewFigures::reportBin);
        marks.stream()
                .collect(Collectors.groupingBy(Mark::level, TreeMap::new, Collectors.averagingDouble(Mark::accuracy)))
                .forEach((level, accuracy) -> System.out.printf(Locale.ROOT, "  %s %.1f", level, accuracy));
        System.out.println();
    }

    private static void reportBin(List<Forecast> bin) {
        double bias = mean(bin, ReviewFigures::surprise);
        double variance = bin.stream()
                .collect(Collectors.groupingBy(Forecast::rack, Collectors.summingDouble(each -> surprise(each) - bias)))
                .values()
                .stream()
                .mapToDouble(sum -> sum * sum)
                .sum();
        System.out.printf(
                Locale.ROOT,
                "  given %5.1f%%  won %5.1f%% +- %4.1f  of %d%n",
                100 * mean(bin, Forecast::chance),
                100 * mean(bin, forecast -> forecast.won ? 1 : 0),
                100 * Math.sqrt(variance) / bin.size(),
                bin.size());
    }

    private static double surprise(Forecast forecast) {
        return (forecast.won ? 1 : 0) - forecast.chance;
    }

    private static double mean(List<Forecast> forecasts, ToDoubleFunction<Forecast> figure) {
        return forecasts.stream().mapToDouble(figure).average().orElseThrow();
    }
}
