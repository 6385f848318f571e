package baize.pool.career;

import baize.store.FileErrors;
import baize.store.FolderLock;
import baize.store.StoredFile;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Every match that has counted, oldest first, in pages of a hundred. Counting a match is one atomic write of the last
 * page, and all else is worked out from the pages, so no kill can leave a career half changed. Not for two threads.
 */
final class ResultLog {
    static final int PAGE_SIZE = 100;
    static final StoredFormat<Page> FORMAT = new StoredFormat<>("career results", 1, Page.class, 4 << 20);

    private static final Pattern PAGE_NAME = Pattern.compile("results-(\\d{1,6})[.]json");

    record Page(List<MatchRecord> matches) {
        Page {
            matches = List.copyOf(Objects.requireNonNull(matches, "matches"));
        }
    }

    private final UserFolder home;
    private final Path folder;
    private final Consumer<String> warn;
    private final NavigableMap<Integer, List<MatchRecord>> pages = new TreeMap<>();
    private final Map<String, MatchRecord> byKey = new LinkedHashMap<>();
    private boolean read;

    ResultLog(UserFolder home, Consumer<String> warn) {
        this.home = home;
        folder = home.resolve("career");
        this.warn = warn;
    }

    /** Nothing is read until this, or {@link #find}, is first called. */
    List<MatchRecord> all() {
        return List.copyOf(loaded().values());
    }

    Optional<MatchRecord> find(String key) {
        return Optional.ofNullable(loaded().get(key));
    }

    /** Takes in what other windows have added. */
    void refresh() {
        try {
            readPages();
        } catch (IOException e) {
            warn.accept("The career's results cannot be opened. " + FileErrors.describe(e) + ".");
        }
    }

    /** Adds what {@code result} gives, which may consult the log, unless any window has added that key already. */
    void addOnce(String key, Supplier<MatchRecord> result) throws IOException {
        FolderLock.inTurn(home.root(), () -> {
            readPages();
            if (!byKey.containsKey(key)) {
                int last = pages.isEmpty() ? 1 : pages.lastKey();
                int number = isFull(last) ? last + 1 : last;
                MatchRecord added = result.get();
                List<MatchRecord> page = new ArrayList<>(pages.getOrDefault(number, List.of()));
                page.add(added);
                FORMAT.write(file(number), new Page(page));
                pages.put(number, page);
                byKey.put(key, added);
            }
            return key;
        });
    }

    private Map<String, MatchRecord> loaded() {
        if (!read) {
            refresh();
        }
        return byKey;
    }

    /** A full page never changes, and is read only once. */
    private void readPages() throws IOException {
        read = true;
        for (int number : pageNumbers()) {
            if (!isFull(number)) {
                open(file(number)).ifPresent(page -> pages.put(number, page.matches()));
            }
        }
        pages.values().forEach(page -> page.forEach(match -> byKey.putIfAbsent(match.key(), match)));
    }

    private Optional<Page> open(Path file) throws IOException {
        return home.readOnly()
                ? new StoredFile<>(home, "career/" + file.getFileName(), FORMAT, warn).read()
                : FORMAT.readBeforeReplacing(file, warn);
    }

    private List<Integer> pageNumbers() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> PAGE_NAME.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(name -> Integer.valueOf(name.group(1)))
                    .toList();
        }
    }

    private boolean isFull(int number) {
        return pages.getOrDefault(number, List.of()).size() >= PAGE_SIZE;
    }

    private Path file(int number) {
        return folder.resolve(String.format(Locale.ROOT, "results-%03d.json", number));
    }
}
