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
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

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

    /** Every mode, each as it is when the player walks in without any command-line arguments. */
    Map<Place, Supplier<Mode>> modes() {
        Map<Place, Supplier<Mode>> modes = new EnumMap<>(Place.class);
        modes.put(Place.POOL, () -> new PoolMode(profile, PoolOptions.NONE));
        modes.put(Place.ARCADE, () -> new ArcadeMode(null));
        modes.put(Place.OUTSIDE, () -> new WalkMode(profile, null, null));
        modes.put(Place.EDITOR, () -> new EditorMode(hall, null));
        return modes;
    }

    /** The mode that can show a view. */
    public Mode modeFor(ScreenshotView view) {
        return Objects.requireNonNull(modes().get(view.place())).get();
    }
}
