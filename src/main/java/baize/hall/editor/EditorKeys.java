package baize.hall.editor;

import baize.shell.Chord;
import baize.shell.KeyBinding;
import com.jme3.input.KeyInput;
import java.util.List;

/** The editor's keys, besides the camera's. */
final class EditorKeys {
    static final KeyBinding PLAY = KeyBinding.of("editor.play", "Back to the table", KeyInput.KEY_TAB);
    static final KeyBinding MOVE = KeyBinding.of("editor.move", "Move handles", KeyInput.KEY_1);
    static final KeyBinding ROTATE = KeyBinding.of("editor.rotate", "Rotate handles", KeyInput.KEY_2);
    static final KeyBinding SCALE = KeyBinding.of("editor.scale", "Scale handles", KeyInput.KEY_3);
    static final KeyBinding SNAP = KeyBinding.of("editor.snap", "Snapping on or off", KeyInput.KEY_G);
    static final KeyBinding DELETE = KeyBinding.of("editor.delete", "Delete", KeyInput.KEY_DELETE)
            .withMacKey(new Chord(KeyInput.KEY_BACK, false));
    static final KeyBinding DUPLICATE = KeyBinding.withControl("editor.duplicate", "Duplicate", KeyInput.KEY_D);
    static final KeyBinding SELECT_ALL = KeyBinding.withControl("editor.selectAll", "Select all", KeyInput.KEY_A);
    static final KeyBinding GROUP = KeyBinding.withControl("editor.group", "Group", KeyInput.KEY_G);
    static final KeyBinding UNGROUP = KeyBinding.withControl("editor.ungroup", "Ungroup", KeyInput.KEY_U);
    static final KeyBinding HIDE = KeyBinding.of("editor.hide", "Hide or show", KeyInput.KEY_H);
    static final KeyBinding LOCK = KeyBinding.of("editor.lock", "Lock or unlock", KeyInput.KEY_L);
    static final KeyBinding UNDO = KeyBinding.withControl("editor.undo", "Undo", KeyInput.KEY_Z);
    static final KeyBinding REDO = KeyBinding.withControl("editor.redo", "Redo", KeyInput.KEY_Y)
            .withMacKey(new Chord(KeyInput.KEY_Z, true, true));
    static final KeyBinding SAVE = KeyBinding.withControl("editor.save", "Save", KeyInput.KEY_S);
    static final KeyBinding OPEN = KeyBinding.withControl("editor.open", "The gallery of halls", KeyInput.KEY_O);
    static final KeyBinding IMPORT = KeyBinding.withControl("editor.import", "Import a model", KeyInput.KEY_I);

    static final List<KeyBinding> ALL = List.of(
            PLAY,
            MOVE,
            ROTATE,
            SCALE,
            SNAP,
            DELETE,
            DUPLICATE,
            SELECT_ALL,
            GROUP,
            UNGROUP,
            HIDE,
            LOCK,
            UNDO,
            REDO,
            SAVE,
            OPEN,
            IMPORT);

    private EditorKeys() {}
}
