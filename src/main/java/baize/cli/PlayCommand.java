package baize.cli;

import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.pool.view.PoolMode;
import baize.pool.view.session.PoolOptions;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code baize play}, which is also what {@code baize} does alone. */
@Command(
        name = "play",
        description = "Play pool. With no options, the saved match is offered; with any, a new one starts.")
final class PlayCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "${COMPLETION-CANDIDATES}.")
    private @Nullable Game game;

    @Option(names = "--physics", paramLabel = "MODEL", description = "${COMPLETION-CANDIDATES}.")
    private @Nullable Physics physics;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            completionCandidates = TableNames.class,
            description = "${COMPLETION-CANDIDATES}.")
    private @Nullable Table table;

    @Option(names = "--opponent", paramLabel = "WHO", description = "${COMPLETION-CANDIDATES}.")
    private @Nullable Level opponent;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the toss, the racks and every stroke's error.")
    private @Nullable Long seed;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return window.open(
                services -> new PoolMode(services.profile(), new PoolOptions(game, physics, table, opponent, seed)));
    }
}
