package baize.arcade.game;

import baize.store.FileErrors;
import baize.store.StoredFile;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The best result on each level. A file that is lost, damaged or unwritable never stops play. */
public final class Progress {
    /** The result on the level with an id. One that has not been won has no stars. */
    public record Best(
            String level,
            @JsonProperty(required = true) int score,
            @JsonProperty(required = true) int stars) {
        public Best {
            Objects.requireNonNull(level, "level");
            if (score < 0 || stars < 0 || stars > 3) {
                throw new IllegalArgumentException("level " + level + " has an impossible result");
            }
        }
    }

    /** {@code opened} has the levels that were reached when they came in another order, and so stay open. */
    record Saved(
            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
            List<Best> levels,

            @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
            List<String> opened) {}

    private static final StoredFormat<Saved> FORMAT = new StoredFormat<>(
            "arcade progress",
            3,
            Saved.class,
            1 << 20,
            ProgressMigrations::keyLevelsById,
            ProgressMigrations::noteOpenLevels);

    private final StoredFile<Saved> file;
    private final Consumer<String> warn;
    private final Map<String, Best> bests = new TreeMap<>();
    private final Set<String> opened = new TreeSet<>();
    private boolean unsaved;
    private boolean warned;

    /** Reads the saved progress. {@code warn} hears of a file that cannot be read or written. */
    public Progress(UserFolder home, Consumer<String> warn) {
        file = new StoredFile<>(home, "arcade.json", FORMAT, warn);
        this.warn = warn;
        file.read().ifPresent(this::mergeAll);
    }

    private void mergeAll(Saved saved) {
        saved.levels().forEach(this::merge);
        opened.addAll(saved.opened());
    }

    private void merge(Best result) {
        Best old = bests.getOrDefault(result.level(), result);
        bests.put(
                result.level(),
                new Best(result.level(), Math.max(old.score(), result.score()), Math.max(old.stars(), result.stars())));
    }

    public Best best(int level) {
        return best(Level.idOf(level));
    }

    public Best best(String id) {
        return bests.getOrDefault(id, new Best(id, 0, 0));
    }

    /** A level opens when the one before it has been won. */
    public boolean isOpen(int level) {
        return level == 1
                || best(level).stars() > 0
                || best(level - 1).stars() > 0
                || opened.contains(Level.idOf(level));
    }

    /** The first level not yet won, or the last. */
    public int nextLevel() {
        int level = 1;
        while (level < Level.COUNT && best(level).stars() > 0) {
            level++;
        }
        return level;
    }

    /** On the game's own levels. */
    public int stars() {
        return IntStream.rangeClosed(1, Level.COUNT)
                .map(level -> best(level).stars())
                .sum();
    }

    /** Keeps a win if it is better, and saves. */
    public void recordWin(String id, int score, int stars) {
        merge(new Best(id, score, stars));
        unsaved = true;
        save();
    }

    /** Writes any wins that are not yet saved. What another window has saved meanwhile is kept too. */
    public void save() {
        if (!unsaved) {
            return;
        }
        try {
            file.update(saved -> {
                saved.ifPresent(this::mergeAll);
                return new Saved(List.copyOf(bests.values()), List.copyOf(opened));
            });
            unsaved = false;
        } catch (IOException e) {
            if (!warned) {
                warn.accept("Arcade progress cannot be saved. " + FileErrors.describe(e) + ".");
            }
            warned = true;
        }
    }
}
