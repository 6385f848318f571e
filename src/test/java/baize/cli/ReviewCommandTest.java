package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Setup;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"match-v1.json", "match-v2.json"})
    void aSavedMatchGetsOneLineWithEveryShot(String fixture) {
        Path file = Path.of("src/test/resources/fixtures", fixture);
        Match match = MatchFile.read(file);
        CommandRun run = CommandRun.of("review", file);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).hasLineCount(1);
        assertThat(run.err()).contains("reviewed 100%");
        JsonNode answer = run.json();
        assertThat(answer.fieldNames()).toIterable().containsExactly("accuracy", "shots");
        assertThat(answer.get("accuracy"))
                .hasSize(2)
                .allMatch(mark -> mark.isNumber() && mark.asDouble() >= 0 && mark.asDouble() <= 100);
        assertThat(answer.get("shots"))
                .extracting(shot -> shot.get("step").asInt())
                .isNotEmpty()
                .isEqualTo(match.shotSteps());
        assertThat(answer.get("shots")).allSatisfy(shot -> {
            assertThat(shot.fieldNames()).toIterable().containsExactly("step", "player", "before", "after", "best");
            assertThat(shot.get("player").asInt())
                    .isEqualTo(match.positionBefore(shot.get("step").asInt()).turn());
        });
    }

    @Test
    void aMatchWithoutShotsHasFullMarks() throws IOException {
        Path file = folder.resolve("new.json");
        MatchFile.write(file, Match.start(Setup.of(Games.STANDARD).build()));
        assertThat(CommandRun.of("review", file).out().strip()).isEqualTo("{\"accuracy\":[100.0,100.0],\"shots\":[]}");
    }

    @Test
    void practiceAndDamagedAndMissingFilesAreBadInput() throws IOException {
        Path practice = folder.resolve("practice.json");
        MatchFile.write(practice, Match.start(Setup.of(Games.FREE_PLAY).build()));
        for (Path file : List.of(
                practice,
                Files.writeString(folder.resolve("cut.json"), "{\"version\": 2,"),
                folder.resolve("none.json"))) {
            CommandRun run = CommandRun.of("review", file);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains(file.getFileName().toString()).hasLineCount(1);
        }
    }
}
