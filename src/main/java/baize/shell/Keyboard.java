package baize.shell;

import com.jme3.input.KeyInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The player's keyboard: what is printed on the key at each place. Places are jME's key codes, which are named after a
 * US keyboard.
 *
 * @param characters what each key of the main block types, as a code point in lower case
 */
public record Keyboard(Map<Integer, Integer> characters, boolean mac) {
    /** The places of the keys that type something, row by row. */
    static final List<Integer> MAIN_BLOCK = "1234567890-=QWERTYUIOP[]ASDFGHJKL;'`\\ZXCVBNM,./"
            .chars()
            .mapToObj(c -> Chord.parse(Character.toString(c)).orElseThrow().code())
            .toList();

    /** {@code typedAt} gives the text that a place types, or null for a dead key. */
    public static Keyboard read(IntFunction<@Nullable String> typedAt, boolean mac) {
        Map<Integer, Integer> characters = new HashMap<>();
        for (int place : MAIN_BLOCK) {
            String typed = typedAt.apply(place);
            if (typed != null && !typed.isBlank()) {
                characters.put(place, Character.toLowerCase(typed.codePointAt(0)));
            }
        }
        return new Keyboard(characters, mac);
    }

    /** Where this keyboard has the letter that a US one has at {@code usPlace}. In another script, that same place. */
    int placeOfLetter(int usPlace) {
        if (!isLetterInUs(usPlace)) {
            return usPlace;
        }
        int letter = Character.toLowerCase(Chord.nameOf(usPlace).codePointAt(0));
        return MAIN_BLOCK.stream()
                .filter(place -> characters.getOrDefault(place, 0) == letter)
                .findFirst()
                .orElse(usPlace);
    }

    /** The reverse of {@link #placeOfLetter}, for keys with a Latin letter; any other key is its own place. */
    int letterAt(int place) {
        int typed = characters.getOrDefault(place, 0);
        return typed >= 'a' && typed <= 'z'
                ? Chord.parse(Character.toString(typed)).orElseThrow().code()
                : place;
    }

    static boolean isLetterInUs(int place) {
        return MAIN_BLOCK.contains(place)
                && Character.isLetter(Chord.nameOf(place).charAt(0));
    }

    String label(Chord chord) {
        return chord.modifiers().stream().map(modifier -> label(modifier) + "+").collect(Collectors.joining())
                + label(chord.code());
    }

    private String label(int place) {
        String usName = Chord.nameOf(place);
        Integer typed = characters.get(place);
        // A French keyboard types its digits with Shift, but people still call those keys by them.
        if (typed == null || (Character.isDigit(usName.charAt(0)) && !Character.isDigit(typed))) {
            return mac ? macName(place) : usName;
        }
        String printed = Character.toString(Character.toUpperCase(typed));
        // Keyboards of other scripts carry the US letters too.
        boolean latin =
                !Character.isLetter(typed) || Character.UnicodeScript.of(typed) == Character.UnicodeScript.LATIN;
        return latin ? printed : usName + "/" + printed;
    }

    private static String macName(int place) {
        return switch (place) {
            case KeyInput.KEY_LCONTROL -> "Cmd";
            case KeyInput.KEY_LMENU -> "Option";
            case KeyInput.KEY_RETURN -> "Return";
            case KeyInput.KEY_BACK -> "Delete";
            case KeyInput.KEY_DELETE -> "Fn+Delete";
            default -> Chord.nameOf(place);
        };
    }
}
