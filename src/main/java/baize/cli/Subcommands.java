package baize.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands of {@code baize}. Reading the options of them all takes a tenth of a second, so it is seldom done. */
final class Subcommands {
    private static final List<Class<?>> ALL = List.of(
            PlayCommand.class,
            ReplayCommand.class,
            ScreenshotCommand.class,
            SimulateCommand.class,
            FitCommand.class,
            SelfplayCommand.class,
            ReviewCommand.class,
            ServeCommand.class,
            JoinCommand.class,
            BotCommand.class,
            ObjCommand.class,
            ArcadeCommand.class,
            SpritesCommand.class,
            EditCommand.class,
            TerrainCommand.class,
            WalkCommand.class);

    private Subcommands() {}

    /** Adds the command of this name or, since help and a misspelling need them, all. */
    static CommandLine addTo(CommandLine parent, String name) {
        named(name).<List<Class<?>>>map(List::of).orElse(ALL).forEach(parent::addSubcommand);
        return parent;
    }

    static boolean opensWindow(String name) {
        return named(name).stream()
                .flatMap(command -> Stream.of(command.getDeclaredFields()))
                .anyMatch(field -> field.getType() == WindowOptions.class);
    }

    private static Optional<Class<?>> named(String name) {
        return ALL.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .findFirst();
    }
}
