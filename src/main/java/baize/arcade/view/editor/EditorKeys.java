package baize.arcade.view.editor;

import baize.shell.Chord;
import baize.shell.KeyBinding;
import com.jme3.input.KeyInput;
import java.util.List;

/** The level editor's keys. */
public final class EditorKeys {
    static final KeyBinding TEST = KeyBinding.of("arcade.test", "Editor: test the level", KeyInput.KEY_T);
    static final KeyBinding TURN_LEFT = KeyBinding.byPlace("arcade.turnLeft", "Editor: turn left", KeyInput.KEY_Q);
    static final KeyBinding TURN_RIGHT = KeyBinding.byPlace("arcade.turnRight", "Editor: turn right", KeyInput.KEY_E);
    static final KeyBinding DUPLICATE = KeyBinding.withControl("arcade.duplicate", "Editor: duplicate", KeyInput.KEY_D);
    static final KeyBinding DELETE = KeyBinding.of("arcade.delete", "Editor: delete", KeyInput.KEY_DELETE)
            .withMacKey(new Chord(KeyInput.KEY_BACK, false));
    static final KeyBinding UNDO = KeyBinding.withControl("arcade.undo", "Editor: undo", KeyInput.KEY_Z);
    static final KeyBinding REDO = KeyBinding.withControl("arcade.redo", "Editor: redo", KeyInput.KEY_Y)
            .withMacKey(new Chord(KeyInput.KEY_Z, true, true));
    public static final List<KeyBinding> ALL = List.of(TEST, TURN_LEFT, TURN_RIGHT, DUPLICATE, DELETE, UNDO, REDO);

    private EditorKeys() {}
}
