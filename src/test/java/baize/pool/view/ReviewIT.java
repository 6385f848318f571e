package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Help;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.review.Racks;
import baize.pool.view.table.TableState;
import baize.testing.GameWindow;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Panel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A match is conceded, reviewed from its result card, and played on from one of its shots. */
class ReviewIT {
    @TempDir
    Path home;

    @Test
    void theResultCardLeadsToTheReviewAndPlayingOnKeepsTheMatch() throws Exception {
        Setup setup = Racks.eightBall()
                .players(Player.human("Ann"), Player.human("Bo"))
                .seed(3)
                .build();
        Match unfinished = Racks.play(setup, Level.BEGINNER, 6);
        MatchFile.write(home.resolve("match.json"), unfinished);
        Match conceded = unfinished.play(new Move.Concede());
        try (GameWindow game = GameWindow.start(home, "play")) {
            game.awaitText("Welcome back");
            game.key("Escape");
            game.ask(app -> {
                PoolPlayer.turn(app).concede();
                return true;
            });
            game.awaitText("wins the match");
            game.click("Review");
            game.awaitText("'s chance of winning the rack");
            assertThat(game.texts()).contains("WHAT COST MOST").anyMatch(text -> text.startsWith("Lesson: "));
            game.screenshot("pool-review");

            game.click(game.<Vector2f>ask(app -> {
                Panel graph = app.getGuiNode().descendantMatches(Panel.class).stream()
                        .filter(panel -> panel.getClass().getSimpleName().equals("ChanceGraph"))
                        .findFirst()
                        .orElseThrow();
                Vector3f fifth =
                        graph.localToWorld(new Vector3f(graph.getSize().x * 5 / 6, -graph.getSize().y / 2, 0), null);
                return new Vector2f(fifth.x, fifth.y);
            }));
            game.awaitText("Shot 5, ");
            game.key("Left");
            game.awaitText("Shot 4, ");
            String shooter = setup.player(unfinished
                            .positionBefore(unfinished.shotSteps().get(3))
                            .turn())
                    .name();
            assertThat(game.texts()).contains(shooter + "'s chance of winning the rack");
            game.key("h");
            game.await(
                    "the coach's shot to roll",
                    app -> GameWindow.state(app, TableState.class).clock() > 0.1);

            game.click("Play from here");
            game.await(
                    "the table",
                    app -> PoolPlayer.pool(app) != null && PoolPlayer.turn(app).isAiming());
            assertThat(new PoolPlayer(game).shots()).isEqualTo(3);
            game.key("Return");
            new PoolPlayer(game).awaitTurn();
            assertThat(game.quit()).isZero();
        }
        assertThat(MatchFile.read(home.resolve("match.json")).help())
                .extracting(Help::kind)
                .containsExactly(Help.Kind.UNDO);
        try (Stream<Path> kept = Files.list(home.resolve("matches"))) {
            assertThat(kept.filter(file -> file.toString().endsWith(".json"))
                            .map(file -> MatchFile.read(file).steps()))
                    .containsExactly(conceded.steps());
        }
    }
}
