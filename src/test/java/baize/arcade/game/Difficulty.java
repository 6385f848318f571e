package baize.arcade.game;

import baize.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a level goes for {@link SimulatedPlayer}s. As a program it measures every level, and records the figures by
 * which the levels are ordered; run it from the project's root.
 *
 * @param won the share of attempts that were won
 * @param error the standard error of that share, between players
 * @param mothsDown the share of the targets that an attempt knocked out
 */
public record Difficulty(String level, double won, double error, double mothsDown) {
    static final Path RECORD = Path.of("src/test/resources/arcade/difficulty.json");
    static final Comparator<Difficulty> EASIEST_FIRST = Comparator.comparingDouble(Difficulty::won)
            .thenComparingDouble(Difficulty::mothsDown)
            .reversed();

    private static final int PLAYERS = 30;
    private static final int ATTEMPTS = 5;

    public static void main(String[] args) throws IOException {
        List<Difficulty> all = new ArrayList<>();
        for (int number = 1; number <= Level.COUNT; number++) {
            all.add(measure(Level.builtIn(number), PLAYERS));
            System.out.println(all.get(number - 1));
        }
        all.sort(EASIEST_FIRST);
        Files.writeString(RECORD, all.stream().map(Json::line).collect(Collectors.joining(",\n ", "[", "]\n")));
    }

    static Difficulty measure(Level level, int players) {
        int targets = new Round(level, happening -> {}).targetsLeft();
        double[] shares = new double[players];
        int left = 0;
        for (int seed = 0; seed < players; seed++) {
            SimulatedPlayer player = new SimulatedPlayer(level, seed);
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                Round round = player.attempt();
                shares[seed] += round.phase() == Round.Phase.WON ? 1.0 / ATTEMPTS : 0;
                left += round.targetsLeft();
            }
        }
        double won = Arrays.stream(shares).sum() / players;
        double variance = Arrays.stream(shares)
                        .map(share -> (share - won) * (share - won))
                        .sum()
                / (players - 1);
        return new Difficulty(
                Level.idOf(level.number()),
                rounded(won),
                rounded(Math.sqrt(variance / players)),
                rounded(1 - (double) left / (targets * players * ATTEMPTS)));
    }

    private static double rounded(double share) {
        return Math.round(1000 * share) / 1000.0;
    }
}
