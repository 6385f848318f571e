package baize.cli;

import baize.app.Screenshot;
import baize.shell.ScreenshotView;
import baize.store.FileKind;
import baize.store.OutputGuard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code baize screenshot}. */
@Command(name = "screenshot", description = "Save one settled frame as a PNG.")
final class ScreenshotCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Option(
            names = "--view",
            required = true,
            paramLabel = "VIEW",
            description = "aim, overhead, balls, hall, flames, editor, arcade or outside.")
    private ScreenshotView view;

    @Option(names = "--out", required = true, paramLabel = "F.png", description = "The picture to write.")
    private Path out;

    @Override
    public Integer call() throws IOException, InterruptedException {
        OutputGuard.NO_INPUTS.check(out, FileKind.PNG);
        return window.open(services -> services.modeFor(view), new Screenshot(view, out));
    }
}
