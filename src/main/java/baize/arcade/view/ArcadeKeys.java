package baize.arcade.view;

import baize.shell.KeyBinding;
import com.jme3.input.KeyInput;
import java.util.List;

/** The arcade's keys. */
final class ArcadeKeys {
    static final KeyBinding ACT = KeyBinding.of("arcade.act", "Draw, shoot, ability, go on", KeyInput.KEY_SPACE);
    static final KeyBinding HIGHER = KeyBinding.of("arcade.higher", "Aim higher", KeyInput.KEY_UP);
    static final KeyBinding LOWER = KeyBinding.of("arcade.lower", "Aim lower", KeyInput.KEY_DOWN);
    static final KeyBinding HARDER = KeyBinding.of("arcade.harder", "Pull further", KeyInput.KEY_LEFT);
    static final KeyBinding SOFTER = KeyBinding.of("arcade.softer", "Pull less", KeyInput.KEY_RIGHT);
    static final KeyBinding SLOW = KeyBinding.of("arcade.slow", "Slow motion", KeyInput.KEY_S);
    static final KeyBinding RETRY = KeyBinding.of("arcade.retry", "Start the level again", KeyInput.KEY_R);
    static final KeyBinding LEVELS = KeyBinding.of("arcade.levels", "All levels", KeyInput.KEY_L);
    static final List<KeyBinding> ALL = List.of(ACT, HIGHER, LOWER, HARDER, SOFTER, SLOW, RETRY, LEVELS);

    private ArcadeKeys() {}
}
