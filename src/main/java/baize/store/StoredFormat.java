package baize.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A JSON file format: the fields of {@code type} beside a {@code "version"} number. The type checks itself in its
 * constructor, and an {@link IllegalArgumentException} from there reaches the user with the file and line.
 *
 * @param name what the user calls such a file, such as "match"
 * @param version the version that this release writes, and the newest that it reads
 * @param maxBytes larger files are refused
 * @param migrations from version 1 to 2, from 2 to 3, and so on up to {@code version}
 */
public record StoredFormat<T>(String name, int version, Class<T> type, int maxBytes, List<Migration> migrations) {
    /** A value that an older release can read, unless it holds something new. It is written as the version it needs. */
    public interface Versioned {
        int neededVersion();
    }

    private static final String VERSION = "version";

    private static final TokenFilter WITHOUT_VERSION = new TokenFilter() {
        @Override
        public @Nullable TokenFilter includeProperty(String field) {
            return field.equals(VERSION) ? null : TokenFilter.INCLUDE_ALL;
        }

        @Override
        public boolean includeEmptyObject(boolean contentsFiltered) {
            return true;
        }
    };

    public StoredFormat {
        migrations = List.copyOf(migrations);
        if (migrations.size() != version - 1) {
            throw new IllegalArgumentException(name + " version " + version + " needs a migration from each before it");
        }
    }

    public StoredFormat(String name, int version, Class<T> type, int maxBytes, Migration... migrations) {
        this(name, version, type, maxBytes, List.of(migrations));
    }

    /** Reads {@code file}, or throws {@link BadInputException}. The file is left untouched. */
    public T read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file + ": not a regular file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** Reads a stream that errors will call {@code source}, and leaves it open. */
    public T read(InputStream in, String source) {
        try {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new BadInputException(source + ": " + overTheLimit());
            }
            JsonNode tree = Json.MAPPER
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(bytes);
            if (checkedVersion(tree, bytes, source) < version) {
                return migrated((ObjectNode) tree, bytes, source);
            }
            try (JsonParser fields = new FilteringParserDelegate(
                    Json.MAPPER.createParser(bytes),
                    WITHOUT_VERSION,
                    TokenFilter.Inclusion.INCLUDE_ALL_AND_PATH,
                    true)) {
                return Json.MAPPER.readValue(fields, type);
            } catch (JsonMappingException e) {
                throw JsonErrors.refusal(source, e, bytes);
            }
        } catch (JsonProcessingException e) {
            throw Json.refusal(source, e);
        } catch (IOException | OutOfMemoryError | LinkageError e) {
            throw BadInputException.unreadable(source, e);
        }
    }

    /**
     * Reads a file that the game keeps for itself and will write again. One that is damaged or newer is renamed, so
     * that it is never overwritten; one that cannot be read just now stays as it is. Either way {@code warn} is told.
     */
    public Optional<T> readOrSetAside(Path file, Consumer<String> warn) {
        try {
            return readBeforeReplacing(file, warn);
        } catch (IOException e) {
            warn.accept("The " + name + " file cannot be opened. " + FileErrors.describe(e) + ".");
            return Optional.empty();
        }
    }

    /** The same for each file in {@code folder} that has this extension, in any letter case. Sorted by name. */
    public Map<Path, T> readAllOrSetAside(Path folder, String extension, Consumer<String> warn) throws IOException {
        Map<Path, T> values = new TreeMap<>();
        for (Path file : FileNames.inFolder(folder, extension)) {
            readOrSetAside(file, warn).ifPresent(value -> values.put(file, value));
        }
        return values;
    }

    /**
     * What writing {@code file} would destroy. A damaged or newer file is renamed out of the way, and {@code warn} told.
     *
     * @throws IOException if a file is there that can be neither read nor renamed, and so must not be replaced
     */
    public Optional<T> readBeforeReplacing(Path file, Consumer<String> warn) throws IOException {
        if (isAbsent(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(read(file));
        } catch (BadInputException unusable) {
            Throwable outside = unusable.outsideCause().orElse(null);
            if (outside instanceof NoSuchFileException) {
                return Optional.empty();
            }
            if (outside != null) {
                throw FileErrors.naming(file, outside);
            }
            warn.accept("The " + name + " file cannot be opened. " + unusable.getMessage() + ". It was kept as "
                    + AtomicFiles.setAside(file).getFileName()
                    + "; to use it again, mend it and give it its old name.");
            return Optional.empty();
        }
    }

    /** Replaces {@code file} atomically. */
    public void write(Path file, T value) throws IOException {
        byte[] bytes = toBytes(value);
        AtomicFiles.write(file, out -> out.write(bytes));
    }

    /** The file's bytes. Fails rather than produce a file too large to open again. */
    public byte[] toBytes(T value) throws IOException {
        ObjectNode fields = Json.MAPPER.valueToTree(value);
        int written = value instanceof Versioned versioned ? versioned.neededVersion() : version;
        JsonNode document = Json.MAPPER.createObjectNode().put(VERSION, written).setAll(fields);
        byte[] bytes = Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(document);
        if (bytes.length > maxBytes) {
            throw new IOException(overTheLimit());
        }
        return bytes;
    }

    /** Unlike {@code !Files.exists}, false where the system cannot tell. */
    static boolean isAbsent(Path file) {
        return Files.notExists(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."));
    }

    private String overTheLimit() {
        return "over the limit of " + maxBytes + " bytes for " + name + " files";
    }

    private T migrated(ObjectNode fields, byte[] original, String source) throws IOException {
        int from = fields.remove(VERSION).intValue();
        try {
            migrations.subList(from - 1, version - 1).forEach(migration -> migration.apply(fields));
            return Json.MAPPER.treeToValue(fields, type);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(JsonErrors.placed(source, e.getMessage(), original), e);
        } catch (JsonMappingException e) {
            throw JsonErrors.refusal(source, e, original);
        }
    }

    private int checkedVersion(JsonNode tree, byte[] original, String source) throws IOException {
        JsonNode found = tree.path(VERSION);
        if (tree.isMissingNode()) {
            throw new BadInputException(source + ": the " + name + " file is empty");
        }
        if (found.isMissingNode()) {
            throw new BadInputException(source + ": not a Baize " + name + " file: it needs \"version\": " + version);
        }
        if (!found.isInt() || found.intValue() < 1) {
            throw new BadInputException(JsonErrors.placed(
                    source,
                    "version: expected a whole number from 1, with no point or quotes"
                            + (found.isValueNode() ? ", not " + found : ""),
                    original));
        }
        if (found.intValue() > version) {
            throw new BadInputException(source + ": a newer Baize wrote this " + name + " file (version " + found
                    + "; this one reads up to " + version + ")");
        }
        return found.intValue();
    }
}
