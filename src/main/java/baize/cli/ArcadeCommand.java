package baize.cli;

import baize.arcade.game.Level;
import baize.arcade.view.ArcadeMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize arcade}. */
@Command(name = "arcade", description = "Play the slingshot game.")
final class ArcadeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private WindowOptions window;

    @Parameters(
            arity = "0..1",
            paramLabel = "LEVEL",
            description = "A level's number, from 1 to " + Level.COUNT + ", its id, such as jump-shot, or a level file"
                    + " (default: the list of levels).")
    private @Nullable Path level;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Level first = level == null ? null : find(level);
        return window.open(services -> new ArcadeMode(first));
    }

    private Level find(Path named) {
        String text = named.toString();
        if (!text.matches("-?\\d{1,9}")) {
            return Files.isRegularFile(named)
                    ? Level.read(named)
                    : Level.withId(text).orElseGet(() -> Level.read(named));
        }
        int number = Integer.parseInt(text);
        if (number < 1 || number > Level.COUNT) {
            throw new ParameterException(
                    spec.commandLine(), "there is no level " + number + "; they run from 1 to " + Level.COUNT);
        }
        return Level.builtIn(number);
    }
}
