package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.hall.Hall;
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

class HallSessionTest {
    private static final Hall DARK = Hall.standard().without(Hall.LAMP);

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
        sessions.add(new HallSession(new UserFolder(folder.resolve(home)), warnings::add, true));
        return sessions.get(sessions.size() - 1);
    }

    private Path saveDarkHall() throws IOException {
        HallSession session = start("home");
        session.history().edit("delete", DARK);
        session.save(session.saveTarget());
        return session.file().orElseThrow();
    }

    @Test
    void aDragIsOneStepAndANewEditEndsRedo() {
        EditHistory history = start("home").history();
        Hall first = history.hall();
        history.preview("drag", first.with(first.table().withName("a")));
        history.preview("drag", DARK);
        history.commit();
        history.edit("nothing", DARK);
        assertThat(history.undo()).contains("drag");
        assertThat(history.hall()).isEqualTo(first);
        assertThat(history.undo()).isEmpty();
        assertThat(history.redo()).contains("drag");
        assertThat(history.hall()).isEqualTo(DARK);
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
        next.save(next.saveTarget());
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

    @Test
    void aFailedSaveKeepsTheEditsAndTheOldChoice() throws IOException {
        Path file = saveDarkHall();
        HallSession session = start("home");
        session.history().edit("reset", Hall.standard());
        assertThatThrownBy(() -> session.save(file.resolve("under-a-file.hall")))
                .isInstanceOf(IOException.class);
        assertThat(session.isUnsaved()).isTrue();
        assertThat(session.file()).contains(file);
        assertThat(start("home").hall()).isEqualTo(Hall.standard());
    }
}
