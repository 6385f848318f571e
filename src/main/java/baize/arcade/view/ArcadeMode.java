package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.Progress;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arcade cabinet's game, Mothballed. */
public final class ArcadeMode implements Mode {
    private @Nullable Level firstLevel;
    private @Nullable Progress progress;

    /** The first visit opens on {@code firstLevel}, or without one on the list of levels. */
    public ArcadeMode(@Nullable Level firstLevel) {
        this.firstLevel = firstLevel;
    }

    @Override
    public Place place() {
        return Place.ARCADE;
    }

    @Override
    public ModeState open(Shell shell) {
        if (progress == null) {
            progress = new Progress(shell.profile().home(), shell.profile().warn());
        }
        ModeState visit = new ArcadeState(shell, progress, firstLevel);
        firstLevel = null;
        return visit;
    }

    @Override
    public void gameEnded() {
        if (progress != null) {
            progress.save();
        }
    }

    @Override
    public List<KeyBinding> keys() {
        return ArcadeKeys.ALL;
    }

    @Override
    public List<Gesture> gestures() {
        return List.of(
                new Gesture("Drag the bird", "Aim; let go to shoot"),
                new Gesture("Click in flight", "Use the bird's ability"),
                new Gesture("Right click", "Put the bird back"),
                new Gesture("Wheel", "Zoom"),
                new Gesture("Drag the sky", "Look along the level"));
    }
}
