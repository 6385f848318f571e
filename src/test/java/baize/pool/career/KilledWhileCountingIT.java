package baize.pool.career;

import static baize.pool.career.TestCareers.ANN;
import static baize.pool.career.TestCareers.against;
import static baize.pool.career.TestCareers.wonBy;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Seeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two processes count the same matches into one folder, and are killed at random moments, again and again. */
@Tag("long")
class KilledWhileCountingIT {
    private static final int ROUNDS = 10;

    @TempDir
    Path home;

    /** Goes back over a few matches that have counted, and prints each number once it is safe. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) {
            Career career = TestCareers.open(Path.of(args[0]), System.out::println);
            // Printing fails once nobody listens, so no victim outlives the test.
            for (int number = Math.max(0, career.history(ANN).entries().size() - 2);
                    !System.out.checkError();
                    number++) {
                career.count(match(number));
                career.scoreDrill(ANN, "count", number);
                System.out.println(number);
            }
        }
    }

    @Test
    void nothingReportedIsLostAndNothingCountsTwice() throws IOException, InterruptedException {
        Random random = Seeds.random(1);
        for (int round = 0; round < ROUNDS; round++) {
            List<Process> victims = List.of(start(), start());
            int reported = 0;
            try {
                for (Process victim : victims) {
                    reported = Math.max(
                            reported, Integer.parseInt(victim.inputReader().readLine()));
                }
                for (Process victim : victims) {
                    TimeUnit.MICROSECONDS.sleep(random.nextInt(400_000));
                    assertThat(victim.isAlive()).isTrue();
                    // Through its handle, which leaves the pipe open for the reports that are still in it.
                    victim.toHandle().destroyForcibly();
                    victim.waitFor();
                    reported = victim.inputReader()
                            .lines()
                            .mapToInt(Integer::parseInt)
                            .reduce(reported, Math::max);
                }
            } finally {
                victims.forEach(Process::destroyForcibly);
            }
            check(reported);
        }
    }

    private void check(int reported) throws IOException {
        Career career = TestCareers.open(home, Assertions::fail);
        History history = career.history(ANN);
        int counted = history.entries().size();
        // The kill may fall between a write and its report.
        assertThat(counted).isBetween(reported + 1, reported + 2);
        assertThat(career.members().get(0).drills().get("count")).isBetween(reported, reported + 1);
        try (Stream<Path> files = Files.list(home.resolve("career"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json"))
                            .sorted()
                            .flatMap(file -> ResultLog.FORMAT.read(file).matches().stream())
                            .map(MatchRecord::key))
                    .containsExactlyElementsOf(IntStream.range(0, counted)
                            .mapToObj(number -> MatchRecord.keyOf(match(number).setup()))
                            .toList());
        }
        assertThat(history.entries())
                .extracting(
                        entry -> Objects.requireNonNull(entry.own().rating()).before())
                .isEqualTo(history.ratings().subList(0, counted));
    }

    private static Match match(int number) {
        return wonBy(number % 2, against(Rival.EDDA.player(), number));
    }

    private Process start() throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
