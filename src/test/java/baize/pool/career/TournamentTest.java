package baize.pool.career;

import static baize.pool.career.TestCareers.ANN;
import static baize.pool.career.TestCareers.against;
import static baize.pool.career.TestCareers.wonBy;
import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Trophy;
import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 13})
    void winningEveryTieWinsTheCupThroughAnyNumberOfRestarts(int size) {
        draw(size);
        int played = 0;
        for (Optional<Setup> tie = bracket().next();
                tie.isPresent();
                tie = bracket().next()) {
            assertThat(open().canRemove(ANN)).isFalse();
            assertThat(bracket().champion()).isEmpty();
            assertThat(tie.get().first()).isEqualTo(ANN.player());
            open().count(wonBy(0, tie.get()));
            played++;
        }
        int rounds = bracket().rounds().size();
        assertThat(1 << rounds).isBetween(size, 2 * size - 1);
        assertThat(played).isBetween(Math.max(1, rounds - 1), rounds);
        assertThat(bracket().champion()).contains(ANN.player());
        assertThat(cups())
                .singleElement()
                .extracting(Trophy::metal)
                .isEqualTo(Awards.cup(size, "").metal());
    }

    @Test
    void theComputersPlayItOutOnceThePeopleHaveLost() {
        draw(8);
        assertThat(bracket().rounds().get(0)).allMatch(tie -> tie.winner() == null);
        open().count(wonBy(1, bracket().next().orElseThrow()));
        assertThat(bracket().next()).isEmpty();
        assertThat(bracket().champion().orElseThrow().computer()).isTrue();
        assertThat(bracket().rounds()).isEqualTo(bracket().rounds());
        assertThat(cups()).isEmpty();
    }

    @Test
    void helpInAnEarlyRoundGoesThroughButWinsNoCup() {
        draw(4);
        open().count(wonBy(0, Match.start(bracket().next().orElseThrow()).withHint()));
        open().rename(ANN, "Annie");
        open().count(wonBy(0, bracket().next().orElseThrow()));
        assertThat(bracket().champion().orElseThrow().name()).isEqualTo("Annie");
        assertThat(cups()).isEmpty();
    }

    @Test
    void theByesGoToTheHighestRatedAndEveryoneIsDrawnOnce() {
        for (int size = 2; size <= Tournament.MOST_ENTRANTS; size++) {
            List<Player> players =
                    IntStream.range(0, size).mapToObj(n -> Player.human("" + n)).toList();
            Tournament drawn =
                    Tournament.draw(against(ANN.player(), size), players, player -> -Integer.parseInt(player.name()));
            assertThat(drawn.entrants())
                    .extracting(Tournament.Entrant::player)
                    .containsExactlyInAnyOrderElementsOf(players);
            assertThat(drawn.entrants())
                    .filteredOn(Tournament.Entrant::bye)
                    .extracting(Tournament.Entrant::player)
                    .containsExactlyInAnyOrderElementsOf(players.subList(0, Tournament.byes(size)));
        }
    }

    @Test
    void aTieBetweenComputersGoesAsTheirRatingsSay() {
        Player favourite = Rival.KIT.player();
        long wins = IntStream.range(0, 2000)
                .mapToObj(seed -> Tournament.draw(
                        against(favourite, seed),
                        List.of(favourite, Rival.MO.player()),
                        player -> player.equals(favourite) ? 1191 : 1000))
                .filter(drawn -> new Bracket(drawn, key -> Optional.empty())
                        .champion()
                        .orElseThrow()
                        .equals(favourite))
                .count();
        // Three in four, give or take three standard deviations.
        assertThat(wins).isBetween(1500L - 58, 1500L + 58);
    }

    private void draw(int size) {
        List<Player> field = Stream.concat(
                        Stream.of(ANN.player()), Stream.of(Rival.values()).map(Rival::player))
                .limit(size)
                .toList();
        open().startTournament(against(field.get(1), size), field);
    }

    private List<Trophy> cups() {
        return Awards.of(open().history(ANN)).stream()
                .filter(trophy -> trophy.form() == Trophy.Form.CUP)
                .toList();
    }

    private Bracket bracket() {
        return open().bracket().orElseThrow();
    }

    private Career open() {
        return TestCareers.open(home, Assertions::fail);
    }
}
