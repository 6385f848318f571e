package baize.pool.practice;

import baize.pool.rules.Game;
import baize.store.StoredFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The lessons that come with the game, in the order in which they are taught. They are read when first asked for. */
public final class Course {
    /** Where its files are, among the assets. */
    static final String FOLDER = "pool/lessons/";

    private static final StoredFormat<Contents> FORMAT = new StoredFormat<>("course", 1, Contents.class, 1 << 16);

    private static final List<Chapter> CHAPTERS = read(FORMAT, "course.json").chapters().stream()
            .map(entry -> new Chapter(
                    entry.title(),
                    entry.lessons().stream()
                            .map(id -> read(Drill.FORMAT, id + "." + Drill.EXTENSION))
                            .toList()))
            .toList();

    /** A few lessons on one subject. */
    public record Chapter(String title, List<Drill> lessons) {
        public int passed(Records records) {
            return (int)
                    lessons.stream().filter(lesson -> isPassed(lesson, records)).count();
        }
    }

    record Contents(List<Entry> chapters) {
        Contents {
            Objects.requireNonNull(chapters, "chapters");
        }
    }

    record Entry(String title, List<String> lessons) {
        Entry {
            Objects.requireNonNull(title, "title");
            Objects.requireNonNull(lessons, "lessons");
        }
    }

    private Course() {}

    public static List<Chapter> chapters() {
        return CHAPTERS;
    }

    public static List<Drill> lessons() {
        return CHAPTERS.stream().flatMap(chapter -> chapter.lessons().stream()).toList();
    }

    public static boolean isPassed(Drill drill, Records records) {
        return records.best(drill.id()) >= Attempt.PASS;
    }

    /** Empty for a drill that is no lesson. */
    public static Optional<Chapter> chapterOf(Drill drill) {
        return CHAPTERS.stream()
                .filter(chapter -> chapter.lessons().contains(drill))
                .findFirst();
    }

    /** The first lesson that has not been passed. */
    public static Optional<Drill> next(Records records) {
        return lessons().stream().filter(lesson -> !isPassed(lesson, records)).findFirst();
    }

    /** The lesson that follows; empty after the last, and for a drill that is no lesson. */
    public static Optional<Drill> after(Drill drill) {
        return lessons().stream()
                .dropWhile(lesson -> !lesson.equals(drill))
                .skip(1)
                .findFirst();
    }

    /** The lesson for a player of {@code game} who is weak at {@code topic}: with that game's balls, if there is one. */
    public static Drill lessonFor(Topic topic, Game game) {
        List<Drill> onTopic =
                lessons().stream().filter(lesson -> lesson.topic() == topic).toList();
        return onTopic.stream()
                .filter(lesson -> game.tables().contains(lesson.table()))
                .findFirst()
                .orElse(onTopic.get(0));
    }

    private static <T> T read(StoredFormat<T> format, String name) {
        try (InputStream in = Course.class.getResourceAsStream("/" + FOLDER + name)) {
            return format.read(Objects.requireNonNull(in, name), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
