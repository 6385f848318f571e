package baize.cli;

import baize.pool.games.Games;
import baize.pool.rules.Game;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The games as the commands spell them, for reading an option and for listing its values in the help. */
final class GameNames implements ITypeConverter<Game>, Iterable<String> {
    @Override
    public Game convert(String text) {
        return Games.find(text)
                .filter(Games.ALL::contains)
                .orElseThrow(() -> new TypeConversionException(
                        "expected one of " + String.join(", ", this) + ", not '" + text + "'"));
    }

    @Override
    public Iterator<String> iterator() {
        return Games.ALL.stream().map(Game::id).iterator();
    }
}
