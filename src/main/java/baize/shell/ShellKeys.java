package baize.shell;

import com.jme3.input.KeyInput;
import java.util.List;

/** The keys that work in every mode. A Mac's F keys are behind Fn, and its F11 shows the desktop. */
public final class ShellKeys {
    public static final KeyBinding MENU = KeyBinding.of("menu", "Cancel, or open the menu", KeyInput.KEY_ESCAPE);
    public static final KeyBinding HELP =
            KeyBinding.of("help", "List the keys", KeyInput.KEY_F1).withMacKey(new Chord(KeyInput.KEY_K, true));
    public static final KeyBinding FULLSCREEN =
            KeyBinding.of("fullscreen", "Fullscreen", KeyInput.KEY_F11).withMacKey(new Chord(KeyInput.KEY_F, true));
    public static final List<KeyBinding> ALL = List.of(MENU, HELP, FULLSCREEN);

    private ShellKeys() {}
}
