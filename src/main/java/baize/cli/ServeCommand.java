package baize.cli;

import baize.pool.online.Invitation;
import baize.pool.online.server.RoomServer;
import baize.store.Json;
import baize.store.UserFolder;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code baize serve}. */
@Command(name = "serve", description = "Run rooms for online play until stopped. It needs no display.")
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--port", paramLabel = "N", description = "By default ${DEFAULT-VALUE}; 0 takes any free one.")
    private int port = Invitation.USUAL_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "By default ${DEFAULT-VALUE}, which only this computer can reach; 0.0.0.0 lets others in.")
    private String bind = "127.0.0.1";

    @Option(names = "--home", paramLabel = "DIR", description = "The folder in whose 'rooms' the rooms are kept.")
    private @Nullable Path home;

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandLine command = spec.commandLine();
        Ranges.check(command, "--port", port, 0, 0xFFFF);
        InetSocketAddress address = new InetSocketAddress(bind, port);
        if (address.isUnresolved() || bind.isBlank()) {
            throw new ParameterException(command, "--bind needs an address of this computer, not '" + bind + "'");
        }
        Path rooms = (home == null ? UserFolder.standard() : new UserFolder(home)).resolve("rooms");
        try (RoomServer server =
                RoomServer.start(address, rooms, line -> command.getErr().println("baize: " + line))) {
            String host = bind.contains(":") && !bind.startsWith("[") ? "[" + bind + "]" : bind;
            command.getOut().println(Json.line(Map.of("listening", "ws://" + host + ":" + server.port())));
            server.awaitStop();
        }
        return ExitCode.OK;
    }
}
