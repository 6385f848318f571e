package baize.cli;

import baize.app.LaunchOptions;
import baize.app.Launcher;
import baize.app.Measurement;
import baize.app.Services;
import baize.app.UnattendedJob;
import baize.app.WindowSize;
import baize.shell.Mode;
import baize.store.Json;
import baize.ui.Quality;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that opens a window, and the opening itself. */
final class WindowOptions {
    private static final double LONGEST_MEASUREMENT_SECONDS = 3600;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The window's size in pixels.")
    private @Nullable WindowSize size;

    @Option(
            names = "--quality",
            paramLabel = "low|medium|high",
            description = "The picture's quality. The first start picks by renderer.")
    private @Nullable Quality quality;

    @Option(names = "--home", paramLabel = "DIR", description = "The folder for settings, matches, halls and worlds.")
    private @Nullable Path home;

    @Option(
            names = "--measure",
            paramLabel = "SECONDS",
            description = "Run this long without vsync, with the scene in motion, print frame figures and quit.")
    private @Nullable Double measureSeconds;

    /** Plays, starting in the mode that {@code first} makes, and returns the exit code. */
    int open(Function<Services, Mode> first) throws IOException, InterruptedException {
        return open(first, null);
    }

    int open(Function<Services, Mode> first, @Nullable UnattendedJob asked) throws IOException, InterruptedException {
        UnattendedJob job = asked;
        if (measureSeconds != null) {
            if (!(measureSeconds > 0 && measureSeconds <= LONGEST_MEASUREMENT_SECONDS)) {
                throw new ParameterException(
                        command.commandLine(), "--measure takes more than 0 and at most 3600 seconds");
            }
            job = new Measurement(
                    measureSeconds,
                    asked,
                    figures -> command.commandLine().getOut().println(Json.line(figures)));
        }
        Launcher.run(
                new LaunchOptions(home, size, quality, job),
                warning -> command.commandLine().getErr().println("baize: " + warning),
                first);
        return 0;
    }

    static final class SizeConverter implements ITypeConverter<WindowSize> {
        @Override
        public WindowSize convert(String text) {
            return WindowSize.parse(text)
                    .orElseThrow(() ->
                            new TypeConversionException("expected " + WindowSize.limits() + ", not '" + text + "'"));
        }
    }
}
