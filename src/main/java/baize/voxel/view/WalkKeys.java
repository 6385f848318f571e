package baize.voxel.view;

import baize.shell.Chord;
import baize.shell.KeyBinding;
import baize.ui.Text;
import com.jme3.input.KeyInput;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of the landscape. */
final class WalkKeys {
    static final KeyBinding FORWARD = KeyBinding.byPlace("walk.forward", "Walk forward", KeyInput.KEY_W);
    static final KeyBinding BACK = KeyBinding.byPlace("walk.back", "Walk back", KeyInput.KEY_S);
    static final KeyBinding LEFT = KeyBinding.byPlace("walk.left", "Step left", KeyInput.KEY_A);
    static final KeyBinding RIGHT = KeyBinding.byPlace("walk.right", "Step right", KeyInput.KEY_D);
    static final KeyBinding SPRINT = KeyBinding.of("walk.sprint", "Sprint (hold)", KeyInput.KEY_LSHIFT);
    static final KeyBinding JUMP = KeyBinding.of("walk.jump", "Jump, or fly up", KeyInput.KEY_SPACE);
    static final KeyBinding SNEAK = KeyBinding.byPlace("walk.sneak", "Sneak (hold), or fly down", KeyInput.KEY_C);
    static final KeyBinding FLY = KeyBinding.byPlace("walk.fly", "Flight on or off", KeyInput.KEY_V);
    static final KeyBinding UNDO = KeyBinding.withControl("walk.undo", "Undo", KeyInput.KEY_Z);
    static final KeyBinding REDO = KeyBinding.withControl("walk.redo", "Redo", KeyInput.KEY_Y)
            .withMacKey(new Chord(KeyInput.KEY_Z, true, true));
    static final KeyBinding MARK = KeyBinding.of("walk.mark", "Mark a corner of a model", KeyInput.KEY_M);
    static final KeyBinding MAKE_MODEL = KeyBinding.of("walk.makeModel", "Make the marked model", KeyInput.KEY_RETURN);
    static final KeyBinding DIG = KeyBinding.byPlace("walk.dig", "Dig", KeyInput.KEY_Q);
    static final KeyBinding BUILD = KeyBinding.byPlace("walk.build", "Build; indoors, play", KeyInput.KEY_E);
    static final KeyBinding PICK = KeyBinding.byPlace("walk.pick", "Hold the block in sight", KeyInput.KEY_F);
    static final KeyBinding LOOK_LEFT = KeyBinding.of("walk.lookLeft", "Look left", KeyInput.KEY_LEFT);
    static final KeyBinding LOOK_RIGHT = KeyBinding.of("walk.lookRight", "Look right", KeyInput.KEY_RIGHT);
    static final KeyBinding LOOK_UP = KeyBinding.of("walk.lookUp", "Look up", KeyInput.KEY_UP);
    static final KeyBinding LOOK_DOWN = KeyBinding.of("walk.lookDown", "Look down", KeyInput.KEY_DOWN);
    static final KeyBinding SWITCH = KeyBinding.of("walk.switch", "Mouse look on or off", KeyInput.KEY_TAB);

    /** One for each slot of the block bar. */
    static final List<KeyBinding> SLOTS = IntStream.range(0, BuildingTools.BLOCKS.size())
            .mapToObj(slot -> KeyBinding.of(
                    "walk.block" + (slot + 1),
                    "Hold " + Text.caption(BuildingTools.BLOCKS.get(slot)).toLowerCase(Locale.ROOT),
                    KeyInput.KEY_1 + slot))
            .toList();

    static final List<KeyBinding> ALL = Stream.concat(
                    Stream.of(
                            FORWARD,
                            BACK,
                            LEFT,
                            RIGHT,
                            SPRINT,
                            JUMP,
                            SNEAK,
                            FLY,
                            DIG,
                            BUILD,
                            UNDO,
                            REDO,
                            MARK,
                            MAKE_MODEL,
                            LOOK_LEFT,
                            LOOK_RIGHT,
                            LOOK_UP,
                            LOOK_DOWN,
                            SWITCH,
                            PICK),
                    SLOTS.stream())
            .toList();

    private WalkKeys() {}
}
