package baize.pool.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.online.Samples;
import baize.testing.CommandRun;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code serve} and {@code bot} fail. */
class OnlineCommandsTest extends ServerTestBase {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "serve --port 65536 | --port",
                "bot SERVER --level club | names no room",
                "bot SERVER/rooms/a --level human | --level",
                "bot SERVER/rooms/a --level club --racks 0 | --racks",
                "bot SERVER/rooms/a --level club --game practice | practice",
                "bot SERVER/rooms/a --level club --game snooker --physics classic | real model"
            })
    void aBadArgumentIsNamed(String line, String cause) throws IOException {
        CommandRun run = run(line.replace("SERVER", server.start().uri().toString()));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(server.files()).isEmpty();
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        CommandRun run = run("serve --port " + server.start().port());
        assertThat(run.exit()).isOne();
        assertThat(run.err().lines()).singleElement().asString().contains("cannot listen", "port " + server.port());
    }

    @Test
    void aBotThatFindsTheRoomFullSaysSoAndKeepsNoTicket() throws Exception {
        server.start().pair("a", Samples.ONE_RACK);
        CommandRun run = run("bot " + server.uri() + "/rooms/a --level club");
        assertThat(run.exit()).isOne();
        assertThat(run.err().lines()).singleElement().asString().contains("Both seats are taken");
        assertThat(scratch.resolve("home/seats/1.json")).doesNotExist();
    }

    private CommandRun run(String line) {
        return CommandRun.of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--home", scratch.resolve("home")))
                .toArray());
    }
}
