package baize.pool.online;

import baize.testing.Running;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/**
 * Loads one {@code baize serve}, in a 512 MB heap, with rooms of two clients on loopback. Each room moves every 5 s, and a
 * move is timed from when it was due until both clients have its entry. Arguments: the rooms, and the seconds to measure.
 */
public final class ServerLoad {
    private static final long PERIOD = TimeUnit.SECONDS.toNanos(5);

    /** Of play before the measurement, while the server's code is compiled. It is reported apart. */
    private static final long WARM_UP = 2 * PERIOD;

    private static final int ROOMS_MADE_AT_ONCE = 20;
    private static final int REPORT_SECONDS = 60;
    private static final Pattern FULL_COLLECTION = Pattern.compile("Pause Full.*->(\\d+)M.* ([\\d.]+)ms");

    private final List<LoadedRoom> rooms = new ArrayList<>();
    private final List<Double> delays = new ArrayList<>();
    private final Selector selector = Selector.open();
    private final Running server;
    private final int port;
    private final int size;
    private long began;
    private long slot;
    private int skipped;

    private ServerLoad(Running server, int size) throws IOException, InterruptedException {
        this.server = server;
        this.size = size;
        port = server.listening().getPort();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int size = args.length == 2 ? Integer.parseInt(args[0]) : 1000;
        int seconds = args.length == 2 ? Integer.parseInt(args[1]) : 600;
        // Not the system's temporary folder, which may be in memory.
        Path home = Files.createTempDirectory(Path.of("target"), "load");
        Path collections = home.resolve("gc.log");
        try (Running server = new Running(new ProcessBuilder(
                tool("java"),
                "-Xmx512m",
                "-Xlog:gc:" + collections,
                "-cp",
                System.getProperty("java.class.path"),
                "baize.cli.Main",
                "serve",
                "--port",
                "0",
                "--home",
                home.toString()))) {
            new ServerLoad(server, size).measure(seconds);
            List<MatchResult> full = FULL_COLLECTION
                    .matcher(Files.readString(collections))
                    .results()
                    .toList();
            System.out.println("Heap after a full collection before each line, MB: "
                    + full.stream().map(found -> found.group(1)).toList());
            System.out.println("Their pauses, ms: "
                    + full.stream().map(found -> found.group(2)).toList());
            server.output().lines().skip(1).forEach(System.out::println);
        } finally {
            PathUtils.deleteDirectory(home);
        }
    }

    private void measure(int seconds) throws IOException {
        makeRooms();
        Duration cpuForRooms = cpu();
        System.out.printf(
                Locale.ROOT, "The server's start and its rooms took %.1f s of CPU%n", cpuForRooms.toMillis() / 1e3);
        began = System.nanoTime();
        long start = began + WARM_UP;
        runUntil(start);
        report("warm-up", 0, cpuForRooms);
        delays.clear();
        skipped = 0;
        Duration cpuAtStart = cpu();
        for (int done = 0; done < seconds; done += REPORT_SECONDS) {
            int from = delays.size();
            Duration cpuBefore = cpu();
            int until = Math.min(seconds, done + REPORT_SECONDS);
            // The pause of this collection counts against the server.
            new ProcessBuilder(
                            tool("jcmd"),
                            "-J-XX:TieredStopAtLevel=1",
                            String.valueOf(server.handle().pid()),
                            "GC.run")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            runUntil(start + TimeUnit.SECONDS.toNanos(until));
            report("to " + until + " s", from, cpuBefore);
        }
        report(size + " rooms", 0, cpuAtStart);
        System.out.printf(
                Locale.ROOT,
                "%.0f%% of all moves were shots; %d were skipped for want of an answer; the clients took %.1f s of CPU%n",
                100.0
                        * rooms.stream().mapToInt(LoadedRoom::shots).sum()
                        / rooms.stream().mapToInt(LoadedRoom::moves).sum(),
                skipped,
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3);
    }

    private void makeRooms() throws IOException {
        while (rooms.size() < size) {
            rooms.add(new LoadedRoom(selector, port, rooms.size(), delays::add));
            while ((rooms.size() % ROOMS_MADE_AT_ONCE == 0 || rooms.size() == size)
                    && !rooms.stream().allMatch(LoadedRoom::isReady)) {
                listen(1);
            }
        }
    }

    /** The rooms' turns are spread evenly over the period. */
    private void runUntil(long end) throws IOException {
        while (System.nanoTime() < end) {
            long due = began + slot * PERIOD / size;
            long wait = TimeUnit.NANOSECONDS.toMillis(due - System.nanoTime());
            listen(wait);
            if (wait <= 0) {
                LoadedRoom room = rooms.get((int) (slot++ % size));
                if (room.isReady()) {
                    room.move(Math.min(due, System.nanoTime()));
                } else {
                    skipped++;
                }
            }
        }
    }

    private void listen(long milliseconds) throws IOException {
        if (milliseconds > 0) {
            selector.select(milliseconds);
        } else {
            selector.selectNow();
        }
        for (SelectionKey key : selector.selectedKeys()) {
            ((BareSocket) key.attachment()).read();
        }
        selector.selectedKeys().clear();
    }

    private void report(String title, int from, Duration cpuBefore) {
        double[] sorted = delays.stream()
                .skip(from)
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%-11s %6d moves: median %.1f ms, 99th percentile %.1f ms, longest %.0f ms; %.2f ms of the server's CPU each%n",
                title,
                sorted.length,
                sorted[sorted.length / 2],
                sorted[(int) (0.99 * sorted.length)],
                sorted[sorted.length - 1],
                (double) cpu().minus(cpuBefore).toMillis() / sorted.length);
    }

    private Duration cpu() {
        return server.handle().info().totalCpuDuration().orElseThrow();
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
