package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.view.table.TableSpace;
import baize.pool.view.table.TableState;
import baize.testing.GameWindow;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraIT {
    @TempDir
    Path home;

    private static Vector3f eye(GameWindow game) {
        return game.ask(app -> app.getCamera().getLocation());
    }

    private static void awaitSeconds(GameWindow game, double seconds) {
        game.await("the shot", app -> GameWindow.state(app, TableState.class).clock() > seconds);
    }

    /** Strikes, and gives the eye's place one second into the shot. */
    private static Vector3f eyeDuringShot(GameWindow game, PoolPlayer player) {
        player.holdShots(true);
        game.key("Return");
        game.ask(app -> {
            GameWindow.state(app, TableState.class).seek(1);
            return true;
        });
        game.frames(1);
        player.awaitCamera();
        Vector3f eye = eye(game);
        player.holdShots(false);
        return eye;
    }

    @Test
    void aPlayerStaysDownOrFollowsAndAHintComesIntoView() throws Exception {
        try (GameWindow game = GameWindow.start(
                home, "play", "--game", "practice", "--physics", "spin", "--table", "tournament", "--seed", 1)) {
            PoolPlayer player = new PoolPlayer(game);
            game.key("3");
            player.awaitCamera();
            Vector3f down = eye(game);
            assertThat(eyeDuringShot(game, player).distance(down)).isLessThan(0.05f);
            player.awaitTurn();

            game.key("ctrl+z", "5");
            game.awaitText("Camera on your shots: Follow");
            assertThat(eyeDuringShot(game, player).y).isGreaterThan(down.y + 0.2f);
            player.awaitTurn();

            game.ask(app -> {
                PoolPlayer.turn(app).aim().pointAt(new Point(1.27, 2.54));
                return true;
            });
            game.key("h");
            game.awaitText("Set the cue");
            player.awaitCamera();
            game.screenshot("pool-hint-down-the-cue");
            Matrix4f withHint = game.ask(app -> app.getCamera().getViewProjectionMatrix());
            game.key("h");
            assertThat(game.<List<Vector3f>>ask(app -> {
                        Shot hinted = PoolPlayer.turn(app).aim().preview().shot();
                        TableSpec table =
                                GameWindow.state(app, TableState.class).spec();
                        return Stream.of(Ball.CUE, hinted.firstContact().orElseThrow())
                                .flatMap(ball -> hinted.path(ball, 0, hinted.duration()).stream())
                                .map(place -> TableSpace.toWorld(table, place, 0))
                                .toList();
                    }))
                    .allSatisfy(place -> {
                        Vector3f clip = new Vector3f();
                        float depth = withHint.multProj(place, clip);
                        assertThat(Math.max(Math.abs(clip.x), Math.abs(clip.y))).isLessThan(depth);
                    });
        }
    }

    @Test
    void everyGameIsReplayedOnItsOwnTable() throws Exception {
        try (GameWindow game = GameWindow.start(home, "replay", twoShotsOf(Games.STANDARD))) {
            game.awaitText(" of 2");
            game.key("2");
            game.click("By hand");
            game.click("Director");
            game.awaitText("Stay");
            game.key("5", "5");
            game.awaitText("Director");
            for (Game each : Games.ALL) {
                game.key("r");
                new PoolPlayer(game).awaitCamera();
                String file = twoShotsOf(each).toString();
                game.ask(app -> PoolPlayer.pool(app).fileDropped(Path.of(file)));
                game.awaitText(" of 2");
                game.key("Right");
                game.awaitText("Shot 2 of 2");
                awaitSeconds(game, 0.1);
                assertThat(game.<String>ask(app ->
                                GameWindow.state(app, TableState.class).spec().name()))
                        .isEqualTo(
                                MatchFile.read(Path.of(file)).referee().table().name());
                game.screenshot("replay-" + each.id());
            }
        }
    }

    private Path twoShotsOf(Game game) throws Exception {
        Match match = Match.start(Setup.of(game).physics(Physics.REAL).seed(1).build());
        Planner planner = new Planner(match.referee());
        while (match.shotSteps().size() < 2) {
            match = match.play(planner.plan(match.position(), Level.PRO, 20).moves());
        }
        Path file = home.resolve(game.id() + ".json");
        MatchFile.write(file, match);
        return file;
    }
}
