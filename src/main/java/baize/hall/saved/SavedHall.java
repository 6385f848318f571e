package baize.hall.saved;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.obj.ObjLoader;
import baize.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A hall that can be opened.
 *
 * @param file null for the default hall
 */
public record SavedHall(@Nullable Path file) {
    public static final SavedHall DEFAULT = new SavedHall(null);

    public SavedHall {
        file = file == null ? null : file.toAbsolutePath().normalize();
    }

    public String name() {
        return file == null ? "Default hall" : HallFile.stem(file);
    }

    /** Adds what the hall carries to {@code imports}, or throws {@link BadInputException}. */
    public Hall read(Imports imports, ObjLoader.Progress progress) {
        return file == null ? Hall.standard() : HallFile.read(file, imports, progress);
    }

    /** Differs between any two halls that differ, and is quick however much they carry. */
    String digest() throws IOException {
        return file == null ? HallFile.digestOf(Hall.standard()) : HallFile.digestOf(file);
    }

    /** Writes it to {@code target}, whole or not at all. */
    void copyTo(Path target) throws IOException {
        Path source = file;
        if (source != null && HallFile.isBare(source) == HallFile.isBare(target)) {
            AtomicFiles.write(target, out -> Files.copy(source, out));
        } else {
            Imports imports = new Imports(new HallAssets());
            HallFile.write(target, read(imports, fraction -> true), imports);
        }
    }
}
