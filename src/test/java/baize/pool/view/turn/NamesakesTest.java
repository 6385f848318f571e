package baize.pool.view.turn;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.online.Samples;
import org.junit.jupiter.api.Test;

class NamesakesTest {
    @Test
    void theSecondOfTwoNamesakesIsNumbered() {
        Setup same = between("Ann", "Ann");
        assertThat(Commentary.name(same, 0)).isEqualTo("Ann");
        assertThat(Commentary.name(same, 1)).isEqualTo("Ann (2)");
        assertThat(Commentary.name(between("Ann", "Bo"), 1)).isEqualTo("Bo");
    }

    private static Setup between(String first, String second) {
        return Samples.offer(1, 0, false)
                .setup()
                .players(Player.human(first), Player.human(second))
                .build();
    }
}
