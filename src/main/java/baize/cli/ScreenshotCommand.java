package baize.cli;

import baize.app.Screenshot;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.pool.view.PoolMode;
import baize.pool.view.session.PoolOptions;
import baize.shell.Place;
import baize.shell.ScreenshotView;
import baize.store.FileKind;
import baize.store.OutputGuard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code baize screenshot}. */
@Command(name = "screenshot", description = "Save one settled frame as a PNG.")
final class ScreenshotCommand implements Callable<Integer> {
    /** Gives a break that spreads the balls well. */
    private static final long SEED = 37;

    @Spec
    private CommandSpec command;

    @Mixin
    private WindowOptions window;

    @Option(
            names = "--view",
            required = true,
            paramLabel = "VIEW",
            description =
                    "aim, overhead, balls, pocket, rail, hall, flames, snooker, carom, blackball, editor, arcade or outside.")
    private ScreenshotView view;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            completionCandidates = TableNames.class,
            description = "The table in the views from aim to flames: ${COMPLETION-CANDIDATES}.")
    private @Nullable Table table;

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The picture to write.")
    private Path out;

    @Override
    public Integer call() throws IOException, InterruptedException {
        OutputGuard.NO_INPUTS.check(out, FileKind.PNG);
        Table shown = shownTable();
        return window.open(
                services -> view.place() == Place.POOL
                        ? new PoolMode(services.profile(), matchOn(shown))
                        : services.modeFor(view),
                new Screenshot(view, out));
    }

    private Table shownTable() {
        Table own = switch (view) {
            case SNOOKER -> Table.SNOOKER;
            case CAROM -> Table.CAROM;
            case BLACKBALL -> Table.BLACKBALL;
            default -> view.place() == Place.POOL && table != null ? table : Table.TOURNAMENT;
        };
        if (table != null && table != own) {
            throw new ParameterException(
                    command.commandLine(),
                    "--table " + table + " does not go with --view "
                            + view.name().toLowerCase(Locale.ROOT));
        }
        return own;
    }

    /** The close views set their own balls, which only free play allows. */
    private PoolOptions matchOn(Table shown) {
        Game game = view == ScreenshotView.POCKET || view == ScreenshotView.RAIL
                ? Games.freePlayOn(shown)
                : Games.ALL.stream()
                        .filter(each -> each.tables().contains(shown))
                        .findFirst()
                        .orElseThrow();
        return new PoolOptions(game, shown.isAmerican() ? Physics.SPIN : Physics.REAL, shown, Level.HUMAN, SEED);
    }
}
