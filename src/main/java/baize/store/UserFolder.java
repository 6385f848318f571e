package baize.store;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where a player's files live. Nothing is created until something is saved. */
public record UserFolder(Path root) {
    /** The platform's folder for this application's data. */
    public static UserFolder standard() {
        return new UserFolder(Path.of(ProjectDirectories.from("", "", "Baize").dataDir));
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }
}
