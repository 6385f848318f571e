package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.view.editor.Draft;
import baize.arcade.view.editor.EditorKeys;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Shell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The arcade cabinet's game, Mothballed. */
public final class ArcadeMode implements Mode {
    private @Nullable Level firstLevel;
    private @Nullable ArcadeSession session;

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
        if (session == null) {
            session = new ArcadeSession(shell.profile());
        }
        ModeState visit = new ArcadeState(shell, session, firstLevel);
        firstLevel = null;
        return visit;
    }

    @Override
    public void gameEnded() {
        if (session != null) {
            session.progress.save();
            Optional.ofNullable(session.draft).ifPresent(Draft::saveAgain);
        }
    }

    @Override
    public void confirmQuit(Shell shell, Runnable quit) {
        if (session == null) {
            quit.run();
        } else {
            session.dialogs.leave(shell.screen(), session.draft, quit);
        }
    }

    @Override
    public List<KeyBinding> keys() {
        return Stream.concat(ArcadeKeys.ALL.stream(), EditorKeys.ALL.stream()).toList();
    }

    @Override
    public List<Gesture> gestures() {
        return List.of(
                new Gesture("Drag the bird", "Aim; let go to shoot"),
                new Gesture("Click in flight", "Use the bird's ability"),
                new Gesture("Right click", "Put the bird back"),
                new Gesture("Wheel", "Zoom"),
                new Gesture("Drag the sky", "Look along the level"),
                new Gesture("Drag a piece", "Editor: move or turn it"),
                new Gesture("Shift and drag", "Editor: select several"),
                new Gesture("Drop a file", "Open a level, or add a picture"));
    }
}
