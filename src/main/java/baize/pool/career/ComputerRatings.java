package baize.pool.career;

import baize.pool.games.Games;
import baize.pool.match.Player;
import baize.pool.rules.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The ratings that self-play has given the characters and the plain levels. */
public final class ComputerRatings {
    private static final String RESOURCE = "/pool/career/ratings.csv";

    /** By game, then by character or level. */
    private static final Map<Game, Map<String, Integer>> MEASURED = read();

    private ComputerRatings() {}

    /** Empty for a person, and for a character that is not the ladder's. */
    public static Optional<Integer> of(Player player, Game game) {
        Optional<String> id = player.manner() == null
                ? Optional.of(player.level().id())
                : Rival.of(player).map(Rival::id);
        return id.map(Objects.requireNonNull(MEASURED.get(measuredIn(game)))::get);
    }

    public static int of(Rival rival, Game game) {
        return of(rival.player(), game).orElseThrow();
    }

    /** The game whose figures stand for {@code game}: itself, another on its kind of table, or else the first. */
    public static Game measuredIn(Game game) {
        return MEASURED.keySet().stream()
                .min(Comparator.comparing((Game measured) -> !measured.equals(game))
                        .thenComparing(measured -> Collections.disjoint(measured.tables(), game.tables())))
                .orElseThrow();
    }

    private static Map<Game, Map<String, Integer>> read() {
        Map<Game, Map<String, Integer>> ratings = new LinkedHashMap<>();
        try (InputStream in = Objects.requireNonNull(ComputerRatings.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .forEach(row -> ratings.computeIfAbsent(Games.named(row[0]), unseen -> new HashMap<>())
                            .put(row[1], Integer.valueOf(row[2])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ratings;
    }
}
