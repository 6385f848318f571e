package baize.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import baize.gltf.GltfFile;
import baize.hall.view.HallState;
import baize.pool.match.Level;
import baize.pool.match.Player;
import baize.pool.online.Invitation;
import baize.pool.online.Samples;
import baize.pool.online.ToServer;
import baize.pool.online.client.Bot;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.shell.ScreenshotView;
import baize.store.Json;
import baize.testing.CommandRun;
import baize.testing.Finished;
import baize.testing.GameWindow;
import baize.testing.LoopbackCertificate;
import baize.testing.Relay;
import baize.testing.Running;
import baize.testing.VirtualDisplay;
import com.jme3.math.Vector2f;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every download must do, unpacked in a folder whose name no single legacy code page can spell. */
@Tag("long")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BundleChecks {
    private static final String AWKWARD_NAME = "Mes jeux (é ż Ж 球)";
    private static final Path FIXTURES = Path.of("src", "test", "resources", "fixtures");

    /** In these command lines, a word that starts with @ is a file in the unpacked folder. */
    private static final List<String> WINDOWLESS = List.of(
            "--version",
            "simulate @shots.json --plot @plot.png",
            "selfplay --game nine-ball --players club,beginner --racks 1 --seed 1 --physics spin",
            "selfplay --game ten-ball --players pro,club --racks 1 --seed 1 --physics real --table seven-foot --budget 200",
            "fit @tracks.json --plot @fit.png",
            "review @match-v1.json",
            "obj info @art/sofa.obj",
            "obj info @beacon.glb",
            "obj convert @art/sofa.obj @copy.obj",
            "obj export-hall --hall @hall-v1.hall @hall.obj",
            "sprites @scene.json --seconds 1",
            "terrain --seed 7 --map @map.png");

    private static final List<String> WINDOWED = List.of(
            "play --game nine-ball --opponent champion --physics spin --quality high",
            "replay @match-v1.json",
            "edit @hall-v1.hall",
            "edit @art/sofa.obj --quality medium",
            "edit @beacon.glb",
            "arcade 1",
            "arcade @level-v1.level",
            "walk --seed 7");

    /** Holds the unpacked Baize folder and the commands' files, and is their working directory. */
    Path folder;

    private VirtualDisplay display;

    /** Unpacks the download into {@link #folder}. */
    abstract void unpack(Path scratch, VirtualDisplay display) throws Exception;

    /** The launcher for commands, just as it was unpacked. */
    abstract ProcessBuilder command(List<String> arguments);

    /** The game on the bundle's runtime, with the tests' classes after its own so that it can be asked questions. */
    abstract ProcessBuilder observed(List<String> testClassPath, List<String> arguments) throws IOException;

    /** Where the documentation says that this player's files go. */
    abstract Path userFolder();

    /** Ends whatever {@link #unpack} left running. */
    void stop() throws Exception {}

    @BeforeAll
    void install(@TempDir Path scratch) throws Exception {
        folder = Files.createDirectory(scratch.resolve(AWKWARD_NAME));
        display = new VirtualDisplay(1024, 768);
        unpack(scratch, display);
        PathUtils.copyDirectory(FIXTURES, folder);
        PathUtils.copyDirectory(Path.of("assets", "hall", "art"), folder.resolve("art"));
        Files.copy(Path.of("docs", "examples", "teacup.png"), folder.resolve("teacup.png"));
        GltfFile.beacon().write(folder.resolve("beacon.glb"));
        Files.writeString(folder.resolve("scene.json"), """
                {"version": 1, "bodies": [{"id": "floor", "image": "teacup.png", "position": [0, -1], "static": true},
                                          {"id": "cup", "image": "teacup.png", "position": [0.2, 1]}]}
                """);
        String shot = """
                {"physics": "%s", "table": "tournament", "strike": {"speed": 6, "heading": 1.5},
                 "balls": [{"id": 0, "r": [0.3, 1.27]}, {"id": 1, "r": [0.9, 1.27]}, {"id": 2, "r": [0.96, 1.29]}]}
                """;
        Files.writeString(
                folder.resolve("shots.json"),
                shot.formatted("classic") + shot.formatted("spin") + shot.formatted("real") + """
                {"physics": "real", "table": "tournament", "strike": {"speed": 3, "heading": 90, "elevation": 45},
                 "balls": [{"id": 0, "r": [0.6, 0.4]}, {"id": 1, "r": [0.6, 0.65]}, {"id": 2, "r": [0.6, 1.8]}]}
                """);
        Files.writeString(folder.resolve("tracks.json"), """
                {"version": 1, "table": "carom", "shots": [{"cueBall": 0, "tracks": {"0":
                 [[0, 0.5, 0.5], [0.2, 0.55, 0.69], [0.4, 0.59, 0.85], [0.6, 0.63, 1.0], [0.8, 0.67, 1.15], [1, 0.71, 1.3]]}}]}
                """);
    }

    @AfterAll
    void uninstall() throws Exception {
        try (VirtualDisplay unused = display) {
            stop();
        }
    }

    @Test
    void noCommandIsLeftOutOfTheseChecks() {
        List<String> tried = Stream.of(WINDOWLESS, WINDOWED, List.of("screenshot", "serve", "bot", "join"))
                .flatMap(List::stream)
                .toList();
        assertThat(commandsUnder())
                .hasSizeGreaterThan(10)
                .allMatch(name -> tried.stream().anyMatch(line -> line.startsWith(name)));
    }

    @ParameterizedTest
    @FieldSource("WINDOWLESS")
    void aCommandPrintsTheSameBitsAsOnAWholeJdk(String line) throws Exception {
        Finished bundled = run(line);
        CommandRun expected = CommandRun.of(Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
        assertThat(bundled.exit()).as(bundled.errors()).isZero();
        assertThat(comparable(bundled.out())).isEqualTo(comparable(expected.out()));
        assertThat(bundled.errors().lines())
                .hasSameSizeAs(expected.err().lines().toList());
    }

    @ParameterizedTest
    @FieldSource("WINDOWED")
    void aModeDrawsItsScene(String line) throws Exception {
        Finished run = run(line + " --size 640x480 --measure 0.3");
        assertThat(run.errors()).isEmpty();
        assertThat(Json.MAPPER.readTree(run.out()).path("drawCalls").asInt()).isPositive();
    }

    @ParameterizedTest
    @EnumSource(ScreenshotView.class)
    void aViewIsSaved(ScreenshotView view) throws Exception {
        assertThat(run("screenshot --size 640x480 --view " + view + " --out @view.png"))
                .isEqualTo(new Finished(0, "", ""));
        BufferedImage picture = ImageIO.read(folder.resolve("view.png").toFile());
        assertThat(Arrays.stream(picture.getRGB(0, 0, 640, 480, null, 0, 640))
                        .distinct()
                        .count())
                .isGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.obj", AWKWARD_NAME + ".obj"})
    void aBadArgumentIsNamedAndGivesTheExitCode(String name) throws Exception {
        Finished run = Finished.run(command(List.of("obj", "info", name)).directory(folder.toFile()));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.errors()).contains(name);
    }

    @Test
    void aPlayerShootsSavesAHallQuitsAndResumes() throws Exception {
        String hall;
        try (GameWindow game = play("play", "--game", "eight-ball", "--opponent", "human", "--seed", "1")) {
            game.click("Break");
            game.moveTo(new Vector2f(460, 520));
            game.xdotool("keydown", "space");
            game.moveTo(new Vector2f(460, 300));
            game.xdotool("keyup", "space");
            game.send("keydown", "space");
            game.awaitText("Replay");
            game.xdotool("keyup", "space");
            game.screenshot(getClass().getSimpleName() + "-shot");
            game.key("Tab");
            String standard = hall(game);
            game.click("Daylight");
            game.key("ctrl+s");
            game.awaitText("Saved as My hall.hall");
            hall = hall(game);
            assertThat(hall).isNotEqualTo(standard);
            assertThat(game.quit()).isZero();
            assertThat(game.errors()).isEmpty();
        }
        assertThat(userFolder().resolve("match.json")).isNotEmptyFile();
        assertThat(userFolder().resolve("halls/My hall.hall")).isNotEmptyFile();
        try (GameWindow game = play()) {
            game.click("Continue");
            assertThat(hall(game)).isEqualTo(hall);
            game.key("r");
            game.awaitText("Shot 1 of 1");
            game.screenshot(getClass().getSimpleName() + "-resumed");
            game.key("r");
            assertThat(game.quit()).isZero();
            assertThat(game.errors()).isEmpty();
        }
    }

    /** The other player is on this JDK, so under Wine Windows plays Linux. */
    @Test
    void itsBotPlaysOverTlsInARoomOfItsServerAndItsGameJoinsOne() throws Exception {
        LoopbackCertificate certificate = new LoopbackCertificate(folder.resolve("trust.p12"));
        try (Running serve = new Running(process("serve --port 0 --home online"));
                Relay tls = new Relay(
                        serve.listening().getPort(), certificate.context().getServerSocketFactory())) {
            ProcessBuilder bot =
                    process("bot wss://127.0.0.1:" + tls.port() + "/rooms/a --level club --budget 30 --home online");
            bot.environment().put("JAVA_TOOL_OPTIONS", String.join(" ", LoopbackCertificate.trustOptions("trust.p12")));
            try (RoomClient ours = seatedIn(new Invitation(serve.listening(), "a"));
                    Running theirs = new Running(bot)) {
                theirs.await(() -> ours.view().match() != null);
                Bot.Outcome outcome = new Bot(ours, Level.CLUB, OptionalInt.of(30)).play();
                assertThat(theirs.result())
                        .isEqualTo(Json.MAPPER.valueToTree(new Bot.Outcome(1, outcome.winner(), outcome.steps())));
            }
            try (RoomClient ours = seatedIn(new Invitation(serve.listening(), "b"));
                    GameWindow game = play("join", ours.invitation().toString(), "--home", "online")) {
                game.awaitText("Linux");
                assertThat(ours.await(view -> view.match() != null).trouble()).isNull();
                assertThat(game.errors()).isEmpty();
            }
        }
    }

    private static RoomClient seatedIn(Invitation room) throws InterruptedException {
        ToServer.Hello hello =
                ToServer.Hello.of(Player.human("Linux"), UUID.randomUUID().toString(), Samples.ONE_RACK);
        RoomClient client = RoomClient.connect(room, hello, RoomClient.Patience.BOT);
        assertThat(client.await(RoomView::isCurrent).trouble()).isNull();
        return client;
    }

    private ProcessBuilder process(String line) {
        return display.showing(
                command(List.of(line.replace("@", "").split(" "))).directory(folder.toFile()));
    }

    private GameWindow play(String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--size", "960x700"));
        List<String> testsOnly = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(test|junit|assertj|opentest).*"))
                .toList();
        return GameWindow.start(display, observed(testsOnly, all).directory(folder.toFile()));
    }

    private Finished run(String line) throws Exception {
        Finished run = Finished.run(process(line));
        // Wine itself says this when Java asks which disk a file is on.
        return new Finished(run.exit(), run.out(), run.errors().replaceAll("(?m)^wine: .*FS volume label.*\\R", ""));
    }

    /** Without what depends on where and when a command ran. */
    private String comparable(String output) {
        return output.replace(folder + "/", "")
                .replaceAll("art\\\\+", "art/")
                .replaceAll("(?i)\"\\w*seconds\\w*\" ?: ?[-+.\\de]+", "");
    }

    private static String hall(GameWindow game) {
        return game.ask(app -> Json.line(GameWindow.state(app, HallState.class).hall()));
    }

    /** As the help lists them. */
    private static List<String> commandsUnder(String... words) {
        String help = CommandRun.of(
                        Stream.concat(Stream.of(words), Stream.of("--help")).toArray())
                .out();
        if (!help.contains("Commands:")) {
            return List.of(String.join(" ", words));
        }
        return help.substring(help.indexOf("Commands:"))
                .lines()
                .filter(line -> line.matches("  \\w.*"))
                .map(line ->
                        Stream.concat(Stream.of(words), Stream.of(line.strip().split(" ")[0])))
                .flatMap(longer -> commandsUnder(longer.toArray(String[]::new)).stream())
                .toList();
    }
}
