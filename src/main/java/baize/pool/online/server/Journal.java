package baize.pool.online.server;

import baize.pool.online.Entry;
import baize.pool.online.Protocol;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/** One match's entries, a line of JSON each, in a file that only grows. Only where each line ends is kept in memory. */
final class Journal {
    private static final int PAGE_BYTES = 24 << 10;
    /** Half of what a match file may hold, which is written with more spaces. */
    private static final int MOST_BYTES = 12 << 20;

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

    /** A line that a kill cut short was never acknowledged. It is left out, and the next entry replaces it. */
    static Journal open(Path file, int first) throws IOException {
        Journal journal = new Journal(file, first);
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(2 * MOST_BYTES);
        }
        for (int at = 0; at < bytes.length; at++) {
            if (bytes[at] == '\n') {
                journal.endLine(at + 1);
            }
        }
        if (journal.count == 0) {
            throw new BadInputException(file + ": it holds no entry");
        }
        return journal;
    }

    int first() {
        return first;
    }

    int latest() {
        return first + count - 1;
    }

    int bytes() {
        return offsets[count];
    }

    boolean isFull() {
        return count >= Protocol.MAX_ENTRIES || bytes() >= MOST_BYTES;
    }

    /** Returns the entry's line, once it is on the disk. */
    String append(Entry entry) throws IOException {
        String line = Json.line(entry);
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(line + "\n");
        int end = bytes() + bytes.remaining();
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            out.truncate(bytes()).position(bytes());
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
            out.force(false);
        }
        endLine(end);
        return line;
    }

    /** The lines that follow entry {@code after}, as many as fit a page. */
    List<String> page(int after) throws IOException {
        int from = Math.min(latest(), Math.max(first - 1, after)) + 1 - first;
        int to = Math.min(count, from + 1);
        while (to < count && offsets[to + 1] - offsets[from] <= PAGE_BYTES) {
            to++;
        }
        return read(from, to).lines().toList();
    }

    /** @throws BadInputException if that line is damaged */
    Entry entry(int n) throws IOException {
        int index = n - first;
        try {
            Entry entry = Json.MAPPER.readValue(read(index, index + 1), Entry.class);
            if (entry == null || entry.n() != n) {
                throw new BadInputException(file + ":" + (index + 1) + ": expected entry " + n);
            }
            return entry;
        } catch (JsonProcessingException e) {
            throw Json.refusal(file + ", line " + (index + 1), e);
        }
    }

    void delete() throws IOException {
        AtomicFiles.delete(file);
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
