package baize.pool.career;

import static baize.pool.career.TestCareers.ANN;
import static baize.pool.career.TestCareers.against;
import static baize.pool.career.TestCareers.wonBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.hall.Trophy;
import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchStore;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.store.UserFolder;
import baize.testing.Mutator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CareerTest {
    private static final Game GAME = Games.STANDARD;
    private static final Player CLUB = Player.computer(Level.CLUB);

    @TempDir
    Path home;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void aWinMovesTheRatingOfThatGameAlone() {
        open().count(wonBy(0, against(CLUB, 1)));
        // 200 points down, the chance is 0.240, and a newcomer plays for 80.
        assertThat(open().rating(ANN.player(), GAME)).contains(1061);
        assertThat(open().rating(ANN.player(), TestGames.NINE_BALL)).contains(Elo.NEWCOMER);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aRatingSettlesWhereTheResultsSay() {
        Setup match = against(CLUB, 0);
        int rating = Elo.NEWCOMER;
        for (int played = 0; played < 400; played++) {
            rating = Elo.after(rating, 1200, played % 4 != 1, played, match);
        }
        // Three wins in four are 191 points.
        assertThat(rating).isBetween(1391 - 25, 1391 + 25);
    }

    @Test
    void aMatchCountsOnceInAnyNumberOfWindowsAndEndings() {
        Career one = open();
        Career other = open();
        assertThat(other.history(ANN).entries()).isEmpty();
        Match lost = wonBy(1, against(CLUB, 1));
        Match won = wonBy(0, against(CLUB, 1));
        one.count(lost);
        one.count(lost);
        other.count(won);
        other.count(wonBy(0, against(CLUB, 2)));
        one.count(wonBy(0, against(CLUB, 3)));
        History history = open().history(ANN);
        assertThat(history.wins()).isEqualTo(new Share(2, 3));
        assertThat(history.entries())
                .extracting(
                        entry -> Objects.requireNonNull(entry.own().rating()).before())
                .isEqualTo(history.ratings().subList(0, 3));
        assertThat(other.result(won.setup()).orElseThrow().isEndingOf(won)).isFalse();
        assertThat(other.result(lost.setup()).orElseThrow().isEndingOf(lost)).isTrue();
    }

    @Test
    void helpOrAGuestLeavesTheMatchUnratedAndWinsNothing() {
        Career career = open();
        career.count(wonBy(0, Match.start(against(Rival.ADA.player(), 1)).withHint()));
        career.count(wonBy(0, against(Player.human("Guest"), 2)));
        History history = career.history(ANN);
        assertThat(history.wins()).isEqualTo(new Share(2, 2));
        assertThat(history.ratings()).containsExactly(Elo.NEWCOMER);
        assertThat(Awards.of(history)).isEmpty();
    }

    @Test
    void onlyTheFirstWinOverACharacterBringsItsMedal() {
        Career career = open();
        List<List<Trophy>> won = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            Setup match = against(Rival.ADA.player(), seed);
            career.count(wonBy(seed == 0 ? 1 : 0, match));
            won.add(career.wonBy(career.result(match).orElseThrow(), 0));
        }
        assertThat(won)
                .containsExactly(
                        List.of(),
                        List.of(new Trophy(Trophy.Form.MEDAL, Trophy.Metal.GOLD, "Beat Clockwork Ada")),
                        List.of());
    }

    @Test
    void twoProfilesTradePointsAndOneOutlivesTheOther() {
        Career career = open();
        Member bo = career.create(" Bo ");
        career.count(wonBy(1, against(bo.player(), 1)));
        career.rename(bo, "Zoë 李");
        assertThat(open().members()).extracting(Member::name).containsExactly("Ann", "Zoë 李");
        assertThat(open().rating(bo.player(), GAME)).contains(1040);
        career.remove(bo);
        career.remove(ANN);
        assertThat(open().members()).containsExactly(ANN);
        assertThat(open().rating(ANN.player(), GAME)).contains(960);
        assertThat(career.history(career.create("Bo")).entries()).isEmpty();
    }

    @Test
    void aBlankOrTakenNameIsRefusedAndChangesNothing() {
        Career career = open();
        Member bo = career.create("Bo");
        assertThatThrownBy(() -> career.create(" ")).hasMessage("a profile needs a name");
        assertThatThrownBy(() -> career.rename(bo, "ANN")).hasMessageContaining("already");
        assertThat(career.members()).isEqualTo(open().members()).containsExactly(ANN, bo);
    }

    @Test
    void twoWindowsKeepEachOthersProfilesAndBestScores() {
        Career one = open();
        Career other = open();
        one.create("Bo");
        one.scoreDrill(ANN, "draw", 80);
        other.create("bo");
        other.scoreDrill(ANN, "draw", 60);
        other.create("Cy");
        assertThat(open().members()).extracting(Member::name).containsExactly("Ann", "Bo", "Cy");
        assertThat(open().members().get(0).drills()).isEqualTo(Map.of("draw", 80));
        assertThat(warnings).singleElement().asString().contains("Another window");
    }

    @Test
    void whatTheDiskRefusesIsSavedWhenItCanBe() throws IOException {
        Career career = open();
        Files.writeString(home.resolve("career"), "in the way");
        Match match = wonBy(0, against(CLUB, 1));
        career.count(match);
        career.count(match);
        assertThat(warnings).singleElement().asString().contains("cannot be saved");
        Files.delete(home.resolve("career"));
        career.count(Match.start(against(CLUB, 2)));
        assertThat(open().history(ANN).entries()).hasSize(1);
    }

    @Test
    void aScoreThatTheDiskRefusedIsSavedWithTheNextMove() throws IOException {
        Files.createFile(home.resolve("blocked"));
        Path inside = home.resolve("blocked/home");
        Career career = TestCareers.open(inside, warnings::add);
        career.scoreDrill(ANN, "draw", 80);
        assertThat(warnings).anyMatch(warning -> warning.contains("cannot be saved"));
        Files.delete(home.resolve("blocked"));
        career.count(Match.start(against(CLUB, 1)));
        assertThat(TestCareers.open(inside, warnings::add).members().get(0).drills())
                .isEqualTo(Map.of("draw", 80));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "-1", "101"})
    void aScoreThatCannotBeIsRefused(String score) throws IOException {
        Files.writeString(
                home.resolve("career.json"),
                "{\"version\": 1, \"profiles\": [{\"id\": \"a\", \"name\": \"Al\", \"drills\": {\"ghost-3\": " + score
                        + "}}]}");
        assertThat(open().members()).containsExactly(ANN);
        assertThat(warnings).singleElement().asString().contains("career.json", "drills");
    }

    @Test
    void startingReadsNoResultAndADamagedPageCostsOnlyItself() throws IOException {
        Career career = open();
        for (int seed = 0; seed < ResultLog.PAGE_SIZE + 2; seed++) {
            career.count(wonBy(0, against(CLUB, seed)));
        }
        int rating = career.history(ANN).rating();
        Files.writeString(home.resolve("career/results-001.json"), "{\"version\": 1,\n\"matches\": [3]}");
        Career reopened = open();
        reopened.countLater(wonBy(0, against(CLUB, ResultLog.PAGE_SIZE)));
        reopened.count(Match.start(against(CLUB, 0)));
        assertThat(reopened.members()).containsExactly(ANN);
        assertThat(warnings).isEmpty();
        assertThat(reopened.history(ANN).entries()).hasSize(2);
        assertThat(reopened.history(ANN).rating()).isEqualTo(rating);
        assertThat(warnings).singleElement().asString().contains("results-001.json:2", "set-aside");
    }

    @Test
    void theFixturesHoldAWonCup() throws IOException {
        Files.copy(Path.of("src/test/resources/fixtures/career-v1.json"), home.resolve("career.json"));
        Files.copy(
                Path.of("src/test/resources/fixtures/career-results-v1.json"),
                Files.createDirectory(home.resolve("career")).resolve("results-001.json"));
        Career career = open();
        assertThat(career.bracket().flatMap(Bracket::champion)).contains(ANN.player());
        assertThat(Awards.of(career.history(ANN)))
                .extracting(Trophy::form)
                .contains(Trophy.Form.CUP, Trophy.Form.MEDAL);
        assertThat(career.history(ANN).pots().total().made()).isPositive();
        assertThat(warnings).isEmpty();
    }

    private Career open() {
        return TestCareers.open(home, warnings::add);
    }

    @Test
    void aFriendsMatchCountsInTheirFolderAloneThoughBothAreTheFirstProfile(@TempDir Path friends) throws IOException {
        MatchStore theirs = new MatchStore(new UserFolder(friends), Assertions::fail);
        MatchStore mine = new MatchStore(new UserFolder(home), Assertions::fail);
        Path shared = home.resolve("shared.json");
        theirs.write(shared, Match.start(against(CLUB, 1)));
        mine.keep(Match.start(against(CLUB, 2)));
        Career career = TestCareers.open(home, Assertions::fail);

        career.count(wonBy(0, mine.read(shared)));
        assertThat(career.history(ANN).entries()).isEmpty();
        assertThat(mine.read(shared).setup().first()).isEqualTo(Player.human(ANN.name()));
        assertThat(new MatchStore(new UserFolder(friends), Assertions::fail)
                        .read(shared)
                        .setup()
                        .first())
                .isEqualTo(ANN.player());
    }

    @ParameterizedTest
    @CsvSource({"career-v1.json, career.json", "career-results-v1.json, career/results-001.json"})
    void aMutatedFileGivesOneClearWarningOrACareerWithAllItsFigures(String fixture, String name) throws IOException {
        Files.createDirectory(home.resolve("career"));
        Files.copy(Path.of("src/test/resources/fixtures/career-v1.json"), home.resolve("career.json"));
        for (String text : Mutator.copiesOfFixture(fixture, 200)) {
            Files.writeString(home.resolve(name), text);
            warnings.clear();
            Career career = open();

            for (Member member : career.members()) {
                History history = career.history(member);
                assertThat(Awards.of(history)).doesNotContainNull();
                assertThat(history.in(GAME).ratings()).startsWith(Elo.NEWCOMER);
                assertThat(history.pots().total().percent()).isBetween(0.0, 100.0);
                assertThat(history.trend(Performance::position)).allMatch(percent -> percent >= 0 && percent <= 100);
            }
            career.bracket()
                    .ifPresent(bracket -> assertThat(
                                    bracket.next().map(Match::start).isPresent())
                            .as(text)
                            .isNotEqualTo(bracket.champion().isPresent()));
            assertThat(warnings)
                    .hasSize(Files.deleteIfExists(home.resolve(name + ".set-aside")) ? 1 : 0)
                    .allSatisfy(warning -> Mutator.assertNamesTheLine(
                            warning, home.resolve(name).toString()));
        }
    }
}
