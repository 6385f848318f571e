package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.store.BadInputException;
import baize.store.Json;
import baize.store.UserFolder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HallGalleryTest {
    private static final Path RELEASED = Path.of("src/test/resources/fixtures/hall-v1.hall");
    private static final Hall DARK = Hall.standard().without(Hall.LAMP);
    private static final Hall BARE = Hall.standard().without("rug");

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private HallSession session;
    private HallGallery gallery;

    @BeforeEach
    void start() {
        finishWriting();
        session = new HallSession(new UserFolder(folder.resolve("home")), warnings::add);
        gallery = session.gallery();
    }

    @AfterEach
    void finishWriting() {
        if (session != null) {
            session.flush();
        }
    }

    private SavedHall save(Hall hall) throws IOException {
        session.history().edit("edit", hall);
        return new SavedHall(session.save());
    }

    private void open(Path file) {
        session.open(session.read(new SavedHall(file), fraction -> true));
    }

    private Path friends(String name, Hall hall) throws IOException {
        Path file = folder.resolve("downloads").resolve(name);
        HallFile.write(file, hall, session.imports());
        return file;
    }

    private List<String> names() throws IOException {
        return gallery.halls().stream().map(SavedHall::name).toList();
    }

    private Hall contentOf(SavedHall hall) {
        return hall.read(new Imports(new HallAssets()), fraction -> true);
    }

    @Test
    void aFriendsHallIsCopiedInBesideItsNamesakeAndStartsOnlyWhenChosen() throws IOException {
        SavedHall mine = save(DARK);
        Path original = friends("My hall.hall", BARE);
        byte[] sent = Files.readAllBytes(original);

        open(original);
        open(original);
        assertThat(session.hall()).isEqualTo(BARE);
        SavedHall copy = save(BARE.without("sofa"));

        assertThat(names()).containsExactly("Default hall", "My hall", "My hall 2");
        assertThat(original).hasBinaryContent(sent);
        assertThat(contentOf(mine)).isEqualTo(DARK);
        start();
        assertThat(session.hall()).isEqualTo(DARK);
        gallery.startIn(copy);
        start();
        assertThat(session.hall()).isEqualTo(BARE.without("sofa"));
        gallery.startIn(SavedHall.DEFAULT);
        start();
        assertThat(session.hall()).isEqualTo(Hall.standard());
        assertThat(warnings).isEmpty();
    }

    @Test
    void aDamagedHallIsNotCopiedInAndADamagedCopyIsNoCopy() throws IOException {
        Path original = friends("Anna.hall", BARE);
        open(original);
        Files.writeString(session.current().file(), "damaged");
        open(original);
        assertThat(session.current().name()).isEqualTo("Anna 2");
        assertThatThrownBy(() -> open(Files.writeString(folder.resolve("junk.hall"), "junk")))
                .isInstanceOf(BadInputException.class);
        assertThat(names()).containsExactly("Default hall", "Anna", "Anna 2");
    }

    @Test
    void aHallThatCannotBeCopiedInOpensAndIsStillNotWrittenTo() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("home")).resolve("halls"), "in the way");
        Path original = friends("Anna.hall", BARE);
        open(original);
        assertThat(session.hall()).isEqualTo(BARE);
        assertThat(warnings).singleElement().asString().contains("cannot be copied");
        session.history().edit("edit", DARK);
        start();
        assertThat(session.saveTarget()).isNotEqualTo(original);
    }

    @Test
    void unsavedEditsComeBackOnTheHallThatTheyWereMadeTo() throws IOException {
        SavedHall mine = save(DARK);
        open(friends("Anna.hall", BARE));
        session.history().edit("edit", BARE.without("sofa"));
        SavedHall renamed = gallery.rename(session.current(), "From Anna");

        start();

        assertThat(session.hall()).isEqualTo(BARE.without("sofa"));
        assertThat(session.save()).isEqualTo(renamed.file());
        assertThat(gallery.starting()).isEqualTo(mine);
    }

    @Test
    void aReleasedStartingHallElsewhereIsListedAndOutlastsAnotherChoice() throws IOException {
        Path elsewhere = Files.copy(RELEASED, folder.resolve("Old.hall"));
        Files.writeString(
                Files.createDirectories(folder.resolve("home")).resolve("current-hall.json"),
                "{\"version\": 1, \"file\": " + Json.line(elsewhere.toString()) + "}");
        start();
        assertThat(gallery.halls()).containsExactly(SavedHall.DEFAULT, new SavedHall(elsewhere));
        assertThat(session.saveTarget()).isEqualTo(elsewhere);

        gallery.startIn(SavedHall.DEFAULT);

        assertThat(session.saveTarget())
                .isEqualTo(gallery.folder().resolve("Old.hall"))
                .hasSameBinaryContentAs(RELEASED);
        assertThat(elsewhere).hasSameBinaryContentAs(RELEASED);
    }

    @Test
    void renamingKeepsTheChoiceAndTheOpenHallAndReplacesNothing() throws IOException {
        SavedHall mine = save(DARK);
        assertThat(gallery.copy(gallery.copy(mine)).name()).isEqualTo("My hall copy 2");
        for (String refused : List.of("my HALL copy", "Default hall", " ", "x".repeat(61))) {
            assertThatThrownBy(() -> gallery.rename(mine, refused)).isInstanceOf(IllegalArgumentException.class);
        }
        SavedHall renamed = gallery.rename(gallery.rename(mine, "../a/b"), "_.-A-B");

        assertThat(renamed.file()).isEqualTo(gallery.folder().resolve("_.-A-B.hall"));
        assertThat(save(BARE)).isEqualTo(renamed).isEqualTo(gallery.starting());
        assertThat(names()).hasSize(4);
    }

    @Test
    void removedNamesakesAreAllKeptAndComeBack() throws IOException {
        for (Hall hall : List.of(DARK, BARE)) {
            gallery.remove(save(hall));
            assertThat(gallery.starting()).isEqualTo(SavedHall.DEFAULT);
            start();
        }
        assertThat(names()).containsExactly("Default hall");
        save(DARK.without("sofa"));
        for (SavedHall removed : gallery.removed()) {
            gallery.restore(removed);
        }
        assertThat(gallery.halls())
                .map(this::contentOf)
                .containsExactlyInAnyOrder(Hall.standard(), DARK, BARE, DARK.without("sofa"));
        assertThat(gallery.removed()).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void anyHallIsSharedAsOneFileThatOpensAlone() throws IOException {
        Hall furnished = HallFileTest.furnished(session.imports(), folder.resolve("originals"));
        Path plain = Files.createDirectories(gallery.folder()).resolve("Plain.json");
        Hall.FORMAT.write(plain, BARE);
        for (SavedHall hall : List.of(SavedHall.DEFAULT, save(furnished), new SavedHall(plain))) {
            assertThat(contentOf(new SavedHall(session.share(hall, folder.resolve("shared.hall")))))
                    .isEqualTo(contentOf(hall));
        }
        assertThatThrownBy(() -> session.share(SavedHall.DEFAULT, folder.resolve("home/recovery.hall")))
                .hasMessageContaining("another name");
    }

    @Test
    void aPictureLastsUntilItsHallChangesOrItIsDamaged() throws IOException {
        Thumbnails thumbnails = session.thumbnails();
        SavedHall mine = save(DARK);
        var wanted = (Thumbnails.Wanted) thumbnails.find(mine);
        assertThat(wanted.hall()).isEqualTo(DARK);
        thumbnails.keep(wanted, new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB));

        SavedHall copy = gallery.copy(mine);
        assertThat(thumbnails.find(copy)).isInstanceOf(Thumbnails.Taken.class);
        assertThat(thumbnails.find(save(BARE))).isInstanceOf(Thumbnails.Wanted.class);
        Files.writeString(wanted.file(), "damaged");
        assertThat(thumbnails.find(copy)).isInstanceOf(Thumbnails.Wanted.class);
    }
}
