package baize.cli;

import baize.pool.games.Games;
import baize.pool.rules.Table;
import java.util.Iterator;

/** The tables that some listed game is played on, for the help. */
final class TableNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Games.ALL.stream()
                .flatMap(game -> game.tables().stream())
                .distinct()
                .map(Table::id)
                .iterator();
    }
}
