package baize.app;

import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import com.jme3.app.SimpleApplication;
import java.util.Optional;

/** A job that the game does by itself, and then quits. */
public interface UnattendedJob {
    /** Called before each frame's update, once the mode has started. */
    void beforeFrame(SimpleApplication app, ModeState mode, float tpf);

    /** Called when a frame has been drawn. Returns true when the job is done. */
    boolean afterFrame(SimpleApplication app, ModeState mode);

    /** The view that the mode should arrange first, if any. */
    Optional<ScreenshotView> view();
}
