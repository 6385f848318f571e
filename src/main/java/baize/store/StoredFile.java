package baize.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** One of the game's own files in the user's folder, which other windows may change at any time. Safe for any thread. */
public final class StoredFile<T> {
    private final UserFolder folder;
    private final Path file;
    private final StoredFormat<T> format;
    private final Consumer<String> warn;

    /** {@code warn} is told of a file that cannot be opened. */
    public StoredFile(UserFolder folder, String name, StoredFormat<T> format, Consumer<String> warn) {
        this.folder = folder;
        this.file = folder.resolve(name);
        this.format = format;
        this.warn = warn;
    }

    /** Empty if the file is absent or cannot be opened. A damaged or newer one is set aside, unless the folder is read-only. */
    public Optional<T> read() {
        if (!folder.readOnly()) {
            return format.readOrSetAside(file, warn);
        }
        try {
            return StoredFormat.isAbsent(file) ? Optional.empty() : Optional.of(format.read(file));
        } catch (BadInputException unusable) {
            warn.accept("The " + format.name() + " file cannot be opened. " + unusable.getMessage() + ".");
            return Optional.empty();
        }
    }

    /** Replaces what the file holds now with what {@code change} makes of it. In a read-only folder, does nothing. */
    public void update(Function<Optional<T>, T> change) throws IOException {
        if (folder.readOnly()) {
            return;
        }
        try {
            FolderLock.inTurn(folder.root(), () -> {
                format.write(file, change.apply(format.readBeforeReplacing(file, warn)));
                return file;
            });
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        }
    }
}
