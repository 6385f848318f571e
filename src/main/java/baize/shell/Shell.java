package baize.shell;

import baize.obj.ObjModel;
import baize.ui.Quality;
import baize.ui.Screen;
import com.jme3.scene.Node;
import java.util.function.Supplier;

/** What the application lends to the mode on show. Render thread only. */
public interface Shell {
    Profile profile();

    Screen screen();

    Controls controls();

    /** The mode's own part of the 3D scene, which is emptied when the mode ends. */
    Node scene();

    /** Fixed for a visit: when the player changes it, the mode is opened afresh. */
    Quality quality();

    /** Ends this mode and opens another, before the next frame. */
    void go(Place place);

    /** As {@link #go}, from somewhere other than where this mode is played. */
    void go(Place place, Landmark from);

    /** Where the player stood as the mode on show was opened. */
    Landmark landmark();

    /**
     * Opens the hall editor, where a model then arrives as an import does.
     *
     * @param model asked on a worker; in metres, with its origin in the middle of its base
     */
    void bringIndoors(String name, Supplier<ObjModel> model);

    void openMenu();
}
