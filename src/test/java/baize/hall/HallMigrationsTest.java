package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.saved.HallSession;
import baize.store.UserFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HallMigrationsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
    private static final Path RELEASED = FIXTURES.resolve("hall-things-1.json");

    /** The released default hall, with one piece of its text replaced. */
    private static Hall released(String text, String replacement) throws IOException {
        String json = Files.readString(RELEASED);
        assertThat(json).contains(text);
        return Hall.FORMAT.read(
                new ByteArrayInputStream(json.replace(text, replacement).getBytes(StandardCharsets.UTF_8)), "hall");
    }

    private static List<String> grouped(Hall hall) {
        return hall.things().stream()
                .filter(thing -> thing.group() != null)
                .map(Thing::id)
                .toList();
    }

    @Test
    void theBarTableIsGroupedWhileItIsInOnePiece() throws IOException {
        List<String> pieces = List.of("bar-table-top", "bar-table-stem", "bar-table-foot");

        assertThat(grouped(Hall.standard())).isEqualTo(pieces);
        assertThat(grouped(Hall.FORMAT.read(RELEASED))).isEqualTo(pieces);
        assertThat(grouped(released("[2.7, ", "[1.5, "))).as("all moved").isEqualTo(pieces);
        assertThat(grouped(released("#f0e8dc", "#ff0000"))).as("repainted").isEqualTo(pieces);
        assertThat(grouped(released("[2.7, 1.035", "[1.5, 1.035")))
                .as("top moved")
                .isEmpty();
        assertThat(grouped(released("[2.7, 1.035", "[2.7, 0.015")))
                .as("top dropped")
                .isEmpty();
        assertThat(grouped(released("bar-table-foot", "thing-9")))
                .as("foot gone")
                .isEmpty();
    }

    @Test
    void nothingElseOfAReleasedHallChanges() throws IOException {
        assertThat(Hall.FORMAT.read(RELEASED).things().stream().map(thing -> thing.withGroup(null)))
                .containsExactlyElementsOf(
                        released("\"version\": 1", "\"version\": 2").things());
    }

    @Test
    void groupsAndFlagsAreRead() {
        Hall hall = Hall.FORMAT.read(FIXTURES.resolve("hall-v2.json"));

        assertThat(grouped(hall)).containsExactly("sofa", "thing-3");
        assertThat(hall.things())
                .filteredOn(Thing::locked)
                .extracting(Thing::id)
                .containsExactly("sofa");
        assertThat(hall.visible().things()).extracting(Thing::id).containsExactly("table", "sofa", "thing-3");
    }

    @Test
    void aReleasedRecoveryFileBringsItsEditsBack(@TempDir Path home) throws IOException {
        Files.copy(FIXTURES.resolve("hall-v1.hall"), home.resolve("recovery.hall"));

        HallSession session = new HallSession(new UserFolder(home, true), warning -> {});

        assertThat(session.isUnsaved()).isTrue();
        assertThat(session.hall().things()).extracting(Thing::id).containsExactly("table", "lamp", "p");
    }
}
