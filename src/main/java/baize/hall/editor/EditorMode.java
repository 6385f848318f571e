package baize.hall.editor;

import baize.hall.saved.HallSession;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.OrbitControls;
import baize.shell.Place;
import baize.shell.Shell;
import baize.shell.Viewpoint;
import baize.store.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hall editor as a part of the game. The selection, the camera and the undo history outlive a visit. */
public final class EditorMode implements Mode {
    private final Workbench bench;
    private Viewpoint viewpoint = Framing.WHOLE_ROOM;
    private @Nullable Path fileToOpen;

    /** {@code fileToOpen} is a hall to open or a model to import on the first visit. */
    public EditorMode(HallSession session, @Nullable Path fileToOpen) {
        this.bench = new Workbench(session);
        this.fileToOpen = fileToOpen;
    }

    /** Whether the editor takes this file for a model, rather than for a hall. */
    public static boolean isModel(Path file) {
        return FileNames.hasExtension(file, FileActions.MODELS);
    }

    @Override
    public Place place() {
        return Place.EDITOR;
    }

    @Override
    public ModeState open(Shell shell) {
        ModeState state = new EditorState(shell, bench, viewpoint, last -> viewpoint = last, fileToOpen);
        fileToOpen = null;
        return state;
    }

    @Override
    public List<KeyBinding> keys() {
        return Stream.concat(EditorKeys.ALL.stream(), OrbitControls.KEYS.stream())
                .toList();
    }

    @Override
    public List<Gesture> gestures() {
        return Stream.concat(
                        Stream.of(
                                new Gesture("Click", "Select; Shift+click adds"),
                                new Gesture("Shift+drag", "Select with a box"),
                                new Gesture("Drag the selection", "Carry it"),
                                new Gesture("Drag a handle", "Move, rotate, scale or aim"),
                                new Gesture("Drop a file", "Import or open it")),
                        OrbitControls.GESTURES.stream())
                .toList();
    }

    @Override
    public void confirmQuit(Shell shell, Runnable quit) {
        HallSession session = bench.session();
        new Saving(shell.screen(), session).settleChanges("before quitting", () -> {
            session.flush();
            quit.run();
        });
    }
}
