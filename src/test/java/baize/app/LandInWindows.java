package baize.app;

import baize.testing.GameWindow;
import com.jme3.app.SimpleApplication;

/** Lets tests of any package reach the painting of the land in the hall's windows. */
public final class LandInWindows {
    private LandInWindows() {}

    public static boolean isSettled(SimpleApplication app) {
        return WindowViewState.isSettledIn(app);
    }

    /** Without the land, the glass shows its bundled picture. */
    public static void show(GameWindow game, boolean shown) {
        game.ask(app -> {
            GameWindow.state(app, WindowViewState.class).setEnabled(shown);
            return true;
        });
    }
}
