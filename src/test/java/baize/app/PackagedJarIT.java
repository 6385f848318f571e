package baize.app;

import static org.assertj.core.api.Assertions.assertThat;

import baize.shell.ScreenshotView;
import baize.store.Json;
import baize.testing.Finished;
import baize.testing.Needs;
import baize.testing.Running;
import baize.testing.VirtualDisplay;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The jar as a player gets it, run from a folder with an awkward name. */
class PackagedJarIT {
    private static final Path BUILT = Path.of("target", "baize.jar");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path temporary;

    private Path folder;

    @BeforeEach
    void copyTheJar() throws IOException {
        folder = Files.createDirectory(temporary.resolve("my games (1)"));
        Files.copy(BUILT, folder.resolve("baize.jar"));
    }

    @Test
    void holdsTheNativesOfThreePlatformsAndTheNotices() throws IOException {
        assertThat(entries(BUILT))
                .contains(
                        "linux/x64/org/lwjgl/liblwjgl.so",
                        "windows/x64/org/lwjgl/lwjgl.dll",
                        "macos/arm64/org/lwjgl/glfw/libglfw_async.dylib",
                        "META-INF/services/org.eclipse.jetty.http.HttpFieldPreEncoder",
                        "META-INF/services/org.eclipse.jetty.websocket.core.Extension",
                        "META-INF/notices/README.txt")
                .anyMatch(name -> name.matches("META-INF/notices/flatlaf-fonts-inter.*/inter/LICENSE.txt"))
                .anyMatch(name -> name.matches("META-INF/notices/jackson-core.*/NOTICE"));
    }

    @Test
    void theSimulatorsJarIsAllThatTheExampleNeeds() throws Exception {
        Path physics = BUILT.resolveSibling("baize-physics.jar");
        assertThat(Files.size(physics)).isLessThan(250_000);
        assertThat(runExample(physics)).contains("At rest").isEqualTo(runExample(BUILT));
        assertThat(entries(BUILT.resolveSibling("baize-physics-sources.jar")))
                .contains("baize/pool/physics/Simulator.java")
                .allMatch(name -> name.matches("META-INF/.*|baize/pool/physics/.*|.*/"));
        assertThat(entries(BUILT.resolveSibling("baize-physics-javadoc.jar")))
                .contains("baize/pool/physics/Simulator.html");
    }

    @Test
    void servesARoomToTwoBots() throws Exception {
        try (Running serve = new Running(
                new ProcessBuilder(baize("serve", "--port", "0", "--home", "home")).directory(folder.toFile()))) {
            ProcessBuilder bot = new ProcessBuilder(baize(
                            "bot",
                            serve.listening() + "/rooms/a",
                            "--level",
                            "club",
                            "--budget",
                            "30",
                            "--racks",
                            "1",
                            "--home",
                            "home"))
                    .directory(folder.toFile());
            try (Running one = new Running(bot);
                    Running other = new Running(bot)) {
                assertThat(one.result().get("winner"))
                        .isNotNull()
                        .isEqualTo(other.result().get("winner"));
            }
            assertThat(serve.output().lines()).hasSize(1);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @EnumSource(ScreenshotView.class)
    void drawsEveryView(ScreenshotView view) throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(640, 480)) {
            Finished run = finish(display.process(
                    baize("screenshot", "--view", view.name(), "--size", "640x480", "--out", "view.png")));
            assertThat(run).isEqualTo(new Finished(0, "", ""));
        }
        BufferedImage picture = ImageIO.read(folder.resolve("view.png").toFile());
        assertThat(Arrays.stream(picture.getRGB(0, 0, 640, 480, null, 0, 640))
                        .distinct()
                        .count())
                .isGreaterThan(2000);
    }

    @Test
    void measuresShotsInMotionWithinTheDrawCallBudget() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(1024, 768)) {
            JsonNode figures =
                    Json.MAPPER.readTree(finish(display.process(baize("--measure", "1", "--size", "1024x768")))
                            .out());
            assertThat(figures.fieldNames()).toIterable().contains("firstFrameSeconds", "fps", "p99FrameMs");
            assertThat(figures.get("drawCalls").asInt()).isBetween(20, 100);
        }
    }

    @Test
    void withoutADisplaySaysSoInOneLine() throws Exception {
        Needs.program("Xvfb");
        ProcessBuilder process = new ProcessBuilder(baize("--home", "home"));
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "ALSOFT_DRIVERS"));
        Finished run = finish(process);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.errors().lines()).singleElement().asString().contains("needs a display");
    }

    private static String runExample(Path jar) throws Exception {
        return Finished.outputOf(
                new ProcessBuilder(JAVA, "-cp", jar.toString(), "src/test/java/baize/examples/DrawShot.java"));
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static List<String> baize(String... arguments) {
        Stream<String> java = Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", "baize.jar");
        return Stream.concat(java, Stream.of(arguments)).toList();
    }

    private Finished finish(ProcessBuilder builder) throws Exception {
        Finished run = Finished.run(builder.directory(folder.toFile()));
        // JDK 24 and later warn about LWJGL's use of Unsafe.
        return new Finished(run.exit(), run.out(), run.errors().replaceAll("(?m)^WARNING: .*\n", ""));
    }
}
