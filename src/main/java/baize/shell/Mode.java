package baize.shell;

import com.simsilica.lemur.Panel;
import java.util.List;

/**
 * One part of the game. It is made before the window opens, so that bad input can be refused first, and must be cheap
 * to make unless the game starts in it. It lasts until the game ends and holds whatever outlives a visit.
 */
public interface Mode {
    Place place();

    /** The state for one visit. */
    ModeState open(Shell shell);

    /** The keys to list in the help and to offer for rebinding. */
    List<KeyBinding> keys();

    /** What the mouse does here, for the help. */
    List<Gesture> gestures();

    /** Adds this mode's lines to the pages of the settings dialog. */
    default void addSettings(SettingsForm form) {}

    /** Runs {@code quit} unless the player, asked about unsaved work, decides to stay. Asked of every mode. */
    default void confirmQuit(Shell shell, Runnable quit) {
        quit.run();
    }

    /** Told to every mode: the last chance to save what the disk would not take, and to give up what it holds. */
    default void gameEnded() {}

    /** Takes a captioned control for a page of the settings dialog. */
    interface SettingsForm {
        void add(SettingsPage page, String caption, Panel control);
    }

    /** A line of the help, such as "Right drag" and "Orbit". */
    record Gesture(String how, String what) {}
}
