package baize.cli;

import baize.pool.online.Invitation;
import baize.pool.view.PoolMode;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code baize join}. */
@Command(
        name = "join",
        description = "Open the game in an online room. One that is absent is made, for your last choice of game.")
final class JoinCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Parameters(paramLabel = "URL", description = "The room, such as ws://127.0.0.1:7878/rooms/friday.")
    private String url;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Invitation room = Invitation.parse(url);
        return window.open(services -> PoolMode.joining(services.profile(), room));
    }
}
