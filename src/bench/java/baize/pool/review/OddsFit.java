package baize.pool.review;

import baize.pool.match.Match;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Fits the review's {@link Weights} to {@link SampleRacks}. Arguments: their folder, and the file to write. Each
 * regression is fitted to all games together, and then to each game, drawn towards the common fit.
 */
public final class OddsFit {
    private static final double COMMON_PULL = 0.1;
    private static final double SHOT_PULL = 1;

    /** Shots are plentiful and racks are few, so a game strays less from the common fit here. */
    private static final double RACK_PULL = 15;

    /**
     * The positions of a rack share its result, so those of an average rack count as this many. Weighing by a rack's
     * own length would favour the positions from which it was run out.
     */
    private static final double POSITIONS_PER_RACK = 5;

    private final List<Match> racks;
    private final Map<Game, Double> meanShots;

    private OddsFit(List<Match> racks) {
        this.racks = racks;
        meanShots = racks.stream()
                .collect(Collectors.groupingBy(
                        match -> match.setup().game(),
                        Collectors.averagingInt(match -> match.position().shots())));
    }

    public static void main(String[] args) throws IOException {
        Map<String, Weights> fitted = new OddsFit(SampleRacks.read(Path.of(args[0]))).fit();
        Files.writeString(
                Path.of(args[1]),
                fitted.entrySet().stream()
                        .map(game -> "  \"" + game.getKey() + "\": " + Json.line(game.getValue()))
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
    }

    private Map<String, Weights> fit() {
        Map<String, List<Double>> usual = byGame(this::usualSamples, SHOT_PULL);
        Map<String, List<Double>> present = byGame(this::presentSamples, SHOT_PULL);
        Map<String, List<Double>> rack = byGame(
                match -> {
                    String game = match.setup().game().id();
                    return rackSamples(match, new Weights(usual.get(game), present.get(game), List.of()));
                },
                RACK_PULL);
        Map<String, Weights> fitted = new TreeMap<>();
        rack.forEach((game, weights) -> fitted.put(game, new Weights(usual.get(game), present.get(game), weights)));
        return fitted;
    }

    private Map<String, List<Double>> byGame(Function<Match, List<Regression.Sample>> samplesOf, double pull) {
        Map<String, List<Regression.Sample>> samples = new TreeMap<>();
        racks.forEach(match -> samples.computeIfAbsent(match.setup().game().id(), game -> new ArrayList<>())
                .addAll(samplesOf.apply(match)));
        List<Regression.Sample> all =
                samples.values().stream().flatMap(List::stream).toList();
        List<Double> common = Regression.fit(all, Collections.nCopies(all.get(0).features().length, 0.0), COMMON_PULL);
        Map<String, List<Double>> weights = new TreeMap<>(Map.of(Weights.ANY_GAME, common));
        samples.forEach((game, own) -> weights.put(game, Regression.fit(own, common, pull)));
        return weights;
    }

    private List<Regression.Sample> usualSamples(Match match) {
        List<Regression.Sample> samples = new ArrayList<>();
        boolean incoming = true;
        for (int step : match.shotSteps()) {
            Position position = match.positionBefore(step);
            if (!position.breakShot()) {
                double need = match.setup().game().shotsToWin(match.referee().terms(), position, position.turn());
                samples.add(new Regression.Sample(
                        shooter(match, position).usualFeatures(need, incoming), made(match, step), 1));
            }
            incoming = !made(match, step);
        }
        return samples;
    }

    private List<Regression.Sample> presentSamples(Match match) {
        return match.shotSteps().stream()
                .map(step -> {
                    Position position = match.positionBefore(step);
                    ShotOdds odds = shooter(match, position);
                    return new Regression.Sample(
                            odds.presentFeatures(position, odds.lie(position)), made(match, step), 1);
                })
                .toList();
    }

    private List<Regression.Sample> rackSamples(Match match, Weights weights) {
        WinChance chances = new WinChance(SampleRacks.reader(match), weights, Racks.errors(match));
        int winner = match.position().rackWinner().orElseThrow();
        double weight = POSITIONS_PER_RACK / meanShots.get(match.setup().game());
        return match.shotSteps().stream()
                .map(match::positionBefore)
                .map(position -> new Regression.Sample(chances.features(position), position.turn() == winner, weight))
                .toList();
    }

    private ShotOdds shooter(Match match, Position position) {
        return new ShotOdds(
                SampleRacks.reader(match),
                new Weights(List.of(), List.of(), List.of()),
                match.setup().errorOf(position.turn()));
    }

    private static boolean made(Match match, int step) {
        return match.steps().get(step).verdict().ruling().isSuccess();
    }
}
