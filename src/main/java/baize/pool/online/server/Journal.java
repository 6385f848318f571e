package baize.pool.online.server;

import baize.pool.online.Entry;
import baize.pool.online.Protocol;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Consumer;

/** One match's entries, a line of JSON each, in a file that only grows. Only where each line ends is kept in memory. */
final class Journal {
    private static final int PAGE_BYTES = 24 << 10;
    private static final ObjectReader ENTRIES =
            Json.MAPPER.readerFor(Entry.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final Path file;
    private final int first;
    /** The offset at which each line begins, and then the end of the last. */
    private int[] offsets = new int[16];

    private int count;

    /** An empty one, whose first entry will have the number {@code first}. */
    Journal(Path file, int first) {
        this.file = file;
        this.first = first;
    }

    /**
     * Takes up what the file holds, and hands each entry to {@code reader}. A line that a kill cut short was never
     * acknowledged: it is left out, and the next entry replaces it.
     *
     * @throws BadInputException if a line is damaged, or {@code reader} finds it an illegal argument
     */
    void readBack(Consumer<Entry> reader) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(2 * Protocol.MAX_MATCH_BYTES);
        }
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == '\n') {
                readLine(new String(bytes, bytes(), at - bytes(), StandardCharsets.UTF_8), reader);
                endLine(at + 1);
            }
        }
        if (count == 0) {
            throw new BadInputException(file + ": it holds no entry");
        }
    }

    int latest() {
        return first + count - 1;
    }

    int bytes() {
        return offsets[count];
    }

    boolean isFull() {
        return count >= Protocol.MAX_ENTRIES || bytes() >= Protocol.MAX_MATCH_BYTES;
    }

    /** Returns the entry's line, once it is on the disk. */
    String append(Entry entry) throws IOException {
        String line = Json.line(entry);
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(line + "\n");
        int end = bytes() + bytes.remaining();
        // A file that has gone is not made again, since it would begin with a hole.
        StandardOpenOption mode = count == 0 ? StandardOpenOption.CREATE : StandardOpenOption.WRITE;
        try (FileChannel out = FileChannel.open(file, mode, StandardOpenOption.WRITE)) {
            out.truncate(bytes()).position(bytes());
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
            out.force(false);
        }
        endLine(end);
        return line;
    }

    /** The entries that follow entry {@code after}, as many as fit a page, with commas between them. */
    String page(int after) throws IOException {
        int from = Math.min(latest(), Math.max(first - 1, after)) + 1 - first;
        int to = Math.min(count, from + 1);
        while (to < count && offsets[to + 1] - offsets[from] <= PAGE_BYTES) {
            to++;
        }
        return read(from, to).strip().replace('\n', ',');
    }

    void delete() throws IOException {
        AtomicFiles.delete(file);
    }

    private void readLine(String line, Consumer<Entry> reader) {
        String place = file + ", line " + (count + 1);
        try {
            Entry entry = ENTRIES.readValue(line);
            if (entry == null || entry.n() != latest() + 1 || line.length() > PAGE_BYTES || isFull()) {
                throw new IllegalArgumentException("expected entry " + (latest() + 1));
            }
            reader.accept(entry);
        } catch (JsonProcessingException e) {
            throw Json.refusalOfLine(place, e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(place + ": " + e.getMessage(), e);
        }
    }

    private String read(int from, int to) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offsets[from]);
            return new String(in.readNBytes(offsets[to] - offsets[from]), StandardCharsets.UTF_8);
        }
    }

    private void endLine(int end) {
        if (++count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
        }
        offsets[count] = end;
    }
}
