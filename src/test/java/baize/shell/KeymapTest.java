package baize.shell;

import static com.jme3.input.KeyInput.KEY_BACK;
import static com.jme3.input.KeyInput.KEY_DELETE;
import static com.jme3.input.KeyInput.KEY_H;
import static com.jme3.input.KeyInput.KEY_W;
import static com.jme3.input.KeyInput.KEY_Y;
import static com.jme3.input.KeyInput.KEY_Z;
import static org.assertj.core.api.Assertions.assertThat;

import baize.store.UserFolder;
import com.jme3.input.KeyInput;
import com.simsilica.lemur.input.FunctionId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeymapTest {
    // What each layout types on the main block, row by row.
    private static final String US = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
    private static final String GERMAN = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-";
    private static final String FRENCH = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!";
    private static final String RUSSIAN = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";
    private static final String DVORAK = "1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz";

    private static final KeyBinding FORWARD = KeyBinding.byPlace("test.forward", "Forward", KEY_W);
    private static final KeyBinding LOCK = KeyBinding.of("test.lock", "Lock", KEY_Z);
    private static final KeyBinding FIRST = KeyBinding.of("test.first", "First", KeyInput.KEY_1);
    private static final KeyBinding UNDO = KeyBinding.withControl("test.undo", "Undo", KEY_Z);
    private static final KeyBinding REDO =
            KeyBinding.withControl("test.redo", "Redo", KEY_Y).withMacKey(new Chord(KEY_Z, true, true));
    private static final KeyBinding DELETE =
            KeyBinding.of("test.delete", "Delete", KEY_DELETE).withMacKey(new Chord(KEY_BACK, false));
    private static final List<KeyBinding> KEYS = List.of(FORWARD, LOCK, FIRST, UNDO, REDO, DELETE, ShellKeys.HELP);

    @TempDir
    Path home;

    private Settings settings;

    @BeforeEach
    void openSettings() {
        settings = new Settings(new UserFolder(home), warning -> {});
    }

    @Test
    void shortcutsFollowTheLetterAndMovementThePlace() {
        assertThat(keymap(GERMAN).keys(UNDO)).containsExactly(new Chord(KEY_Y, true));
        assertThat(keymap(FRENCH).keys(UNDO)).containsExactly(new Chord(KEY_W, true));
        assertThat(keymap(RUSSIAN).keys(UNDO)).containsExactly(new Chord(KEY_Z, true));
        for (String layout : List.of(US, GERMAN, FRENCH, RUSSIAN, DVORAK)) {
            assertThat(keymap(layout).keys(FORWARD)).containsExactly(new Chord(KEY_W, false));
        }
    }

    @Test
    void keysAreNamedAsTheyAreLabelled() {
        assertThat(labels(keymap(GERMAN))).isEqualTo("W Z 1 Ctrl+Z Ctrl+Y Delete F1");
        assertThat(labels(keymap(FRENCH))).isEqualTo("Z W 1 Ctrl+Z Ctrl+Y Delete F1");
        assertThat(labels(keymap(RUSSIAN))).isEqualTo("W/Ц Z/Я 1 Ctrl+Z/Я Ctrl+Y/Н Delete F1");
        assertThat(keymap(GERMAN)
                        .with(LOCK, new Chord(KeyInput.KEY_MINUS, false))
                        .label(LOCK))
                .isEqualTo("ß");
    }

    @Test
    void aMacIsToldOfKeysThatItHas() {
        Keymap mac = new Keymap(settings, keyboard(US, true), KEYS);
        assertThat(labels(mac)).isEqualTo("W Z 1 Cmd+Z Cmd+Shift+Z Delete Cmd+K");
        assertThat(mac.keys(DELETE)).containsExactly(new Chord(KEY_BACK, false), new Chord(KEY_DELETE, false));
        assertThat(mac.with(LOCK, new Chord(KEY_BACK, false)).label(DELETE)).isEqualTo("Fn+Delete");
    }

    @ParameterizedTest
    @ValueSource(strings = {US, GERMAN, FRENCH, RUSSIAN, DVORAK})
    void noLayoutMakesStandardKeysClashEvenWithEveryLetterInUse(String layout) {
        List<KeyBinding> letters = "WASDQEIJKLOUZXMNCPTHGRBFYV"
                .chars()
                .mapToObj(Character::toString)
                .map(letter -> new KeyBinding(
                        new FunctionId(layout, letter),
                        Chord.parse(letter).orElseThrow(),
                        !"WASDQEIJKLOU".contains(letter),
                        null))
                .toList();
        Keymap keymap = new Keymap(settings, keyboard(layout, false), letters);
        assertThat(letters.stream().map(keymap::label)).doesNotHaveDuplicates();
    }

    @Test
    void aKeyChosenInVersionOneKeepsItsPlaceAndIsNotTakenByALetter() throws IOException {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 1, "settings": {"key.test.forward": "Y", "key.test.redo": "ctrl+w"}}""");
        openSettings();
        Keymap german = keymap(GERMAN);
        assertThat(german.on(new Chord(KEY_Y, false))).containsExactly(FORWARD);
        assertThat(german.on(new Chord(KEY_Z, false))).containsExactly(LOCK);
        assertThat(keymap(FRENCH).on(new Chord(KEY_W, true))).containsExactly(REDO);
    }

    @Test
    void theStandardKeysThatVersionOneStoredOnRestoringAreStillTheStandardKeys() {
        String standard = labels(keymap(GERMAN));
        KEYS.forEach(key -> settings.set(key.setting(), key.standard().stored()));
        assertThat(labels(keymap(GERMAN))).isEqualTo(standard).contains("Ctrl+Z Ctrl+Y");
    }

    @ParameterizedTest
    @ValueSource(strings = {US, GERMAN, FRENCH, RUSSIAN, DVORAK})
    void whicheverKeyIsPressedToRebindIsTheKeyFromThenOn(String layout) {
        for (KeyBinding binding : KEYS) {
            for (int place : Keyboard.MAIN_BLOCK) {
                Chord pressed = new Chord(place, binding.standard().control());
                assertThat(keymap(layout)
                                .withStandardKeys()
                                .with(binding, pressed)
                                .keys(binding))
                        .startsWith(pressed);
            }
        }
    }

    @Test
    void theStandardKeysAreNeverStored() throws IOException {
        keymap(GERMAN).with(LOCK, new Chord(KEY_H, false)).with(UNDO, new Chord(KEY_Z, true));
        settings.save();
        assertThat(home.resolve("settings.json")).content().contains("key.test.lock", "key.test.undo");
        keymap(GERMAN).withStandardKeys().with(UNDO, new Chord(KEY_Y, true));
        settings.save();
        assertThat(home.resolve("settings.json")).content().doesNotContain("key.");
    }

    private Keymap keymap(String layout) {
        return new Keymap(settings, keyboard(layout, false), KEYS);
    }

    private static Keyboard keyboard(String layout, boolean mac) {
        return Keyboard.read(place -> String.valueOf(layout.charAt(Keyboard.MAIN_BLOCK.indexOf(place))), mac);
    }

    private static String labels(Keymap keymap) {
        return KEYS.stream().map(keymap::label).collect(Collectors.joining(" "));
    }
}
