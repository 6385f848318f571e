package baize.pool.review;

import baize.pool.rules.Game;
import baize.store.Json;
import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One game's three logistic regressions, fitted to self-play by the benchmarks' {@code OddsFit}.
 *
 * @param usual for {@link ShotOdds#usualFeatures}
 * @param present for {@link ShotOdds#presentFeatures}
 * @param rack for {@link WinChance#features}
 */
record Weights(List<Double> usual, List<Double> present, List<Double> rack) {
    /** The key of the fit to all games together, which serves a game that has none of its own. */
    static final String ANY_GAME = "any";

    private static final String RESOURCE = "/pool/review/weights.json";

    static Weights of(Game game) {
        try (InputStream in = Weights.class.getResourceAsStream(RESOURCE)) {
            Map<String, Weights> byGame =
                    Json.MAPPER.readValue(Objects.requireNonNull(in, RESOURCE), new TypeReference<>() {});
            return byGame.getOrDefault(game.id(), Objects.requireNonNull(byGame.get(ANY_GAME)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
