package baize.shell;

import com.jme3.input.KeyInput;
import com.jme3.input.KeyNames;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A key, by jME's code for its place on a US keyboard, and the modifiers held with it. Shift counts only with Ctrl. */
public record Chord(int code, boolean control, boolean shift) {
    private static final String CONTROL_PREFIX = "Ctrl+";
    private static final Map<String, Integer> CODES = IntStream.rangeClosed(1, KeyInput.KEY_LAST)
            .filter(code -> code < 255 && KeyNames.getName(code) != null)
            .boxed()
            .collect(Collectors.toMap(
                    code -> nameOf(code).toLowerCase(Locale.ROOT), code -> code, (first, second) -> first));

    public Chord(int code, boolean control) {
        this(code, control, false);
    }

    /** Reads what {@link #stored} writes, in any letter case. */
    static Optional<Chord> parse(String text) {
        boolean control = text.regionMatches(true, 0, CONTROL_PREFIX, 0, CONTROL_PREFIX.length());
        String name = text.substring(control ? CONTROL_PREFIX.length() : 0).toLowerCase(Locale.ROOT);
        return Optional.ofNullable(CODES.get(name)).map(code -> new Chord(unsided(code), control));
    }

    /** The left one of a pair of keys stands for both, and Ctrl for a Mac's Cmd. */
    static int unsided(int code) {
        return switch (code) {
            case KeyInput.KEY_RSHIFT -> KeyInput.KEY_LSHIFT;
            case KeyInput.KEY_RCONTROL, KeyInput.KEY_LMETA, KeyInput.KEY_RMETA -> KeyInput.KEY_LCONTROL;
            case KeyInput.KEY_RMENU -> KeyInput.KEY_LMENU;
            case KeyInput.KEY_NUMPADENTER -> KeyInput.KEY_RETURN;
            default -> code;
        };
    }

    static boolean isNamed(int code) {
        return CODES.containsValue(code);
    }

    /** What a US keyboard calls a key. */
    static String nameOf(int code) {
        return switch (code) {
            case KeyInput.KEY_LSHIFT -> "Shift";
            case KeyInput.KEY_LCONTROL -> "Ctrl";
            case KeyInput.KEY_LMENU -> "Alt";
            default -> KeyNames.getName(code);
        };
    }

    /** Its form in the settings file. The player cannot choose a chord with Shift. */
    String stored() {
        return (control ? CONTROL_PREFIX : "") + nameOf(code);
    }

    /** The same modifiers with another key. */
    Chord at(int place) {
        return new Chord(place, control, shift);
    }

    List<Integer> modifiers() {
        if (!control) {
            return List.of();
        }
        return shift ? List.of(KeyInput.KEY_LCONTROL, KeyInput.KEY_LSHIFT) : List.of(KeyInput.KEY_LCONTROL);
    }
}
