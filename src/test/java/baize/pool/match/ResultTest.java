package baize.pool.match;

import static baize.pool.match.Scene.hit;
import static baize.pool.match.Scene.pot;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Visit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultTest {
    private static final int BLACK = 21;

    /** A match of made-up shots, which player 0 begins. */
    private static final class Script {
        private final Setup setup;
        private final Scene scene;
        private final Position start;
        private final List<Step> steps = new ArrayList<>();
        private final List<Help> help = new ArrayList<>();

        Script(String game, int target, UnaryOperator<Scene> arrange) {
            setup = Setup.of(Games.named(game)).target(target).build();
            scene = arrange.apply(Scene.opening(setup.toBuilder()));
            start = scene.now;
        }

        Script shoot(UnaryOperator<ShotFacts> events) {
            Strike strike = Strike.of(1, 0).onBall(scene.now.layout().cueBallId());
            scene.shoot(events);
            steps.add(new Step(new Move.Shoot(strike, Declaration.NONE), strike, scene.verdict, scene.now));
            return this;
        }

        Script run(int... balls) {
            for (int ball : balls) {
                shoot(pot(ball, ball));
            }
            return this;
        }

        Script play(Move move) {
            steps.add(new Step(move, null, null, scene.play(move).now));
            return this;
        }

        Script helped(Help.Kind kind) {
            help.add(new Help(kind, scene.now.turn(), scene.now.rack(), scene.now.shots()));
            return this;
        }

        Result result() {
            return new Result(new Match(setup, scene.referee, start, steps, help));
        }
    }

    @Test
    void aBreakAndRunIsNamedAndItsLastShotDecides() {
        Result result = new Script("nine-ball", 2, scene -> scene)
                .helped(Help.Kind.HINT)
                .run(1, 2, 3, 4, 5, 6, 7, 8, 9)
                .result();
        assertThat(result.feats()).containsExactly(new Result.Feat(0, "a break and run"));
        assertThat(result.decidingShot().orElseThrow().step()).isEqualTo(8);
        assertThat(result.figures(player -> player == 0)).contains(new Result.Row("Hints", "1", "–"));
        assertThat(result.figures(player -> true))
                .containsExactly(
                        new Result.Row("Racks", "1", "0"),
                        new Result.Row("Balls potted", "9", "0"),
                        new Result.Row("Highest run", "9", "0"),
                        new Result.Row("Visits", "1", "0"),
                        new Result.Row("Shots made", "9 of 9", "0 of 0"),
                        new Result.Row("Fouls", "0", "0"),
                        new Result.Row("Hints", "1", "0"),
                        new Result.Row("Undos", "0", "0"));
    }

    @Test
    void aRackCountsItsOwnFiguresAndAMatchAllOfThem() {
        Script script = new Script("nine-ball", 2, scene -> scene)
                .helped(Help.Kind.UNDO)
                .shoot(pot(1, 9))
                .play(new Move.NextRack())
                .shoot(pot(1, 1))
                .shoot(hit(2, 2))
                .play(new Move.Concede());
        assertThat(script.result().winner()).isEqualTo(1);
        assertThat(script.result().feats()).isEmpty();
        assertThat(script.result().decidingShot().orElseThrow().step()).isEqualTo(2);
        assertThat(script.result().figures(player -> true))
                .contains(new Result.Row("Balls potted", "0", "1"), new Result.Row("Undos", "0", "0"));

        Result match = script.play(new Move.NextRack()).play(new Move.Concede()).result();
        assertThat(match.decidingShot()).isEmpty();
        assertThat(match.feats()).containsExactly(new Result.Feat(0, "a golden break"));
        assertThat(match.figures(player -> true))
                .contains(new Result.Row("Balls potted", "1", "1"), new Result.Row("Undos", "1", "0"));
    }

    @Test
    void inSnookerTheFrameBallDecidesAndNotTheLastBlack() {
        Result result = new Script("snooker", 1, scene -> scene.inPlay(0.3, 1.2, 1, 16, 17, 18, 19, 20, BLACK))
                .run(1, BLACK, 16, 17, 18, 19, 20, BLACK)
                .result();
        // After the green the lead is 13 with 22 left; after the brown 17 with 18; after the blue 22 with 13.
        assertThat(result.decidingShot().orElseThrow().verdict().pocketed().ids())
                .containsExactly(19);
        assertThat(result.feats()).containsExactly(new Result.Feat(0, "a break of 35"));
        assertThat(result.figures(player -> true))
                .contains(new Result.Row("Points", "35", "0"), new Result.Row("Highest break", "35", "0"));
    }

    @Test
    void inCaromTheWinningPointDecidesAndNotTheFailedEqualiser() {
        Result result = new Script("straight-rail", 2, scene -> scene)
                .shoot(facts -> facts.hit(2, 1).hit(1, 2))
                .shoot(facts -> facts.hit(2, 1).hit(1, 2))
                .shoot(hit(2))
                .result();
        assertThat(result.decidingShot().orElseThrow().step()).isEqualTo(1);
        assertThat(result.figures(player -> true))
                .contains(new Result.Row("Innings", "1", "1"), new Result.Row("Average", "2.000", "0.000"));
    }

    @ParameterizedTest
    @CsvSource({
        "snooker, 147, a maximum break of 147",
        "snooker, 100, a century break of 100",
        "snooker, 75, a break of 75",
        "snooker, 29,",
        "six-red, 75, a maximum break of 75",
        "three-cushion, 5, a run of 5",
        "three-cushion, 4,",
        "straight, 10, a run of 10"
    })
    void aGameWithPointsNamesItsHighRuns(String game, int points, String name) {
        Visit visit = new Visit(0, 1, points, points, points, points, 0, true, true);
        assertThat(Games.named(game).feat(visit).orElse(null)).isEqualTo(name);
    }

    @Test
    void helpOutlastsAnUndoAndTheFile(@TempDir Path folder) throws IOException {
        Setup setup = Setup.of(Games.STANDARD)
                .players(Player.human("Ann"), Player.computer(Level.PRO))
                .seed(2)
                .build();
        Match match = RandomPlayer.shoot(Match.start(setup), 6).undo().orElseThrow();
        Match helped = match.withHint().withHint();
        int shots = match.position().shots();
        assertThat(helped.help())
                .containsExactly(new Help(Help.Kind.UNDO, 0, 1, shots), new Help(Help.Kind.HINT, 0, 1, shots));
        MatchFile.write(folder.resolve("match.json"), helped);
        assertThat(MatchFile.read(folder.resolve("match.json")).help()).isEqualTo(helped.help());
    }
}
