package baize.hall.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import baize.cli.Main;
import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/**
 * Runs FooBillard++ at its defaults and then {@code baize --measure} at low quality, both at 1024 x 768 on the display
 * that this is given. The peer's frames are counted by Mesa. The one argument is the seconds for each, 20 if absent.
 */
public final class FrameRateBenchmark {
    private static final String PEER = "/usr/games/foobillardplus";

    /** The peer's opening animation is left out, as Baize's loading is. */
    private static final int PEER_WARM_UP_SECONDS = 5;

    private FrameRateBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 && args[0].matches("\\d+") ? Integer.parseInt(args[0]) : 20;
        Path home = Files.createTempDirectory("baize-frames");
        try {
            double peer = peerFramesPerSecond(home, seconds);
            System.out.printf("FooBillard++: %.1f fps%n", peer);
            measureBaize(home, seconds, peer);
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

    private static void measureBaize(Path home, int seconds, double peer) throws IOException, InterruptedException {
        Process game = new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "play",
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
        System.out.printf(
                "Baize: %s%n%.2f times the frame rate; at most %d MB resident%n",
                figures, figures.get("fps").asDouble() / peer, peakKilobytes / 1024);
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
