package baize.shell;

import static com.jme3.input.KeyInput.KEY_LCONTROL;
import static com.jme3.input.KeyInput.KEY_LSHIFT;
import static com.jme3.input.KeyInput.KEY_S;
import static com.jme3.input.KeyInput.KEY_SPACE;
import static com.jme3.input.KeyInput.KEY_Y;
import static com.jme3.input.KeyInput.KEY_Z;
import static org.assertj.core.api.Assertions.assertThat;

import baize.store.UserFolder;
import baize.ui.DirectInputMapper;
import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.dummy.DummyMouseInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyDispatcherTest {
    private static final KeyBinding LOCK = KeyBinding.of("play.lock", "lock", KEY_Z);
    private static final KeyBinding BACK = KeyBinding.byPlace("play.back", "back", KEY_S);
    private static final KeyBinding FAST = KeyBinding.of("play.fast", "fast", KEY_SPACE);
    private static final KeyBinding UNDO = KeyBinding.withControl("history.undo", "undo", KEY_Z);
    private static final KeyBinding REDO =
            KeyBinding.withControl("history.redo", "redo", KEY_Y).withMacKey(new Chord(KEY_Z, true, true));

    private final List<String> done = new ArrayList<>();
    private final List<InputSet> enabled = new ArrayList<>();
    private DirectInputMapper mapper;
    private Keymap keymap;
    private KeyDispatcher keys;

    @BeforeEach
    void mapTheKeys(@TempDir Path home) {
        DummyMouseInput mouse = new DummyMouseInput();
        DummyKeyInput keyboard = new DummyKeyInput();
        mouse.initialize();
        keyboard.initialize();
        mapper = new DirectInputMapper(new InputManager(mouse, keyboard, null, null));
        Settings settings = new Settings(new UserFolder(home), warning -> {});
        keymap = new Keymap(settings, new Keyboard(Map.of(), false), List.of(LOCK, BACK, FAST, UNDO, REDO));
        keys = new KeyDispatcher(mapper, enabled, keymap);
        keys.use(keymap.withStandardKeys(), true);
        InputSet input = new InputSet(enabled);
        List.of(LOCK, BACK, UNDO, REDO).forEach(key -> input.onPress(key, () -> done.add(key.caption())));
        input.enable();
    }

    @Test
    void lemursMapperDecidesWhatAKeyDoes() {
        mapper.deactivateGroup("play");
        tap(KEY_Z);
        assertThat(done).isEmpty();
        mapper.map(UNDO.function(), KeyInput.KEY_U);
        tap(KeyInput.KEY_U);
        assertThat(done).containsExactly("undo");
    }

    @Test
    void aModifierThatComesOrGoesUnderAHeldKeyDoesNothingMore() {
        List.of(KEY_LCONTROL, KEY_LSHIFT, KEY_Z).forEach(keys::press);
        List.of(KEY_LSHIFT, KEY_LCONTROL, KEY_Z).forEach(keys::release);
        List.of(KEY_Z, KEY_LCONTROL).forEach(keys::press);
        List.of(KEY_LCONTROL, KEY_Z).forEach(keys::release);
        List.of(KEY_LCONTROL, KEY_Z).forEach(keys::press);
        List.of(KEY_LCONTROL, KEY_Z).forEach(keys::release);
        assertThat(done).containsExactly("redo", "lock", "undo");
    }

    @Test
    void aKeyWithCtrlIsAnotherKeyUnlessCtrlIsItselfBound() {
        keys.press(KEY_LCONTROL);
        tap(KEY_S);
        assertThat(done).isEmpty();
        keys.use(keymap.with(FAST, new Chord(KEY_LCONTROL, false)), true);
        keys.press(KEY_LCONTROL);
        keys.press(KEY_S);
        assertThat(List.of(FAST, BACK)).allMatch(keys::isHeld);
    }

    @Test
    void oneKeyCanBothActOnAPressAndBeHeld() {
        keys.use(keymap.with(UNDO, new Chord(KEY_SPACE, false)), true);
        keys.press(KEY_SPACE);
        assertThat(done).containsExactly("undo");
        assertThat(keys.isHeld(FAST)).isTrue();
        keys.release(KEY_SPACE);
        assertThat(keys.isHeld(FAST)).isFalse();
    }

    @Test
    void aDialogLetsGoOfHeldKeysAndTakesNewOnes() {
        keys.press(KEY_SPACE);
        keys.use(keymap, false);
        tap(KEY_Z);
        assertThat(keys.isHeld(FAST)).isFalse();
        assertThat(done).isEmpty();
    }

    @Test
    void aLaterSetTakesAKeyOverUntilItIsDisabled() {
        InputSet replay = new InputSet(enabled);
        replay.onPress(LOCK, () -> done.add("replay"));
        replay.enable();
        tap(KEY_Z);
        replay.disable();
        tap(KEY_Z);
        assertThat(done).containsExactly("replay", "lock");
    }

    private void tap(int code) {
        keys.press(code);
        keys.release(code);
    }
}
