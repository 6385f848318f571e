package baize.cli;

import baize.pool.view.PoolMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code baize replay}. */
@Command(name = "replay", description = "Watch a saved match.")
final class ReplayCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Parameters(paramLabel = "MATCH", description = "A match file.")
    private Path match;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return window.open(services -> PoolMode.replaying(services.profile(), match));
    }
}
