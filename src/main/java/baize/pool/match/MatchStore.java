package baize.pool.match;

import baize.pool.rules.Game;
import baize.store.BadInputException;
import baize.store.Claims;
import baize.store.FileNames;
import baize.store.FileStamp;
import baize.store.FolderLock;
import baize.store.SaveAttempts;
import baize.store.StoredFile;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The matches in the user's folder: the one in progress, a tournament's tie, the practice tables, and copies kept for watching or sharing.
 * Trouble with the folder is never an exception, only a warning. Safe for any thread.
 */
public final class MatchStore {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final Path root;
    private final Path matchFile;
    private final Path tieFile;
    private final Path keptFolder;
    private final Consumer<String> warn;
    /** What this window has put among the kept matches. */
    private final Map<Path, Match> copies = new HashMap<>();

    /** What this window last saved in each file that it has claimed. */
    private final Map<Path, Saved> saved = new HashMap<>();

    private final SaveAttempts saving;
    private final StoredFile<FolderMark> markFile;
    private @Nullable FolderMark mark;

    private record Saved(Match match, @Nullable FileStamp stamp) {}

    /** {@code warn} is given sentences fit to show the player. */
    public MatchStore(UserFolder folder, Consumer<String> warn) {
        root = folder.root();
        matchFile = folder.resolve("match.json");
        tieFile = folder.resolve("tie.json");
        keptFolder = folder.resolve("matches");
        this.warn = warn;
        saving = new SaveAttempts("match", warn);
        markFile = new StoredFile<>(folder, "folder.json", FolderMark.FORMAT, warn);
    }

    /** The match saved last, finished or not. A damaged or newer file is set aside, with a warning. */
    public synchronized Optional<Match> resume() {
        return open(matchFile);
    }

    /** The table of a kind of free play. Each is saved apart, so that practising replaces nothing else. */
    public synchronized Optional<Match> resumePractice(Game freePlay) {
        return open(fileOf(freePlay));
    }

    /**
     * Saves {@code match} for the next start, and says whether that worked. A run of failures gives one warning. Any
     * other unfinished match in its file is kept first, and a finished match is kept too. While another window has the
     * file, the match goes among the kept ones.
     *
     * @param earlier what {@code match} was when it was started, opened or last saved, which it may replace
     */
    public synchronized boolean save(Match match, Match earlier) {
        Path usual = fileOf(match.setup().game());
        return saving.attempt(() -> {
            if (Claims.take(usual)) {
                saveAs(usual, match, earlier);
            } else {
                saveAmongKept(match, earlier);
            }
        });
    }

    /** Writes a copy that later matches do not replace, and says whether that worked. */
    public synchronized boolean keep(Match match) {
        return saving.attempt(() -> writeCopy(match));
    }

    /** Keeps a match that a server judges, in one file however often it is saved or its room is joined. */
    public synchronized boolean keepOnline(Match match) {
        Setup setup = match.setup();
        Path file = keptFolder.resolve("online-" + setup.game().id() + "-" + setup.seed() + ".json");
        return saving.attempt(() -> write(file, match));
    }

    /** Saves a tournament's tie a second time, where other matches do not replace it. Says whether that worked. */
    public synchronized boolean saveTie(Match tie) {
        return saving.attempt(() -> write(tieFile, tie));
    }

    /** The tie saved last, finished or not. */
    public synchronized Optional<Match> resumeTie() {
        return open(tieFile);
    }

    /**
     * Opens a match from anywhere. The people of one that another folder's game saved are guests here.
     *
     * @throws BadInputException if the file is missing, damaged or from a newer release
     */
    public synchronized Match read(Path file) {
        return takenUp(MatchFile.FORMAT.read(file));
    }

    /** Writes a match anywhere, marked as this folder's. */
    public synchronized void write(Path file, Match match) throws IOException {
        MatchFile.FORMAT.write(file, MatchFile.Contents.of(match, markId()));
    }

    private Match takenUp(MatchFile.Contents file) {
        if (mark == null && file.folder() != null) {
            mark = markFile.read().orElse(null);
        }
        boolean own = file.folder() == null || (mark != null && mark.id().equals(file.folder()));
        return own ? file.toMatch() : file.toMatchOfGuests();
    }

    /** Made at the first save. Null while the folder cannot be written, which must not stop a save elsewhere. */
    private @Nullable String markId() {
        if (mark == null) {
            try {
                markFile.update(stored -> stored.orElseGet(FolderMark::fresh));
                mark = markFile.read().orElse(null);
            } catch (IOException e) {
                return null;
            }
        }
        return mark == null ? null : mark.id();
    }

    private void saveAs(Path file, Match match, Match earlier) throws IOException {
        Saved last = saved.remove(file);
        Optional<Match> old = last != null && last.stamp != null && last.stamp.equals(FileStamp.of(file))
                ? Optional.of(last.match)
                : MatchFile.FORMAT.readBeforeReplacing(file, warn).map(this::takenUp);
        if (old.isPresent() && isUnfinished(old.get()) && !isSame(old.get(), earlier)) {
            writeCopy(old.get());
        }
        if (match.position().matchWinner().isPresent()) {
            writeCopy(match);
        }
        write(file, match);
        saved.put(file, new Saved(match, FileStamp.of(file)));
    }

    private void saveAmongKept(Match match, Match earlier) throws IOException {
        for (Map.Entry<Path, Match> own : copies.entrySet()) {
            if (isSame(own.getValue(), earlier)) {
                write(own.getKey(), match);
                own.setValue(match);
                return;
            }
        }
        Path file = writeCopy(match);
        warn.accept("Another window is playing from this folder, so this " + (isPractice(match) ? "table" : "match")
                + " is saved as matches/" + file.getFileName() + ".");
    }

    /** A match that this window has kept already is not kept twice, however often a save is tried. */
    private Path writeCopy(Match match) throws IOException {
        for (Map.Entry<Path, Match> own : copies.entrySet()) {
            if (isSame(own.getValue(), match) && Files.exists(own.getKey())) {
                return own.getKey();
            }
        }
        String name = LocalDateTime.now(ZoneId.systemDefault()).format(STAMP) + "-"
                + match.setup().game().id();
        // Making the mark takes a turn of its own.
        MatchFile.Contents contents = MatchFile.Contents.of(match, markId());
        return FolderLock.inTurn(root, () -> {
            Path file = FileNames.free(keptFolder, name, ".json");
            MatchFile.FORMAT.write(file, contents);
            copies.put(file, match);
            return file;
        });
    }

    private Path fileOf(Game game) {
        return game.isFreePlay() ? root.resolve(game.id() + ".json") : matchFile;
    }

    private Optional<Match> open(Path file) {
        return MatchFile.FORMAT.readOrSetAside(file, warn).map(this::takenUp);
    }

    private static boolean isSame(Match one, Match other) {
        return one.setup().equals(other.setup()) && one.steps().equals(other.steps());
    }

    private static boolean isPractice(Match match) {
        return match.setup().game().isFreePlay();
    }

    private static boolean isUnfinished(Match match) {
        return !match.steps().isEmpty() && match.position().matchWinner().isEmpty();
    }
}
