package baize.pool.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.match.Help;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewerTest {
    private static final Setup AGAINST_CLUB = Racks.eightBall()
            .players(Player.human("Ann"), Player.computer(Level.CLUB))
            .seed(3)
            .build();
    private static final Match RACK = Racks.play(AGAINST_CLUB, Level.CLUB, Integer.MAX_VALUE);
    private static final Review REVIEW = Reviewer.review(RACK, done -> {});

    static List<String> games() {
        return Games.ALL.stream()
                .filter(game -> !game.isFreePlay())
                .map(Game::id)
                .toList();
    }

    private static List<Object> figures(Review review) {
        return review.shots().stream()
                .<Object>map(shot -> List.of(shot.before(), shot.after(), shot.best(), shot.finding()))
                .toList();
    }

    @Test
    void eachShotStartsFromTheChanceThatTheLastOneLeftAndTheWinnerEndsAtOne() {
        List<ReviewedShot> shots = REVIEW.shots();
        assertThat(shots).extracting(ReviewedShot::step).isEqualTo(RACK.shotSteps());
        for (int i = 1; i < shots.size(); i++) {
            ReviewedShot last = shots.get(i - 1);
            if (RACK.steps().get(last.step()).after().awaitsShot()) {
                double left = last.player() == shots.get(i).player() ? last.after() : 1 - last.after();
                assertThat(shots.get(i).before()).isCloseTo(left, within(1e-12));
            }
        }
        ReviewedShot end = shots.get(shots.size() - 1);
        assertThat(end.after()).isEqualTo(end.player() == RACK.position().turn() ? 1 : 0);
    }

    @Test
    void theCostliestAreThePersonsThreeDearestMistakes() {
        assertThat(REVIEW.costliest())
                .hasSize(3)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(ReviewedShot::cost).reversed())
                .allMatch(shot ->
                        shot.player() == 0 && shot.cost() > 0 && shot.finding().blame() != Blame.NONE);
        assertThat(REVIEW.commonestMistake()).isPresent();
    }

    @Test
    void theCoachsShotCanBePlayed() {
        assertThat(REVIEW.shots())
                .filteredOn(shot -> !shot.coach().move().declared().equals(Declaration.NONE) && shot.player() == 1)
                .isNotEmpty()
                .allMatch(shot -> RACK.referee()
                        .check(shot.coach().from(), shot.coach().move())
                        .isEmpty());
    }

    @Test
    void playingFromAShotIsAnotherMatchThatHasHadHelp() {
        ReviewedShot shot = REVIEW.costliest().get(0);
        Match branch = REVIEW.playedFrom(shot, Player.human("Cy"));
        assertThat(branch.position()).isEqualTo(RACK.positionBefore(shot.step()));
        assertThat(branch.setup()).isEqualTo(RACK.setup());
        assertThat(branch.help()).extracting(Help::kind).containsExactly(Help.Kind.UNDO);
        assertThat(RACK.help()).isEmpty();
    }

    @Test
    void betweenComputersAPersonTakesTheShootersSeat() {
        Review review = Reviewer.review(
                Racks.play(Racks.between(Racks.eightBall(), Level.CLUB, Level.PRO, 1), Level.HUMAN, 2), done -> {});
        Match branch = review.playedFrom(review.shots().get(1), Player.human("Cy"));
        assertThat(branch.playerToMove()).isEqualTo(Player.human("Cy"));
        assertThat(branch.setup().player(branch.position().opponent()).computer())
                .isTrue();
    }

    @Test
    void oneCoreAndFiveAgree() throws Exception {
        Match opening = Racks.play(AGAINST_CLUB, Level.CLUB, 4);
        List<List<Object>> results = new ArrayList<>();
        for (int cores : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(cores);
            results.add(figures(
                    pool.submit(() -> Reviewer.review(opening, done -> {})).get()));
            pool.shutdown();
        }
        assertThat(results.get(0)).hasSize(4).isEqualTo(results.get(1));
    }

    @Test
    void anInterruptEndsItAtTheNextShot() {
        List<Double> progress = new ArrayList<>();
        assertThatThrownBy(() -> Reviewer.review(RACK, done -> {
                    progress.add(done);
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(progress).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("games")
    void anUnfinishedMatchOfAnyGameIsReviewed(String game) {
        Setup setup = Setup.of(Games.named(game))
                .players(Player.human("Ann"), Player.human("Bo"))
                .seed(2)
                .build();
        List<Double> progress = new ArrayList<>();
        Review review = Reviewer.review(Racks.play(setup, Level.CLUB, 3), progress::add);
        assertThat(review.shots()).hasSize(3).allSatisfy(shot -> {
            assertThat(List.of(shot.before(), shot.after(), shot.best()))
                    .allMatch(chance -> chance >= 0 && chance <= 1);
            assertThat(shot.finding().words()).matches("[A-Z].*[.]");
        });
        assertThat(review.shots().get(0).before()).isBetween(0.1, 0.9);
        assertThat(progress).isSorted().endsWith(1.0);
    }

    @Test
    void aTouchThatTheShotClockMadeIsSavedAsSuchAndIsNobodysMistake(@TempDir Path folder) throws IOException {
        Match ready = RACK.upTo(RACK.shotSteps().get(0));
        Match touched = ready.play(
                new Move.Shoot(ready.referee().cleared(ready.position(), Strike.of(0.01, 0)), Declaration.NONE));
        Path file = folder.resolve("late.json");
        MatchFile.write(
                file, ready.adopt(touched.steps().get(ready.steps().size()).madeByClock()));

        assertThat(Reviewer.shotSteps(touched)).hasSize(1);
        Review review = Reviewer.review(MatchFile.read(file), done -> {});
        assertThat(review.shots()).isEmpty();
        assertThat(review.accuracy()).containsOnly(OptionalDouble.empty());
    }
}
