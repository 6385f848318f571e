package baize.pool.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.store.BadInputException;
import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvitationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ws://pool.example:7878/rooms/friday",
                "  WS://pool.example:7878/rooms/friday/ \r\n",
                "pool.example/rooms/friday",
                "pool.example:7878/rooms/friday",
                "Join me at ws://pool.example:7878/rooms/friday.",
                "Coming (ws://pool.example:7878/rooms/friday)?",
                "<ws://pool.example:7878/rooms/friday>",
                "`ws://pool.example:7878/rooms/friday`",
                "“ws://pool.example:7878/rooms/friday”",
                "**ws://pool.example:7878/rooms/friday**",
                "[here](ws://pool.example:7878/rooms/friday); soon",
                "ws://pool.example:7878/rooms/friday\u00a0at eight",
                "ws://pool.example:7878/rooms/friday?from=chat"
            })
    void isFoundInWhatPeoplePaste(String text) {
        assertThat(Invitation.parse(text)).hasToString("ws://pool.example:7878/rooms/friday");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë's table (2)!", "a+b #1?", "end.", "*", "球🎱"})
    void anyNameSurvivesASentence(String name) {
        Invitation invitation = new Invitation(URI.create("wss://[::1]:8443"), name);
        assertThat(Invitation.parse("Try " + invitation + ".")).isEqualTo(invitation);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "see you at eight",
                "https://pool.example/rooms/a",
                "ws://pool.example",
                "ws://pool.example/rooms/",
                "ws://pool.example:99999/rooms/a",
                "ws://pool.example/rooms/a/b",
                "ws://pool.example/rooms/%2E%2E",
                "ws://pool.example/rooms/a%0Ab",
                "ws://pool.example/rooms/100%",
                "ws://pool.example/rooms/a-name-that-has-more-than-forty-characters"
            })
    void whatNamesNoRoomIsRefusedWithAdvice(String text) {
        assertThatThrownBy(() -> Invitation.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageFindingMatch("looks like|a room's name has");
    }
}
