package baize.app;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times FooBillard++, the Linux bundle and the jar, in turn, from the start of the process until its picture is on an
 * Xvfb screen. Then times the opponent in the bundle and the jar. The one argument is the number of rounds, 7 if absent.
 */
public final class FirstFrameBenchmark {
    private static final List<String> PEER = List.of("/usr/games/foobillardplus");
    private static final List<String> BUNDLE = List.of("target/app/Baize/bin/Baize");
    private static final List<String> JAR =
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", "target/baize.jar");
    private static final String SELFPLAY =
            "selfplay --game eight-ball --players champion,champion --racks 2 --seed 1 --physics spin --table tournament";
    private static final int OPPONENT_ROUNDS = 3;

    private static final int PIXELS = 1024 * 768;
    /** A prime, so that the samples are spread over rows and columns. */
    private static final int SAMPLE_STEP = 7919;
    /** Among the hundred samples. An empty window has one. */
    private static final int COLOURS_OF_A_PICTURE = 10;

    private final Path home;
    private final String display;
    private final IntBuffer screen;

    private interface Timing {
        double seconds(List<String> command) throws IOException, InterruptedException;
    }

    private FirstFrameBenchmark(Path home, String display) throws IOException {
        this.home = home;
        this.display = display;
        try (FileChannel file = FileChannel.open(home.resolve("Xvfb_screen0"))) {
            long bytes = (long) PIXELS * Integer.BYTES;
            screen = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes)
                    .asIntBuffer();
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 && args[0].matches("\\d+") ? Integer.parseInt(args[0]) : 7;
        Path home = Files.createTempDirectory("baize-start");
        Process server = new ProcessBuilder(with(
                        List.of("Xvfb", "-fbdir", home.toString()),
                        "-displayfd 1 -noreset -nolisten tcp -screen 0 1024x768x24"))
                .start();
        try {
            new FirstFrameBenchmark(home, ":" + server.inputReader().readLine()).run(rounds);
        } finally {
            server.destroy();
            server.waitFor();
            PathUtils.deleteDirectory(home);
        }
    }

    private void run(int rounds) throws IOException, InterruptedException {
        Map<String, List<String>> games = new LinkedHashMap<>();
        games.put("FooBillard++", PEER);
        games.put("bundle", with(BUNDLE, "--size 1024x768"));
        games.put("jar", with(JAR, "--size 1024x768"));
        // The first start of each fills the system's file cache and Mesa's shader cache.
        compare("First start ever", games, 1, this::untilPicture);
        compare("First frame", games, rounds, this::untilPicture);

        Map<String, List<String>> opponents = new LinkedHashMap<>();
        opponents.put("jar", with(JAR, SELFPLAY));
        opponents.put("bundle", with(BUNDLE, SELFPLAY));
        compare("Two racks between champions", opponents, OPPONENT_ROUNDS, this::untilExit);
    }

    private static void compare(String title, Map<String, List<String>> commands, int rounds, Timing timing)
            throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, List<String>> each : commands.entrySet()) {
                seconds.computeIfAbsent(each.getKey(), name -> new ArrayList<>())
                        .add(timing.seconds(each.getValue()));
            }
        }
        seconds.values().forEach(times -> times.sort(null));
        double first = seconds.values().iterator().next().get(rounds / 2);
        System.out.println(title + ", median (least-most) of " + rounds + ":");
        seconds.forEach((name, times) -> System.out.printf(
                "  %-13s %.2f s (%.2f-%.2f)  %.2fx%n",
                name, times.get(rounds / 2), times.get(0), times.get(rounds - 1), times.get(rounds / 2) / first));
    }

    private double untilPicture(List<String> command) throws IOException, InterruptedException {
        while (colours() > 1) {
            Thread.sleep(20);
        }
        long start = System.nanoTime();
        Process game = start(command);
        try {
            while (colours() < COLOURS_OF_A_PICTURE) {
                if (!game.isAlive()) {
                    throw new IOException(command + " ended without a picture");
                }
                Thread.sleep(10);
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            game.destroyForcibly().waitFor();
        }
    }

    private double untilExit(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (start(command).waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private Process start(List<String> command) throws IOException {
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        process.environment().remove("WAYLAND_DISPLAY");
        process.environment().putAll(Map.of("DISPLAY", display, "USER", "player", "ALSOFT_DRIVERS", "null"));
        for (String folder : List.of("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")) {
            process.environment().put(folder, home.toString());
        }
        return process.start();
    }

    private long colours() {
        return IntStream.iterate(0, pixel -> pixel < PIXELS, pixel -> pixel + SAMPLE_STEP)
                .map(pixel -> screen.get(pixel) >>> Byte.SIZE)
                .distinct()
                .count();
    }

    private static List<String> with(List<String> program, String arguments) {
        return Stream.concat(program.stream(), Stream.of(arguments.split(" "))).toList();
    }
}
