package baize.hall.saved;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.image.ImageFile;
import baize.store.AtomicFiles;
import baize.store.FileNames;
import baize.store.UserFolder;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.commons.io.comparator.LastModifiedFileComparator;

/** The gallery's pictures, each kept under the digest of its hall. Any that is missing or damaged is taken again. */
public final class Thumbnails {
    /** What a hall's card needs: its picture, or else all that it takes to draw one. */
    public sealed interface Found {}

    /** A picture that was kept. */
    public record Taken(BufferedImage picture) implements Found {}

    /** A hall whose picture is to be kept in {@code file}. */
    public record Wanted(Path file, Hall hall, HallAssets assets) implements Found {}

    private static final int MOST_KEPT = 200;
    private static final int LARGEST_SIDE = 1024;

    private final UserFolder home;

    Thumbnails(UserFolder home) {
        this.home = home;
    }

    /** Throws {@link BadInputException} if the hall cannot be opened. Slow. */
    public Found find(SavedHall hall) throws IOException {
        Path file = folder().resolve(hall.digest() + ".png");
        try {
            return new Taken(ImageFile.open(file.toString(), () -> Files.newInputStream(file))
                    .decode(LARGEST_SIDE));
        } catch (IOException missing) {
            // The session's own imports are never forgotten, and these are needed for one frame.
            Imports imports = new Imports(new HallAssets());
            return new Wanted(file, hall.read(imports, fraction -> true), imports.assets());
        }
    }

    public void keep(Wanted wanted, BufferedImage picture) {
        if (home.readOnly()) {
            return;
        }
        try {
            AtomicFiles.write(wanted.file, out -> ImageIO.write(picture, "png", out));
            forgetTheOldest();
        } catch (IOException | UncheckedIOException e) {
            // It is only taken again next time.
        }
    }

    private Path folder() {
        return home.resolve("hall-pictures");
    }

    private void forgetTheOldest() throws IOException {
        List<File> newestFirst = FileNames.inFolder(folder(), "png").stream()
                .map(Path::toFile)
                .sorted(LastModifiedFileComparator.LASTMODIFIED_REVERSE)
                .toList();
        for (File old : newestFirst.subList(Math.min(MOST_KEPT, newestFirst.size()), newestFirst.size())) {
            AtomicFiles.delete(old.toPath());
        }
    }
}
