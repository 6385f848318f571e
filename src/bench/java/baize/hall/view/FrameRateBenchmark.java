package baize.hall.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import baize.cli.Main;
import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * Runs FooBillard++ at its defaults and then {@code baize --measure} at low quality, both at 1024 x 768 on the display
 * that this is given, in pairs, for a game on each kind of table. The peer's frames are counted by Mesa. The arguments are
 * the seconds for each run (20 if absent), the number of pairs for each game (3), and the games.
 */
public final class FrameRateBenchmark {
    private static final String PEER = "/usr/games/foobillardplus";
    private static final List<String> GAMES = List.of("eight-ball", "snooker", "three-cushion", "blackball");

    /** The peer's opening animation is left out, as Baize's loading is. */
    private static final int PEER_WARM_UP_SECONDS = 5;

    private FrameRateBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 && args[0].matches("\\d+") ? Integer.parseInt(args[0]) : 20;
        int pairs = args.length > 1 ? Integer.parseInt(args[1]) : 3;
        for (String game : args.length > 2 ? List.of(args).subList(2, args.length) : GAMES) {
            double[] ratios = new double[pairs];
            for (int i = 0; i < pairs; i++) {
                ratios[i] = measurePair(game, seconds);
            }
            Arrays.sort(ratios);
            System.out.printf(
                    "%s: %.2f times the frame rate at the median, from %.2f to %.2f%n",
                    game, (ratios[(pairs - 1) / 2] + ratios[pairs / 2]) / 2, ratios[0], ratios[pairs - 1]);
        }
    }

    private static double measurePair(String game, int seconds) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("baize-frames");
        try {
            double peer = peerFramesPerSecond(home, seconds);
            System.out.printf("  FooBillard++ %.1f fps; ", peer);
            return baizeFramesPerSecond(game, home, seconds) / peer;
        } finally {
            FileUtils.deleteDirectory(home.toFile());
        }
    }

    private static double peerFramesPerSecond(Path home, int seconds) throws IOException, InterruptedException {
        var peer = new ProcessBuilder(PEER)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        peer.environment()
                .putAll(Map.of(
                        "USER", "player",
                        "HOME", home.toString(),
                        "GALLIUM_HUD", "fps",
                        "GALLIUM_HUD_VISIBLE", "false",
                        "GALLIUM_HUD_PERIOD", "1",
                        "GALLIUM_HUD_DUMP_DIR", home.toString()));
        Process running = peer.start();
        running.waitFor(PEER_WARM_UP_SECONDS + 1L + seconds, TimeUnit.SECONDS);
        running.destroy();
        running.waitFor();
        return Files.readAllLines(home.resolve("fps")).stream()
                .skip(PEER_WARM_UP_SECONDS)
                .mapToDouble(Double::parseDouble)
                .average()
                .orElseThrow();
    }

    private static double baizeFramesPerSecond(String id, Path home, int seconds)
            throws IOException, InterruptedException {
        Process game = new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "play",
                        "--game",
                        id,
                        "--opponent",
                        "human",
                        "--seed",
                        "1",
                        "--home",
                        home.toString(),
                        "--size",
                        "1024x768",
                        "--quality",
                        "low",
                        "--measure",
                        String.valueOf(seconds)))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long peakKilobytes = 0;
        while (!game.waitFor(500, TimeUnit.MILLISECONDS)) {
            peakKilobytes = Math.max(peakKilobytes, peakKilobytes(game));
        }
        JsonNode figures = Json.MAPPER.readTree(new String(game.getInputStream().readAllBytes(), UTF_8));
        System.out.printf("Baize %s, at most %d MB resident%n", figures, peakKilobytes / 1024);
        return figures.get("fps").asDouble();
    }

    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
