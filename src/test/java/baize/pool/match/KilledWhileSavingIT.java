package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.store.UserFolder;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process that plays and saves without pause, at 100 random moments, and resumes after each. */
@Tag("long")
class KilledWhileSavingIT {
    private static final int MATCHES = 10;
    private static final int KILLS_EACH = 10;

    @TempDir
    Path homes;

    /** The process that is killed. It resumes the saved match, and prints the number of shots after each save. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) {
            MatchStore store = new MatchStore(new UserFolder(Path.of(args[0])), System.out::println);
            Match match = store.resume().orElseThrow();
            // Printing fails once nobody listens, so no victim outlives the test.
            while (!System.out.checkError()) {
                Match earlier = match;
                match = RandomPlayer.shoot(match);
                store.save(match, earlier);
                System.out.println(match.position().shots());
            }
        }
    }

    @Test
    void theMatchAlwaysResumesAtItsLastFinishedShot() {
        assertThat(IntStream.range(0, MATCHES)
                        .parallel()
                        .map(this::killRepeatedly)
                        .sum())
                .isEqualTo(100);
    }

    private int killRepeatedly(int seed) {
        Path home = homes.resolve("home-" + seed);
        List<String> warnings = new ArrayList<>();
        MatchStore store = new MatchStore(new UserFolder(home), warnings::add);
        Match expected = Match.start(Setup.of(Games.ALL.get(seed % 3))
                .target(Setup.MAX_TARGET)
                .seed(seed)
                .build());
        try {
            MatchFile.write(home.resolve("match.json"), expected);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Random random = Seeds.random(seed);
        int kills = 0;
        for (; kills < KILLS_EACH; kills++) {
            int reported = runAndKill(home, random.nextInt(30_000));
            Match resumed = store.resume().orElseThrow();
            // The kill may fall between a save and its report.
            assertThat(resumed.position().shots()).isBetween(reported, reported + 1);
            expected = RandomPlayer.shoot(
                    expected, resumed.position().shots() - expected.position().shots());
            assertThat(resumed.steps()).isEqualTo(expected.steps());
            assertThat(warnings).isEmpty();
        }
        return kills;
    }

    /** Returns the shots that the victim last reported as saved. */
    private int runAndKill(Path home, int microseconds) {
        try {
            Process victim = start("-XX:SharedArchiveFile=", home);
            try (BufferedReader reports = victim.inputReader(StandardCharsets.UTF_8)) {
                String first = reports.readLine();
                assertThat(first).as("the first report").containsOnlyDigits();
                TimeUnit.MICROSECONDS.sleep(microseconds);
                assertThat(victim.isAlive()).isTrue();
                // Through its handle, which leaves the pipe open for the reports that are still in it.
                victim.toHandle().destroyForcibly();
                victim.waitFor();
                return Integer.parseInt(reports.lines().reduce(first, (earlier, later) -> later));
            } finally {
                victim.destroyForcibly();
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A hundred starts add up, so one rehearsal archives the loaded classes. The JVM archives them only from jars. */
    @BeforeEach
    void archiveClasses() throws IOException, InterruptedException {
        ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
        String file = homes.resolve("victim.jar").toString();
        String main = location(Match.class);
        assertThat(jar.run(System.out, System.err, "c0f", file, "-C", main, "baize/pool", "-C", main, "baize/store"))
                .isZero();
        assertThat(jar.run(System.out, System.err, "u0f", file, "-C", location(Victim.class), "baize/pool"))
                .isZero();
        Path home = homes.resolve("rehearsal");
        MatchFile.write(
                home.resolve("match.json"),
                RandomPlayer.shoot(Match.start(Setup.of(TestGames.STRAIGHT).build()), 5));
        Process rehearsal = start("-XX:ArchiveClassesAtExit=", home);
        rehearsal.getInputStream().close();
        rehearsal.waitFor();
    }

    private Process start(String archiveOption, Path home) throws IOException {
        String classPath = Stream.of(ObjectMapper.class, JsonParser.class, JsonValue.class, IOUtils.class)
                .map(KilledWhileSavingIT::location)
                .collect(Collectors.joining(File.pathSeparator, homes.resolve("victim.jar") + File.pathSeparator, ""));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        archiveOption + homes.resolve("classes.jsa"),
                        "-Xlog:disable",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        classPath,
                        Victim.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static String location(Class<?> type) {
        return Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()))
                .toString();
    }
}
