package baize.pool.view;

import baize.pool.ai.Plan;
import baize.pool.ai.Planner;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.view.controls.PowerScale;
import baize.pool.view.table.TableSpace;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.testing.GameWindow;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;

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
        game.awaitText("Chance of success");
        game.key("h", "Return");
    }

    /** Places the cue ball if it may, aims, refines the aim and draws back, all with the mouse, for a planned shot. */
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
        if (ball(Ball.CUE).distance(pixel(plan[0], plan[1])) > 1) {
            game.drag(GameWindow.LEFT, ball(Ball.CUE), pixel(plan[0], plan[1]));
        }
        Vector2f pointer = pixel(plan[0] + 0.13 * Math.cos(plan[2]), plan[1] + 0.13 * Math.sin(plan[2]));
        game.send("mousemove", 5, 5);
        game.moveTo(pointer);
        double error = Math.IEEEremainder(headingDegrees() - Math.toDegrees(plan[2]), 360);
        game.xdotool("keydown", "shift");
        game.moveTo(pointer.addLocal((float) Math.round(error * 100), 0));
        game.send("keyup", "shift");
        game.send("mousedown", GameWindow.LEFT);
        game.moveTo(pointer.addLocal(0, (float) (6 + 230 * plan[3]) * (pointer.y > 384 ? -1 : 1)));
        game.xdotool("mouseup", GameWindow.LEFT);
    }
}
