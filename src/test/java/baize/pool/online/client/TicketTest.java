package baize.pool.online.client;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Level;
import baize.pool.online.Invitation;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TicketTest {
    private static final Invitation ROOM = Invitation.parse("ws://pool.example:7878/rooms/friday");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Ticket take(Invitation room, Level level) {
        return Ticket.take(new UserFolder(folder), room, level, warnings::add);
    }

    @Test
    void aTicketServesOneClientAtATimeInItsOwnRoomUntilItIsTornUp() throws IOException {
        Files.copy(
                Path.of("src/test/resources/fixtures/seat-v1.json"),
                Files.createDirectory(folder.resolve("seats")).resolve("1.json"));
        assertThat(Ticket.awaited(new UserFolder(folder), warnings::add)).contains(ROOM);
        String token = "0b0c6f3e-6f0e-4f6b-9a51-3d2f5c7e8a14";
        assertThat(take(ROOM, Level.PRO).token()).isNotEqualTo(token);
        assertThat(take(new Invitation(ROOM.server(), "monday"), Level.HUMAN).token())
                .isNotEqualTo(token);
        Ticket ticket = take(ROOM, Level.HUMAN);
        assertThat(ticket.token())
                .isEqualTo(token)
                .isNotEqualTo(take(ROOM, Level.HUMAN).token());
        ticket.tearUp();
        assertThat(take(ROOM, Level.HUMAN).token()).isNotEqualTo(token);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenGivesAWarningAndStillAToken() throws IOException {
        Files.createFile(folder.resolve("seats"));
        assertThat(take(ROOM, Level.HUMAN).token()).hasSizeGreaterThan(21);
        assertThat(warnings).singleElement().asString().contains("cannot be noted");
    }
}
