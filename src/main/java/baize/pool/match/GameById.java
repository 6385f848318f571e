package baize.pool.match;

import baize.pool.games.Games;
import baize.pool.rules.Game;
import com.fasterxml.jackson.databind.util.StdConverter;

/** Reads a game from its id in JSON. */
final class GameById extends StdConverter<String, Game> {
    @Override
    public Game convert(String id) {
        return Games.named(id);
    }
}
