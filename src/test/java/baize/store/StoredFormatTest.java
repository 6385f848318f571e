package baize.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredFormatTest {
    record Score(String name, List<Integer> runs) {
        Score {
            Objects.requireNonNull(name, "name");
            if (name.isEmpty()) {
                throw new IllegalArgumentException("name is empty");
            }
        }
    }

    private static final StoredFormat<Score> FORMAT = new StoredFormat<>("score", 1, Score.class, 200);
    private static final StoredFormat<Score> THIRD = new StoredFormat<>(
            "score",
            3,
            Score.class,
            200,
            fields -> fields.set("name", fields.remove("who")),
            fields -> fields.put("name", fields.path("name").asText() + "!"));

    @TempDir
    Path folder;

    @Test
    void roundTripsAnyScript() throws IOException {
        Score score = new Score("李 \"Ωmega\"\n🎱", List.of());
        FORMAT.write(folder.resolve("new/score.json"), score);
        assertThat(FORMAT.read(folder.resolve("new/score.json"))).isEqualTo(score);
    }

    @Test
    void readsAFileAsWindowsSavesIt() throws IOException {
        Path file = file("\uFEFF{\r\n\t\"name\": \"Ann\", \"runs\": [3],\r\n\t\"version\": 1}\r\n\r\n");
        assertThat(FORMAT.read(file)).isEqualTo(new Score("Ann", List.of(3)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ``                                          | not a score file
            {"version": 2}                              | a newer Baize
            {"version": 1}                              | name is missing
            {"version": 1,~"nmae": "a",~"runs": []}     | :2: unknown field "nmae"; expected name, runs
            {"version": 1, "name": ""}                  | name is empty
            {"version": 1, "name": "a", "colour": 1}    | unknown field "colour"
            {"version": 1, "name": "a",~"runs": [1.5]}  | :2: runs[0]: expected a whole number
            {"version": 1, "name": "a"} {}              | expected one JSON object
            {"version": 1,~~"na                         | :3: the text ends
            """, quoteCharacter = '`')
    void namesWhatIsWrong(String text, String cause) throws IOException {
        Path file = file(text.replace('~', '\n'));
        assertThatThrownBy(() -> FORMAT.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @Test
    void refusesAFileOverTheLimit() throws IOException {
        Path file = file(" ".repeat(201));
        assertThatThrownBy(() -> FORMAT.read(file)).hasMessageContaining("limit of 200 bytes");
    }

    @Test
    void setsAsideEachDamagedFileUnderItsOwnName() throws IOException {
        List<String> warnings = new ArrayList<>();
        assertThat(FORMAT.readOrSetAside(file("first"), warnings::add)).isEmpty();
        assertThat(FORMAT.readOrSetAside(file("second"), warnings::add)).isEmpty();
        assertThat(folder.resolve("score.json.set-aside")).hasContent("first");
        assertThat(folder.resolve("score.json.set-aside-2")).hasContent("second");
        assertThat(warnings).hasSize(2);
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = file("old");
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("score.json");
    }

    @Test
    void onlyOldDraftsAreRemoved() throws IOException {
        Files.createFile(folder.resolve(".baize-new.tmp"));
        for (String old : List.of(".baize-old.tmp", "notes.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(old)), FileTime.fromMillis(0));
        }
        AtomicFiles.removeOldDrafts(folder);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".baize-new.tmp", "notes.tmp");
    }

    @Test
    void anOlderFileGoesThroughEachLaterMigrationInOrder() throws IOException {
        assertThat(THIRD.read(file("{\"version\": 1, \"who\": \"Ann\", \"runs\": [3]}")))
                .isEqualTo(new Score("Ann!", List.of(3)));
        assertThat(THIRD.read(file("{\"version\": 2, \"name\": \"Bo\", \"runs\": []}"))
                        .name())
                .isEqualTo("Bo!");
        assertThat(THIRD.read(file("{\"version\": 3, \"name\": \"Cy\", \"runs\": []}"))
                        .name())
                .isEqualTo("Cy");
    }

    @Test
    void anErrorInAnOlderFileKeepsItsLine() throws IOException {
        Path file = file("{\"version\": 1,\n\"who\": \"Ann\",\n\"runs\": [3,\n1.5]}");
        assertThatThrownBy(() -> THIRD.read(file)).hasMessageContaining(":4: runs[1]: expected a whole number");
    }

    @Test
    void aVersionNeedsItsMigrations() {
        assertThatThrownBy(() -> new StoredFormat<>("score", 2, Score.class, 200))
                .hasMessageContaining("migration");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("score.json"), text);
    }
}
