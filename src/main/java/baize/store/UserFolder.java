package baize.store;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a player's files live. Nothing is created until something is saved.
 *
 * @param readOnly true for a screenshot or a measurement, which must leave the folder as it is, whatever is in it
 */
public record UserFolder(Path root, boolean readOnly) {
    public UserFolder(Path root) {
        this(root, false);
    }

    /** The system's folder for this application's data, found from the environment alone. */
    public static UserFolder standard() {
        return standard(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System::getenv);
    }

    static UserFolder standard(String system, Path home, Function<String, @Nullable String> environment) {
        if (system.startsWith("Windows")) {
            Path roaming = folderNamedBy("APPDATA", environment).orElse(home.resolve("AppData/Roaming"));
            return new UserFolder(roaming.resolve("Baize/data"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolder(home.resolve("Library/Application Support/Baize"));
        }
        Path data = folderNamedBy("XDG_DATA_HOME", environment).orElse(home.resolve(".local/share"));
        return new UserFolder(data.resolve("baize"));
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }

    /** An empty or relative value is ignored: it would put the saves wherever the game was started. */
    private static Optional<Path> folderNamedBy(String variable, Function<String, @Nullable String> environment) {
        return Optional.ofNullable(environment.apply(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
