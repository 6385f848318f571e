package baize.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
            ``                                          | the score file is empty
            {"name": "a"}                               | not a Baize score file
            {"version": "1"}                            | version: expected a whole number
            {"version": 1.0}                            | with no point or quotes, not 1.0
            {"version": 2}                              | a newer Baize
            {"version": 1}                              | name is missing
            {"version": 1,~"nmae": "a",~"runs": []}     | :2: unknown field "nmae"; expected name, runs
            {"version": 1, "name": ""}                  | name is empty
            {"version": 1, "name": "a", "colour": 1}    | unknown field "colour"
            {"version": 1, "name": "a",~"runs": [1.5]}  | :2: runs[0]: expected a whole number
            {"version": 1, "name": "a"} {}              | expected one JSON object
            {"version": 1,~~"na                         | :3: the text ends
            {"version": 1, "name": "a",~"runs": [null]} | :2: runs[0]: a value is required, not null
            {"version": 1,~// mine~"name": "a"}         | :2: JSON has no comments
            {"version": 1,~# mine~"name": "a"}          | :2: JSON has no comments
            {"version": 1,}                             | remove the comma before the closing bracket
            {"version": 1, "runs": [1,]}                | remove the comma before the closing bracket
            {"version": 1,, "name": "a"}                | a comma too many
            {'version': 1}                              | use double quotes
            {"version": 1, "name": “a”}                 | not curly ones
            {"version":\u00a01}                         | no-break space
            {"version": −1}                             | plain hyphen
            {"version": 1,5}                            | decimal point
            {"version": .5}                             | a digit on each side
            {"version": 01}                             | extra zeros
            {version: 1}                                | name in double quotes
            {"version": 1~"name": "a"}                  | :2: expected a comma
            {"version" 1}                               | put a colon
            {"version": }                               | a value is missing
            {"version": NaN}                            | NaN is not allowed
            {"version": True}                           | in lower case
            {"version": 1, "name": Ann}                 | put text in double quotes
            {"version": 1, "name": "C:\\Users"}         | backslash
            {"version": 1, "name": "a,~"runs": []}      | closing quote
            {"version": 1, "runs": [1}                  | expected ] before this }
            {"version": 1}}                             | a } too many
            {"version": 1, "version": 1}                | "version" appears twice
            {"version": 1,                              | it was cut off
            {"version": 1, "runs": [99999999999]}       | runs[0]: 99999999999 is too large
            """, quoteCharacter = '`')
    void namesWhatIsWrong(String text, String cause) throws IOException {
        Path file = file(text.replace('~', '\n'));
        assertThatThrownBy(() -> FORMAT.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @Test
    void anotherEncodingIsNamed() throws IOException {
        Path file = Files.writeString(
                folder.resolve("score.json"), "{\"version\": 1,\n\"name\": \"Zoë\"}", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> FORMAT.read(file)).hasMessageEndingWith(":2: the text is not UTF-8; save it as UTF-8");
    }

    record Demanding(String failure) {
        Demanding {
            throw switch (failure) {
                case "memory" -> new OutOfMemoryError("Java heap space");
                default -> new NoClassDefFoundError("java/awt/Color");
            };
        }
    }

    @ParameterizedTest
    @CsvSource({"memory, not enough memory", "class, a part of Java or of Baize is missing"})
    void aFileIsNeitherMovedNorReplacedForAFaultOfTheMachine(String failure, String cause) throws IOException {
        String text = "{\"version\": 1, \"failure\": \"" + failure + "\"}";
        Path file = file(text);
        List<String> warnings = new ArrayList<>();
        var stored = new StoredFile<>(
                new UserFolder(folder),
                "score.json",
                new StoredFormat<>("score", 1, Demanding.class, 200),
                warnings::add);
        assertThat(stored.read()).isEmpty();
        assertThatThrownBy(() -> stored.update(Optional::orElseThrow))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
        assertThat(warnings).singleElement().asString().contains(cause);
        assertThat(file).hasContent(text);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatTheSystemCannotReadIsNeitherMovedNorReplaced() throws IOException {
        // Unlike a lack of permission, a link to itself stops the superuser too.
        Path file = Files.createSymbolicLink(folder.resolve("score.json"), Path.of("score.json"));
        List<String> warnings = new ArrayList<>();
        var stored = new StoredFile<>(new UserFolder(folder), "score.json", FORMAT, warnings::add);
        assertThat(stored.read()).isEmpty();
        assertThatThrownBy(() -> stored.update(old -> new Score("a", List.of())))
                .isInstanceOf(IOException.class);
        assertThat(warnings).hasSize(1);
        assertThat(file).isSymbolicLink();
    }

    @Test
    void aDamagedFileThatCannotBeSetAsideIsNotReplaced() throws IOException {
        // The longer name is more than any file system holds.
        String name = "n".repeat(250);
        Path file = Files.writeString(folder.resolve(name), "damaged");
        var stored = new StoredFile<>(new UserFolder(folder), name, FORMAT, warning -> {});
        assertThatThrownBy(() -> stored.update(old -> new Score("a", List.of())))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("damaged");
    }

    @Test
    void aReadOnlyFolderIsNeverChanged() throws IOException {
        Path file = file("{\"version\": 2}");
        List<String> warnings = new ArrayList<>();
        var stored = new StoredFile<>(new UserFolder(folder, true), "score.json", FORMAT, warnings::add);
        assertThat(stored.read()).isEmpty();
        stored.update(old -> new Score("a", List.of()));
        assertThat(warnings).singleElement().asString().contains("newer");
        assertThat(folder.toFile().list()).containsExactly("score.json");
        assertThat(file).hasContent("{\"version\": 2}");
    }

    @Test
    void aMoveWaitsForAFileThatIsInUse() throws IOException {
        Queue<IOException> refusals =
                new ArrayDeque<>(List.of(new AccessDeniedException("a"), new FileSystemException("a", null, "in use")));
        assertThat(Retries.<String>whileInUse(file("old"), () -> {
                    if (!refusals.isEmpty()) {
                        throw refusals.remove();
                    }
                    return "moved";
                }))
                .isEqualTo("moved");
    }

    static final class SlowWriter {
        public static void main(String[] args) throws IOException {
            AtomicFiles.write(Path.of(args[0], "slow.hall"), out -> OtherWindow.pause());
        }
    }

    @Test
    void aDraftStaysForAsLongAsItsWriterLives() throws IOException {
        Path halls = folder.resolve("halls");
        try (OtherWindow writer = new OtherWindow(SlowWriter.class, halls)) {
            writer.awaitPause();
            Files.setLastModifiedTime(halls.toFile().listFiles()[0].toPath(), FileTime.fromMillis(0));
            AtomicFiles.removeOldDrafts(folder);
            assertThat(halls).isNotEmptyDirectory();
        }
        AtomicFiles.removeOldDrafts(folder);
        assertThat(halls).isEmptyDirectory();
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

    @Test
    void aRecordsOwnComplaintHasTheLineOfTheFieldThatItNames() throws IOException {
        Path file = file("{\"version\": 1,\n\"name\": \"\",\n\"runs\": []\n}");

        assertThatThrownBy(() -> FORMAT.read(file)).hasMessage(file + ":2: name is empty");
    }
}
