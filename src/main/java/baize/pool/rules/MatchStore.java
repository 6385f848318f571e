package baize.pool.rules;

import baize.store.FileErrors;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The matches in the user's folder: the one in progress, the practice table, and copies kept for watching or sharing.
 * Trouble with the folder is never an exception, only a warning. Safe for any thread.
 */
public final class MatchStore {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path matchFile;
    private final Path practiceFile;
    private final Path keptFolder;
    private final Consumer<String> warn;
    private final Set<Path> examined = new HashSet<>();
    private boolean failing;

    /** {@code warn} is given sentences fit to show the player. */
    public MatchStore(UserFolder folder, Consumer<String> warn) {
        matchFile = folder.resolve("match.json");
        practiceFile = folder.resolve("practice.json");
        keptFolder = folder.resolve("matches");
        this.warn = warn;
    }

    /** The match saved last, finished or not. A damaged or newer file is set aside, with a warning. */
    public synchronized Optional<Match> resume() {
        return open(matchFile);
    }

    /** The practice table, which is saved apart so that practising never replaces a match. */
    public synchronized Optional<Match> resumePractice() {
        return open(practiceFile);
    }

    /** Saves {@code match} for the next start. A run of failures gives one warning. */
    public synchronized void save(Match match) {
        Path file = match.setup().game() == Game.PRACTICE ? practiceFile : matchFile;
        if (!examined.contains(file)) {
            open(file);
        }
        try {
            MatchFile.write(file, match);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                warn.accept("The match cannot be saved (" + FileErrors.describe(e) + "). Play goes on.");
            }
            failing = true;
        }
    }

    /** Writes a copy that later matches do not replace, and gives its path unless that failed. */
    public synchronized Optional<Path> keep(Match match) {
        String name = LocalDateTime.now(ZoneId.systemDefault()).format(STAMP) + "-"
                + match.setup().game().id();
        Path file = keptFolder.resolve(name + ".json");
        for (int n = 2; Files.exists(file); n++) {
            file = keptFolder.resolve(name + "-" + n + ".json");
        }
        try {
            MatchFile.write(file, match);
            return Optional.of(file);
        } catch (IOException e) {
            warn.accept("The match cannot be kept (" + FileErrors.describe(e) + ").");
            return Optional.empty();
        }
    }

    private Optional<Match> open(Path file) {
        examined.add(file);
        return MatchFile.FORMAT.readOrSetAside(file, warn).map(MatchFile.Contents::toMatch);
    }
}
