package baize.cli;

import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.online.Invitation;
import baize.pool.online.Offer;
import baize.pool.online.ToServer;
import baize.pool.online.client.Bot;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.pool.online.client.Ticket;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.store.Json;
import baize.store.OutputGuard;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Path;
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
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize bot}. */
@Command(
        name = "bot",
        description = "Take a seat in a room with no window, making the room if it is absent, and play one match.")
final class BotCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "URL", description = "The room, such as ws://127.0.0.1:7878/rooms/friday.")
    private String url;

    @Option(names = "--level", required = true, paramLabel = "L", description = "beginner, club, pro or champion.")
    private Level level;

    @Option(
            names = "--game",
            paramLabel = "G",
            completionCandidates = SelfplayCommand.Contests.class,
            description = "For a new room: ${COMPLETION-CANDIDATES}.")
    private Game game = Games.STANDARD;

    @Option(
            names = "--racks",
            paramLabel = "N",
            description = "For a new room: the racks that win or, in a game to points, the points.")
    private @Nullable Integer racks;

    @Option(names = "--physics", paramLabel = "P", description = "For a new room: ${COMPLETION-CANDIDATES}.")
    private @Nullable Physics physics;

    @Option(
            names = "--table",
            paramLabel = "T",
            completionCandidates = TableNames.class,
            description = "For a new room: ${COMPLETION-CANDIDATES}.")
    private @Nullable Table table;

    @Mixin
    private BudgetOption budget;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the match there, for 'baize replay'.")
    private @Nullable Path save;

    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "The folder in which the seat is noted, for a return after a kill.")
    private @Nullable Path home;

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandLine command = spec.commandLine();
        Invitation room = Invitation.parse(url);
        Offer offer = checkedOffer(command);
        OptionalInt simulations = budget.checked(command);
        if (save != null) {
            OutputGuard.NO_INPUTS.check(save, MatchFolder.MATCH);
        }
        UserFolder folder = home == null ? UserFolder.standard() : new UserFolder(home);
        Ticket ticket =
                Ticket.take(folder, room, level, line -> command.getErr().println("baize: " + line));
        RoomClient client = RoomClient.connect(
                room, ToServer.Hello.of(Player.computer(level), ticket.token(), offer), RoomClient.Patience.BOT);
        try {
            Bot.Outcome outcome = new Bot(client, level, simulations).play();
            command.getOut().println(Json.line(outcome));
            return ExitCode.OK;
        } finally {
            finish(client, ticket);
        }
    }

    /** Saves the match, finished or not. A seat is kept only if the server was lost with it. */
    private void finish(RoomClient client, Ticket ticket) throws IOException, InterruptedException {
        RoomView view = client.view();
        Match match = view.match();
        try {
            if (save != null && match != null && !view.isBeforeOurMatch()) {
                MatchFile.write(save, match);
            }
        } finally {
            client.leave();
            client.awaitFarewell();
            if (view.mayReturn()) {
                ticket.putBack();
            } else {
                ticket.tearUp();
            }
        }
    }

    private Offer checkedOffer(CommandLine command) {
        if (level == Level.HUMAN) {
            throw new ParameterException(command, "--level must be beginner, club, pro or champion");
        }
        Ranges.check(command, "--racks", racks, 1, Setup.MAX_TARGET);
        try {
            return new Offer(game.id(), physics, table, null, null, null, racks, null, false, 0, false).spelledOut();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, e.getMessage(), e);
        }
    }
}
