package baize.app;

import baize.arcade.view.ArcadeMode;
import baize.hall.editor.EditorMode;
import baize.hall.saved.HallSession;
import baize.pool.view.PoolMode;
import baize.pool.view.session.PoolOptions;
import baize.shell.Mode;
import baize.shell.Place;
import baize.shell.Profile;
import baize.shell.ScreenshotView;
import baize.voxel.view.WalkMode;

/** What the modes share, and the modes that the game did not start in. */
public final class Services {
    private final Profile profile;
    private final HallSession hall;

    Services(Profile profile) {
        this.profile = profile;
        this.hall = new HallSession(profile.home(), profile.warn());
    }

    public Profile profile() {
        return profile;
    }

    /** The player's hall, which pool is played in and the editor changes. */
    public HallSession hall() {
        return hall;
    }

    /** A new mode, as it is when the player walks in without any command-line arguments. */
    Mode modeAt(Place place) {
        return switch (place) {
            case POOL -> new PoolMode(profile, PoolOptions.NONE);
            case ARCADE -> new ArcadeMode(null);
            case OUTSIDE -> new WalkMode(profile, null, null);
            case EDITOR -> new EditorMode(hall, null);
        };
    }

    /** The mode that can show a view. */
    public Mode modeFor(ScreenshotView view) {
        return modeAt(view.place());
    }
}
