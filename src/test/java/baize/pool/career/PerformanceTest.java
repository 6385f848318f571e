package baize.pool.career;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.Summary;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerformanceTest {
    private static final TableSpec TABLE = Table.TOURNAMENT.spec();
    private static final double MIDDLE = TABLE.length() / 2;

    /** Half a metre from the right side pocket, in line with both. */
    private static final Point BALL = new Point(TABLE.width() - 0.5, MIDDLE);

    @Test
    void aPotIsFiledByItsDistanceAndCutWhetherOrNotItDrops() {
        Point ghost = new Point(BALL.x() - 2 * TABLE.ballRadius(), MIDDLE);
        double cut = Math.toRadians(35);
        Point cue = new Point(ghost.x() - 0.6 * Math.cos(cut), MIDDLE - 0.6 * Math.sin(cut));
        ShotReading made = read(cue, Strike.of(2, cut));
        assertThat(made.kind()).isEqualTo(ShotReading.Kind.DIRECT);
        assertThat(made.cut()).isCloseTo(35, within(0.1));
        assertThat(made.distance()).isCloseTo(cue.distanceTo(BALL) + 0.5, within(0.01));
        assertThat(read(cue, Strike.of(2, cut - 0.012))).isEqualTo(made);
        PotChart chart = PotChart.EMPTY.with(made, true).with(made, false);
        assertThat(List.of(chart.at(1, 2), chart.atDistance(1), chart.atCut(2), chart.total()))
                .containsOnly(new Share(1, 2));
    }

    @Test
    void aNudgeTowardsAPocketOrAHitAwayFromAllIsASafety() {
        Point cue = new Point(BALL.x() - 0.1, MIDDLE);
        assertThat(read(cue, Strike.of(0.1, 0)).kind()).isEqualTo(ShotReading.Kind.SAFETY);
        assertThat(read(cue, Strike.of(0.6, 0.3)).kind()).isEqualTo(ShotReading.Kind.SAFETY);
    }

    @Test
    void positionIsGoodWithAShortClearAndFairlyFullPot() {
        Point behind = new Point(BALL.x() - 0.3, MIDDLE);
        assertThat(isEasy(table(behind))).isTrue();
        assertThat(isEasy(table(new Point(TABLE.width() - 0.1, MIDDLE))
                        .play(new Move.Place(1, new Point(0.1, MIDDLE + 0.6)))))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"eight-ball, 1", "straight-rail, 4"})
    void aSteadierPlayerPotsMoreAndNoShotCountsTwice(String game, int target) {
        Setup.Builder setup = Setup.of(Games.named(game))
                .target(target)
                .players(Player.computer(Level.PRO), Player.computer(Level.BEGINNER));
        Share[] pots = {Share.NONE, Share.NONE};
        Planner planner = new Planner(new Referee(setup.build()));
        for (int seed = 0; seed < 4; seed++) {
            Match match = Match.start(setup.seed(seed).build());
            while (match.position().matchWinner().isEmpty()) {
                match = match.play(
                        planner.plan(match.position(), match.playerToMove().level(), 200)
                                .moves());
            }
            for (int player = 0; player < 2; player++) {
                Performance played = Performance.of(match, player);
                Summary.Figures figures = Summary.of(match).of(player);
                pots[player] = pots[player].plus(played.pots().total());
                assertThat(played.pots().total().made()).isLessThanOrEqualTo(figures.successes());
                assertThat(played.position().tried()).isLessThanOrEqualTo(figures.successes());
                assertThat(played.safeties().tried()).isLessThanOrEqualTo(figures.shots() - figures.successes());
                assertThat(played.highRun()).isEqualTo(Math.max(figures.highRun(), figures.mostBalls()));
            }
        }
        assertThat(pots[0].percent()).isGreaterThan(pots[1].percent());
    }

    private static boolean isEasy(Match match) {
        return ShotReading.hasEasyPot(match.referee(), match.position());
    }

    private static ShotReading read(Point cue, Strike strike) {
        return ShotReading.of(table(cue).play(new Move.Shoot(strike, Declaration.NONE)), 1);
    }

    private static Match table(Point cue) {
        return Match.start(Setup.of(Games.FREE_PLAY).table(Table.TOURNAMENT).build())
                .play(new Move.Arrange(
                        Layout.of(List.of(Ball.at(Ball.CUE, cue.x(), cue.y()), Ball.at(1, BALL.x(), BALL.y())))));
    }
}
