package baize.arcade.game;

import baize.store.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Records a three-star set of shots for each level, by trying shots at random bodies and keeping the best. Run it from the
 * project's root after changing a level or the engine, with the numbers of the levels to record again.
 */
public final class ShotSearch {
    private static final int TRIES_A_BIRD = 30;
    private static final int MAX_SEARCHES = 40;

    private ShotSearch() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of("src/test/resources" + Shot.RECORDINGS);
        Map<String, List<Shot>> all = Shot.allRecorded();
        for (String number : args) {
            Level level = Level.builtIn(Integer.parseInt(number));
            List<Shot> shots = Shot.recorded(level.number());
            for (int seed = 0; !winsThreeStars(level, shots); seed++) {
                if (seed == MAX_SEARCHES) {
                    throw new IllegalStateException("no three-star win was found for level " + number);
                }
                shots = search(level, new Random(seed));
            }
            int score = Shot.play(level, shots, happening -> {}).score();
            System.out.println("level " + number + ": " + shots.size() + " of "
                    + level.birds().size() + " birds, " + score);
            all.put(level.id(), shots);
            Files.writeString(
                    file,
                    all.entrySet().stream()
                            .map(entry -> Json.line(entry.getKey()) + ": " + Json.line(entry.getValue()))
                            .collect(Collectors.joining(",\n ", "{", "}\n")));
        }
    }

    private static boolean winsThreeStars(Level level, List<Shot> shots) {
        Round round = Shot.play(level, shots, happening -> {});
        return round.phase() == Round.Phase.WON && level.starsFor(round.score()) == 3;
    }

    private static List<Shot> search(Level level, Random random) {
        List<Shot> best = List.of();
        Round bestRound = Shot.play(level, best, happening -> {});
        while (!bestRound.isOver()) {
            List<Shot> before = best;
            Round start = bestRound;
            for (int i = 0; i < TRIES_A_BIRD; i++) {
                List<Shot> shots = new ArrayList<>(before);
                shots.add(Shot.guess(start, random));
                Round round = Shot.play(level, shots, happening -> {});
                if (i == 0 || round.score() > bestRound.score()) {
                    best = shots;
                    bestRound = round;
                }
            }
        }
        return best;
    }
}
