package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.store.EditHistory;
import baize.store.OtherWindow;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HallSessionTest {
    private static final Hall DARK = Hall.standard().without(Hall.LAMP);
    private static final Hall RENAMED =
            Hall.standard().with(Hall.standard().table().withName("Mine"));

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final List<HallSession> sessions = new ArrayList<>();

    @AfterEach
    void finishWriting() {
        sessions.forEach(HallSession::flush);
    }

    private HallSession start(String home) {
        finishWriting();
        warnings.clear();
        sessions.add(new HallSession(new UserFolder(folder.resolve(home)), warnings::add));
        return sessions.get(sessions.size() - 1);
    }

    private Path saveDarkHall() throws IOException {
        HallSession session = start("home");
        session.history().edit("delete", DARK);
        session.save();
        return session.current().file();
    }

    @Test
    void aDragIsOneStepAndANewEditEndsRedo() {
        EditHistory<Hall> history = start("home").history();
        Hall first = history.value();
        history.preview("drag", first.with(first.table().withName("a")));
        history.preview("drag", DARK);
        history.commit();
        history.edit("nothing", DARK);
        assertThat(history.undo()).contains("drag");
        assertThat(history.value()).isEqualTo(first);
        assertThat(history.undo()).isEmpty();
        assertThat(history.redo()).contains("drag");
        assertThat(history.value()).isEqualTo(DARK);
        history.undo();
        history.edit("rename", first.with(first.table().withName("b")));
        assertThat(history.canRedo()).isFalse();
    }

    @Test
    void startsInTheSavedHallEvenIfTheFolderMoves() throws IOException {
        saveDarkHall();
        finishWriting();
        Files.move(folder.resolve("home"), folder.resolve("moved"));
        HallSession next = start("moved");
        assertThat(next.hall()).isEqualTo(DARK);
        assertThat(next.isUnsaved()).isFalse();
        assertThat(warnings).isEmpty();
    }

    @Test
    void readsAChoiceOfVersionOne() throws IOException {
        Path fixtures = Path.of("src/test/resources/fixtures");
        Path halls = Files.createDirectories(folder.resolve("home/halls"));
        Files.copy(fixtures.resolve("hall-v1.hall"), halls.resolve("My hall.hall"));
        Files.copy(fixtures.resolve("current-hall-v1.json"), folder.resolve("home/current-hall.json"));
        assertThat(start("home").hall().find("p")).isPresent();
    }

    @Test
    void unsavedEditsAndTheirImportsComeBackUntilDiscarded() throws IOException {
        saveDarkHall();
        HallSession killed = start("home");
        Hall edited = HallFileTest.furnished(killed.imports(), folder.resolve("originals"));
        killed.history().edit("import", edited);

        HallSession next = start("home");
        assertThat(next.hall()).isEqualTo(edited);
        assertThat(next.isUnsaved()).isTrue();
        assertThat(warnings).singleElement().asString().contains("recovered");
        next.discardChanges();
        assertThat(start("home").hall()).isEqualTo(DARK);
        assertThat(warnings).isEmpty();
    }

    @Test
    void damagedFilesAreExplainedAndNeverOverwritten() throws IOException {
        Path file = saveDarkHall();
        finishWriting();
        Files.writeString(file, "damaged hall");
        Files.writeString(folder.resolve("home/recovery.hall"), "damaged recovery");
        HallSession next = start("home");
        assertThat(next.hall()).isEqualTo(Hall.standard());
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("damaged"));
        next.history().edit("delete", DARK);
        next.save();
        assertThat(file).hasContent("damaged hall");
        assertThat(folder.resolve("home/recovery.hall.set-aside")).hasContent("damaged recovery");
    }

    @Test
    void aFileThatSomethingElseChangedIsNotSavedOver() throws IOException {
        Path file = saveDarkHall();
        HallSession session = start("home");
        assertThat(session.saveTarget()).isEqualTo(file);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(session.saveTarget()).hasFileName("My hall 2.hall");
    }

    /** Edits, and then waits to be killed. */
    static final class Editor {
        public static void main(String[] args) throws IOException {
            HallSession session = new HallSession(new UserFolder(Path.of(args[0])), System.out::println);
            session.history().edit("delete", DARK);
            session.flush();
            OtherWindow.pause();
        }
    }

    @Test
    void aLiveEditorKeepsItsUnsavedEditsAndACrashedOnesComeBack() throws IOException {
        HallSession second;
        try (OtherWindow first = new OtherWindow(Editor.class, folder.resolve("home"))) {
            first.awaitPause();
            second = start("home");
            assertThat(second.hall()).isEqualTo(Hall.standard());
            assertThat(warnings).isEmpty();
            second.history().edit("rename", RENAMED);
            second.flush();
        }
        HallSession next = start("home");
        assertThat(next.hall()).isEqualTo(DARK);
        next.discardChanges();
        assertThat(start("home").hall()).isEqualTo(RENAMED);
    }

    @Test
    void recoveredEditsAreNeverSavedOverAnotherWindowsHall() throws IOException {
        Path file;
        try (OtherWindow first = new OtherWindow(Editor.class, folder.resolve("home"))) {
            first.awaitPause();
            HallSession second = start("home");
            second.history().edit("rename", RENAMED);
            file = second.save();
        }
        start("home");
        HallSession afterTwoCrashes = start("home");
        assertThat(afterTwoCrashes.hall()).isEqualTo(DARK);
        assertThat(afterTwoCrashes.save()).isNotEqualTo(file);
        assertThat(HallFile.read(file, afterTwoCrashes.imports())).isEqualTo(RENAMED);
    }

    @Test
    void twoEditorsOfOneHallSaveApart() throws IOException {
        Path file = saveDarkHall();
        HallSession one = start("home");
        HallSession other = start("home");
        one.history().edit("rename", RENAMED);
        assertThat(one.save()).isEqualTo(file);
        assertThat(other.save()).hasFileName("My hall 2.hall");
    }

    @Test
    void aHallThatAnotherWindowSavesWhileItIsBeingOpenedIsNotSavedOver() throws IOException {
        Path file = saveDarkHall();
        HallSession asked = start("home");
        HallSession other = start("home");
        HallSession.Reading reading = asked.read(new SavedHall(file), fraction -> true);
        other.history().edit("rename", RENAMED);
        other.save();
        asked.open(reading);
        assertThat(asked.save()).hasFileName("My hall 2.hall");
        assertThat(HallFile.read(file, asked.imports())).isEqualTo(RENAMED);
    }

    @Test
    void changesSavedIntoTheFileThatIsBeingOpenedStay() throws IOException {
        Path file = saveDarkHall();
        HallSession session = start("home");
        session.history().edit("rename", RENAMED);
        HallSession.Reading reading = session.read(new SavedHall(file), fraction -> true);
        session.saveAs(file);
        session.open(reading);
        assertThat(session.hall()).isEqualTo(RENAMED);
        assertThat(session.isUnsaved()).isFalse();
    }

    @Test
    void aJavaThatCannotOpenHallsCallsNoneDamagedAndMovesNone() throws IOException {
        start("home").save();
        HallFile.write(folder.resolve("home/recovery.hall"), RENAMED, new Imports(new HallAssets()));
        try (OtherWindow limited =
                new OtherWindow(Editor.class, folder.resolve("home"), "--limit-modules", "java.se")) {
            assertThat(limited.awaitPause())
                    .hasSize(2)
                    .allMatch(line -> line.contains("jdk.zipfs") && !line.contains("damaged"));
        }
        assertThat(start("home").hall()).isEqualTo(RENAMED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"recovery.hall", "Recovery.HALL", "halls/../recovery.hall"})
    void aHallIsNotSavedWhereItWouldBeDeleted(String name) {
        HallSession session = start("home");
        session.history().edit("delete", DARK);
        assertThatThrownBy(() -> session.saveAs(folder.resolve("home").resolve(name)))
                .hasMessageContaining("choose another name");
        assertThat(start("home").hall()).isEqualTo(DARK);
    }

    @Test
    void recoveryIsAnOrdinaryNameAmongTheHalls() throws IOException {
        HallSession session = start("home");
        session.history().edit("delete", DARK);
        session.saveAs(session.gallery().folder().resolve("recovery.hall"));
        assertThat(start("home").hall()).isEqualTo(DARK);
        assertThat(warnings).isEmpty();
    }

    @Test
    void openingTheRecoveryFileDoesNotDeleteIt() throws IOException {
        HallSession session = start("home");
        session.history().edit("delete", DARK);
        session.flush();
        session.open(session.read(new SavedHall(folder.resolve("home/recovery.hall")), fraction -> true));
        assertThat(start("home").hall()).isEqualTo(DARK);
        Files.writeString(folder.resolve("home/current-hall.json"), "{\"version\": 1, \"file\": \"recovery.hall\"}");
        start("home");
        assertThat(start("home").hall()).isEqualTo(DARK);
    }

    @Test
    void aReadOnlyFolderStaysAsItIs() throws IOException {
        Files.writeString(folder.resolve("current-hall.json"), "damaged");
        Files.writeString(folder.resolve("recovery.hall"), "damaged");
        HallSession session = new HallSession(new UserFolder(folder, true), warnings::add);
        session.history().edit("delete", DARK);
        session.flush();
        assertThat(warnings).hasSize(2);
        assertThat(folder.toFile().listFiles())
                .hasSize(2)
                .allSatisfy(file -> assertThat(file).hasContent("damaged"));
    }

    @Test
    void aFailedSaveKeepsTheEditsAndTheOldChoice() throws IOException {
        Path file = saveDarkHall();
        HallSession session = start("home");
        session.history().edit("reset", Hall.standard());
        assertThatThrownBy(() -> session.saveAs(file.resolve("under-a-file.hall")))
                .isInstanceOf(IOException.class);
        assertThat(session.isUnsaved()).isTrue();
        assertThat(session.current().file()).isEqualTo(file);
        assertThat(start("home").hall()).isEqualTo(Hall.standard());
    }
}
