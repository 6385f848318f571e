package baize.arcade.view;

import baize.arcade.game.Aim;
import baize.arcade.game.Level;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.view.editor.LevelEditor;
import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import baize.ui.Screen;
import com.jme3.app.SimpleApplication;
import com.jme3.math.Vector2f;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Works the arcade in a window by mouse. */
public final class ArcadePlayer {
    private ArcadePlayer() {}

    public static LevelEditor editor(SimpleApplication app) {
        return GameWindow.state(app, ArcadeState.class).editor;
    }

    public static Round round(SimpleApplication app) {
        return stage(app).round;
    }

    public static boolean shows(SimpleApplication app, String button) {
        return stage(app).buttons.find(button).isPresent();
    }

    public static void shoot(GameWindow window, Aim aim) {
        pull(window, aim);
        window.xdotool("mouseup", GameWindow.LEFT);
    }

    /** As the window system does when a file is dropped, which xdotool cannot do. */
    public static void drop(GameWindow window, Path file) {
        String name = file.toString();
        window.ask(app -> GameWindow.state(app, ArcadeState.class).fileDropped(Path.of(name)));
    }

    static RoundView stage(SimpleApplication app) {
        return GameWindow.state(app, ArcadeState.class).roundView;
    }

    /** Leaves the button down. */
    static void pull(GameWindow window, Aim aim) {
        Vec pull = aim.pull().times(SlingInput.FULL_PULL);
        window.moveTo(besideSling(window, 0, 0));
        window.xdotool("mousedown", GameWindow.LEFT);
        window.moveTo(besideSling(window, pull.x(), pull.y()));
    }

    private static Vector2f besideSling(GameWindow window, double x, double y) {
        return window.ask(app -> pixel(
                app, stage(app).camera.toScreen(stage(app).round.level().sling().plus(new Vec(x, y)))));
    }

    /** Waits for the button to appear and to stop moving. */
    public static void click(GameWindow window, String button) {
        Vector2f point = null;
        Vector2f last;
        do {
            last = point;
            window.frames(1);
            point = window.await(
                    button,
                    app -> stage(app)
                            .buttons
                            .find(button)
                            .map(at -> pixel(app, at))
                            .orElse(null));
        } while (last == null || point.distance(last) > 1);
        window.click(point);
    }

    public static Vector2f pixel(SimpleApplication app, Vec units) {
        return new Vector2f((float) units.x(), (float) units.y())
                .multLocal(GameWindow.state(app, Screen.class).scale());
    }

    /** Puts the example level among the player's own and opens it in the editor, from any mode. */
    public static void editExample(GameWindow window) {
        inExample(window, ArcadeState::editThis);
    }

    public static void showOwnLevels(GameWindow window) {
        inExample(window, ArcadeState::showLevels);
    }

    private static void inExample(GameWindow window, Step step) {
        window.ask(app -> {
            if (app.getStateManager().getState(ArcadeState.class) == null) {
                ((Shell) app).go(Place.ARCADE);
            }
            return true;
        });
        window.await("the arcade", app -> {
            ArcadeState arcade = app.getStateManager().getState(ArcadeState.class);
            if (arcade == null || !arcade.isInitialized()) {
                return false;
            }
            ((Shell) app).screen().closeDialogs();
            arcade.play(Level.read(Path.of("docs/examples/teacup.json")));
            step.accept(arcade);
            return true;
        });
    }

    /** It is sent to the game's process. */
    private interface Step extends Consumer<ArcadeState>, Serializable {}
}
