package baize.shell;

import com.simsilica.lemur.input.FunctionId;
import org.jspecify.annotations.Nullable;

/**
 * Something that a key does: a Lemur function and its standard key. Listeners know bindings, never keys, so the player
 * can rebind each. Make each once, as a constant, since Lemur refuses a second function of the same name.
 *
 * @param function its id, such as "pool.strike", is its name in the settings file and never changes once released; its
 *     group is the id's first part; its name is its line in the help
 * @param standard as on a US keyboard
 * @param followsLetter whether the standard key is wherever its letter is, rather than at its place
 * @param macKey a second standard key, for a Mac that lacks the first; it works on every system
 */
public record KeyBinding(
        FunctionId function,
        Chord standard,
        boolean followsLetter,
        @Nullable Chord macKey) {
    /** A shortcut, which follows its letter to wherever the player's layout has it. */
    public static KeyBinding of(String id, String caption, int keyCode) {
        return new KeyBinding(function(id, caption), new Chord(keyCode, false), true, null);
    }

    /** A shortcut with Ctrl, or Cmd on a Mac. */
    public static KeyBinding withControl(String id, String caption, int keyCode) {
        return new KeyBinding(function(id, caption), new Chord(keyCode, true), true, null);
    }

    /** One of a cluster such as WASD, which stays under the same finger in every layout. */
    public static KeyBinding byPlace(String id, String caption, int keyCode) {
        return new KeyBinding(function(id, caption), new Chord(keyCode, false), false, null);
    }

    public KeyBinding withMacKey(Chord key) {
        return new KeyBinding(function, standard, followsLetter, key);
    }

    public String caption() {
        return function.getName();
    }

    Setting<String> setting() {
        return Setting.text("key." + function.getId(), standard.stored());
    }

    private static FunctionId function(String id, String caption) {
        int dot = id.indexOf('.');
        return new FunctionId(dot < 0 ? "shell" : id.substring(0, dot), id, caption);
    }
}
