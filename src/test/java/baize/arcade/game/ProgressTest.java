package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;

import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path home;

    private Progress open() {
        return new Progress(new UserFolder(home), warnings::add);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void opensEachVersion(int version) throws IOException {
        Files.copy(
                Path.of("src/test/resources/fixtures/arcade-progress-v" + version + ".json"),
                home.resolve("arcade.json"));

        Progress progress = open();

        assertThat(progress.best(1)).isEqualTo(new Progress.Best("opening-break", 30_460, 3));
        assertThat(progress.best("a player's own").score()).isZero();
        assertThat(progress.stars()).isEqualTo(4);
        assertThat(progress.nextLevel()).isEqualTo(3);
        assertThat(progress.isOpen(3)).isTrue();
        assertThat(progress.isOpen(4)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 6, 7, 8, 9, 10, 11, 12})
    void releasedScoresStayWithTheirLevelsAndNothingThatWasOpenLocks(int won) throws IOException {
        List<String> released = List.of(
                "opening-break",
                "two-in-the-pocket",
                "the-glasshouse",
                "high-table",
                "behind-the-eight",
                "blasting-chalk",
                "the-long-rest",
                "combination",
                "jump-shot",
                "snookered",
                "safety-play",
                "the-moth-queen");
        Files.writeString(
                home.resolve("arcade.json"),
                IntStream.rangeClosed(1, won)
                        .mapToObj(n -> "{\"level\": " + n + ", \"score\": " + n + ", \"stars\": 1}")
                        .collect(Collectors.joining(",", "{\"version\": 1, \"levels\": [", "]}")));
        // Any win writes the file again, in today's version.
        open().recordWin("a player's own", 5000, 3);
        Progress progress = open();
        for (int number = 1; number <= Level.COUNT; number++) {
            int formerly = released.indexOf(Level.idOf(number)) + 1;
            assertThat(progress.best(number).score()).isEqualTo(formerly <= won ? formerly : 0);
            boolean afterAWin = number > 1 && progress.best(number - 1).stars() > 0;
            assertThat(progress.isOpen(number)).as(Level.idOf(number)).isEqualTo(formerly <= won + 1 || afterAWin);
        }
        assertThat(progress.stars()).isEqualTo(won);
    }

    @Test
    void keepsTheBestOfEveryWindow() {
        Progress one = open();
        Progress other = open();
        one.recordWin(Level.idOf(1), 30_000, 3);
        other.recordWin(Level.idOf(2), 9000, 1);
        other.recordWin(Level.idOf(1), 8000, 1);

        assertThat(open().best(1).score()).isEqualTo(30_000);
        assertThat(open().best(2).stars()).isEqualTo(1);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\": 1}",
                "{\"version\": 1, \"levels\": [null]}",
                "{\"version\": 1, \"levels\": [{\"level\": 1, \"score\": 5, \"stars\": 9}]}",
                "{\"version\": 99, \"levels\": []}"
            })
    void aDamagedFileIsSetAsideAndPlayGoesOn(String damaged) throws IOException {
        Files.writeString(home.resolve("arcade.json"), damaged);

        Progress progress = open();
        assertThat(progress.isOpen(1)).isTrue();
        progress.recordWin(Level.idOf(1), 7000, 1);

        assertThat(warnings).hasSize(1);
        assertThat(home.resolve("arcade.json.set-aside")).hasContent(damaged);
        assertThat(open().isOpen(2)).isTrue();
    }

    @Test
    void aFolderThatCannotBeWrittenWarnsOnceAndTheWinsWaitForIt() throws IOException {
        home = Files.createFile(home.resolve("a file"));

        Progress progress = open();
        progress.recordWin(Level.idOf(1), 7000, 1);
        progress.recordWin(Level.idOf(2), 7000, 1);

        assertThat(progress.isOpen(3)).isTrue();
        assertThat(warnings).singleElement().asString().contains("cannot be saved");

        Files.delete(home);
        progress.save();
        assertThat(open().isOpen(3)).isTrue();
    }
}
