package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.Plan;
import baize.pool.ai.Planner;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.view.controls.PowerScale;
import baize.pool.view.online.RoomState;
import baize.pool.view.session.Attendance;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.EquipmentState;
import baize.pool.view.table.TableSpace;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.testing.GameWindow;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.Locale;

/** Plays the game in a window as a person would, looking over its shoulder only to see where things are. */
final class PoolPlayer {
    private final GameWindow game;

    PoolPlayer(GameWindow game) {
        this.game = game;
    }

    static PoolState pool(SimpleApplication app) {
        return GameWindow.state(app, PoolState.class);
    }

    static TurnState turn(SimpleApplication app) {
        return GameWindow.state(app, TurnState.class);
    }

    static Attendance room(SimpleApplication app) {
        return GameWindow.state(app, RoomState.class).room();
    }

    static Vector2f pixel(SimpleApplication app, double x, double y) {
        TableSpec table = turn(app).match().referee().table();
        Vector3f point = app.getCamera().getScreenCoordinates(TableSpace.toWorld(table, x, y, table.ballRadius()));
        return new Vector2f(point.x, point.y);
    }

    Vector2f pixel(double x, double y) {
        return game.ask(app -> pixel(app, x, y));
    }

    Vector2f ball(int id) {
        return game.ask(app -> {
            Point at = turn(app).position().layout().at(id);
            return pixel(app, at.x(), at.y());
        });
    }

    Vector2f cueBall() {
        return ball(game.<Integer>ask(app -> turn(app).position().layout().cueBallId()));
    }

    Vector2f pocket(Pocket pocket) {
        return game.ask(app -> {
            Point hole = TableSpace.hole(turn(app).match().referee().table(), pocket);
            return pixel(app, hole.x(), hole.y());
        });
    }

    /** The whole stroke as it is set, and what is declared with it. */
    String stroke() {
        return game.ask(app -> {
            Aim aim = turn(app).aim();
            return String.format(
                    Locale.ROOT,
                    "heading %.9f, power %.9f, tip %.9f %.9f, elevation %.9f, %s",
                    aim.heading(),
                    aim.power(),
                    aim.side(),
                    aim.height(),
                    aim.elevation(),
                    aim.declaration());
        });
    }

    /** Holds a key while the pointer moves by so many pixels, right and down. */
    void holdAndMove(String key, int right, int down) {
        game.xdotool("keydown", key);
        game.xdotool("mousemove_relative", "--", right, down);
        game.xdotool("keyup", key);
    }

    /** Drags the cue ball to a place outside its area: the warning comes, and goes when the ball is put down. */
    void pushCueBallOut(double x, double y, String warning) {
        game.moveTo(cueBall());
        game.xdotool("mousedown", GameWindow.LEFT);
        game.moveTo(pixel(x, y));
        game.awaitText(warning);
        game.xdotool("mouseup", GameWindow.LEFT);
        assertThat(game.texts()).noneMatch(text -> text.contains(warning));
    }

    /** While they are held, a shot that is struck stands still, so that no test has to catch it as it runs. */
    void holdShots(boolean held) {
        game.ask(app -> {
            GameWindow.state(app, EquipmentState.class)
                    .ballsNode()
                    .getControl(BilliardPhysicsControl.class)
                    .setEnabled(!held);
            return true;
        });
    }

    void overhead() {
        game.key("2");
        awaitCamera();
    }

    double headingDegrees() {
        return game.ask(app -> Math.toDegrees(turn(app).aim().heading()));
    }

    /** With the one that is rolling. */
    int shots() {
        return game.ask(app -> turn(app).position().shots() + (turn(app).phase() instanceof Phase.Rolling ? 1 : 0));
    }

    String layout() {
        return game.ask(app -> turn(app).position().layout().toString());
    }

    boolean isAsked() {
        return game.ask(app -> turn(app).prompt().isPresent());
    }

    boolean isRackOver() {
        return game.ask(app -> turn(app).position().rackOver());
    }

    void awaitCamera() {
        game.await("the camera", app -> pool(app) != null && pool(app).isSettled());
    }

    /** Fast-forwards until a person must act. */
    void awaitTurn() {
        game.send("keydown", "space");
        game.await(
                "a person's turn",
                app -> turn(app).isAiming() || turn(app).prompt().isPresent());
        game.xdotool("keyup", "space");
    }

    /** Takes the coach's shot, with keys alone. */
    void shootTheHint() {
        game.key("h");
        game.awaitText("Chance: ");
        game.key("h", "Return");
    }

    /** Places the cue ball if it may, aims, refines the aim and draws back, with the mouse, for a planned shot. */
    void shootByMouse() {
        awaitCamera();
        double[] plan = game.ask(app -> {
            Match match = turn(app).match();
            Plan best = new Planner(match.referee()).plan(match.position(), Level.CHAMPION, 1500);
            Point from = best.moves().stream()
                    .filter(Move.Place.class::isInstance)
                    .map(move -> ((Move.Place) move).at())
                    .findFirst()
                    .orElse(match.position().layout().cueBall());
            Strike strike = best.shot().orElseThrow().strike();
            return new double[] {
                from.x(),
                from.y(),
                strike.heading(),
                PowerScale.power(strike.speed(), match.referee().simulator().model())
            };
        });
        if (cueBall().distance(pixel(plan[0], plan[1])) > 1) {
            game.drag(GameWindow.LEFT, cueBall(), pixel(plan[0], plan[1]));
        }
        Vector2f pointer = pixel(plan[0] + 0.2 * Math.cos(plan[2]), plan[1] + 0.2 * Math.sin(plan[2]));
        game.drag(GameWindow.LEFT, pointer.add(new Vector2f(8, 0)), pointer);
        double error = Math.IEEEremainder(headingDegrees() - Math.toDegrees(plan[2]), 360);
        game.xdotool("keydown", "shift");
        game.moveTo(pointer.addLocal((float) Math.round(error * 100), 0));
        game.send("keyup", "shift");
        game.xdotool("keydown", "space");
        game.moveTo(pointer.addLocal(0, (float) (8 + 230 * plan[3]) * (pointer.y > 384 ? -1 : 1)));
        game.xdotool("keyup", "space");
    }
}
