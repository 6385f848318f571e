package baize.cli;

import baize.pool.ai.SelfPlay;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.store.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code baize selfplay}: racks between two computer players. */
@Command(name = "selfplay", description = "Play racks between two computer players and print the figures as JSON.")
final class SelfplayCommand implements Callable<Integer> {

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--game",
            required = true,
            paramLabel = "G",
            completionCandidates = Contests.class,
            description = "${COMPLETION-CANDIDATES}. A game to points counts as one rack.")
    private Game game = Games.STANDARD;

    @Option(
            names = "--players",
            required = true,
            split = ",",
            paramLabel = "A,B",
            hideParamSyntax = true,
            description = "Two of beginner, club, pro and champion. A breaks first, and breaks alternate.")
    private List<Level> players = new ArrayList<>();

    @Option(names = "--racks", required = true, paramLabel = "N", description = "How many racks to play.")
    private int racks;

    @Option(names = "--seed", required = true, paramLabel = "S", description = "The same seed gives the same racks.")
    private long seed;

    @Option(
            names = "--physics",
            paramLabel = "P",
            description =
                    "${COMPLETION-CANDIDATES}. By default classic on the American tables, and real on the others.")
    private @Nullable Physics physics;

    @Option(
            names = "--table",
            paramLabel = "T",
            completionCandidates = TableNames.class,
            description = "${COMPLETION-CANDIDATES}. By default the game's own, or classic.")
    private @Nullable Table table;

    @Mixin
    private BudgetOption budget;

    @Option(
            names = "--target",
            paramLabel = "POINTS",
            description = "The points that win a game to points. By default 25 in straight pool and 15 in carom.")
    private @Nullable Integer target;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Write each rack there as a match file, for 'baize replay'.")
    private @Nullable Path save;

    @Override
    public Integer call() throws IOException {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        problem().ifPresent(problem -> {
            throw new ParameterException(command, problem);
        });
        Ranges.check(command, "--target", target, 1, Setup.MAX_TARGET);
        OptionalInt simulations = budget.checked(command);
        MatchFolder rackFiles = save == null ? null : MatchFolder.checked(save, "rack", racks);
        SelfPlay play = new SelfPlay(setup(command), simulations);
        for (int rack = 1; rack <= racks; rack++) {
            Match match = play.playRack();
            if (rackFiles != null) {
                rackFiles.write(rack, match);
            }
            List<Integer> wins = play.figures().wins();
            command.getErr()
                    .printf(
                            Locale.ROOT,
                            "rack %d of %d: %s %d, %s %d%n",
                            rack,
                            racks,
                            players.get(0),
                            wins.get(0),
                            players.get(1),
                            wins.get(1));
        }
        command.getOut().println(Json.line(play.figures()));
        return ExitCode.OK;
    }

    /** The games that somebody wins. */
    static final class Contests implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Games.ALL.stream()
                    .filter(each -> !each.isFreePlay())
                    .map(Game::id)
                    .iterator();
        }
    }

    private Setup setup(CommandLine command) {
        Setup.Builder setup = Setup.of(game)
                .players(Player.computer(players.get(0)), Player.computer(players.get(1)))
                .seed(seed);
        Optional.ofNullable(physics).ifPresent(setup::physics);
        Optional.ofNullable(table).ifPresent(setup::table);
        Optional.ofNullable(target).ifPresent(setup::target);
        try {
            return setup.build();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, e.getMessage(), e);
        }
    }

    private Optional<String> problem() {
        if (game.isFreePlay()) {
            return Optional.of(
                    "--game must be one of " + String.join(", ", new Contests()) + ": nobody wins at " + game.id());
        }

        if (players.size() != 2 || players.contains(Level.HUMAN)) {
            return Optional.of("--players needs two of beginner, club, pro and champion, such as champion,pro");
        }
        if (racks < 1) {
            return Optional.of("--racks must be 1 or more, not " + racks);
        }
        if (target != null && game.race().countsRacks()) {
            return Optional.of(
                    "--target is for a game to points, and " + game.id() + " is played by the " + game.rackName());
        }
        return Optional.empty();
    }
}
