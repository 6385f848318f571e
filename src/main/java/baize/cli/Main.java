package baize.cli;

import baize.app.Launcher;
import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.shell.ScreenshotView;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.store.RefusedOutputException;
import baize.ui.Quality;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code baize} command. Exits with 0 on success, 2 for bad arguments or input, and 1 for any other failure. */
@Command(
        name = "baize",
        version = "Baize 1.1.0",
        description = "3D pool, its hall, an arcade cabinet and the landscape outside.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // AWT only draws into images here, and on macOS its event loop would fight the game window's.
        System.setProperty("java.awt.headless", "true");
        if (Subcommands.opensWindow(withDefaultCommand(args)[0])) {
            Launcher.getReady();
        }
        System.exit(run(System.out, System.err, args));
    }

    /** Runs one command and returns its exit code. */
    public static int run(OutputStream out, OutputStream err, String... args) {
        String[] words = withDefaultCommand(args);
        return Subcommands.addTo(new CommandLine(new Main()), words[0])
                .setOut(new PrintWriter(out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(err, true, StandardCharsets.UTF_8))
                .registerConverter(Quality.class, new EnumConverter<>(Quality.class))
                .registerConverter(ScreenshotView.class, new EnumConverter<>(ScreenshotView.class))
                .setExpandAtFiles(false)
                .registerConverter(Long.class, Main::wholeNumber)
                .registerConverter(long.class, Main::wholeNumber)
                .registerConverter(Game.class, new GameNames())
                .registerConverter(Level.class, new EnumConverter<>(Level.class))
                .registerConverter(Physics.class, new EnumConverter<>(Physics.class))
                .registerConverter(Table.class, new EnumConverter<>(Table.class))
                .setParameterExceptionHandler((error, given) -> refuseArguments(error))
                .setExecutionExceptionHandler((error, command, parsed) -> report(error, command.getErr()))
                .execute(words);
    }

    /** {@code baize} alone, or with only options, plays pool. */
    private static String[] withDefaultCommand(String... args) {
        boolean plays = args.length == 0
                || (args[0].startsWith("--") && !List.of("--help", "--version").contains(args[0]));
        return plays ? Stream.concat(Stream.of("play"), Stream.of(args)).toArray(String[]::new) : args;
    }

    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException("expected a whole number of up to 18 digits, not '" + text + "'");
        }
    }

    private static int refuseArguments(ParameterException error) {
        CommandLine command = error.getCommandLine();
        command.getErr().println("baize: " + error.getMessage());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private static int report(Exception error, PrintWriter err) {
        if (error instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return report(unchecked.getCause(), err);
        }
        String message = error instanceof IOException io ? FileErrors.describe(io) : error.getMessage();
        err.println("baize: " + (message == null ? error.toString() : message));
        boolean usersSlip = error instanceof BadInputException || error instanceof RefusedOutputException;
        return usersSlip ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }
}
