package baize.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import java.nio.file.Path;
import baize.pool.view.PoolMode;
/** {@code baize replay}. */
@Command(name = "replay", description = "Watch a saved match.")
final class ReplayCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Parameters(paramLabel = "MATCH", description = "A match file.")
    private Path match;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return window.open(belongings -> PoolMode.replaying(belongings.profile(), match));
    }
}
