package baize.pool.view;

import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.OrbitControls;
import com.jme3.input.KeyInput;
import java.util.List;
import java.util.stream.Stream;

/** The keys and gestures at the table. */
final class PoolKeys {
    static final KeyBinding AIM_LEFT = KeyBinding.of("pool.left", "Aim left", KeyInput.KEY_LEFT);
    static final KeyBinding AIM_RIGHT = KeyBinding.of("pool.right", "Aim right", KeyInput.KEY_RIGHT);
    static final KeyBinding FINE = KeyBinding.of("pool.fine", "Hold for fine aim", KeyInput.KEY_LSHIFT);
    static final KeyBinding LOCK = KeyBinding.of("pool.lock", "Lock the aim", KeyInput.KEY_Z);
    static final KeyBinding HARDER = KeyBinding.of("pool.harder", "More power", KeyInput.KEY_UP);
    static final KeyBinding SOFTER = KeyBinding.of("pool.softer", "Less power", KeyInput.KEY_DOWN);
    static final KeyBinding STRIKE = KeyBinding.of("pool.strike", "Strike, or confirm", KeyInput.KEY_RETURN);
    static final KeyBinding FAST = KeyBinding.of("pool.fast", "Fast-forward; pause a replay", KeyInput.KEY_SPACE);
    static final KeyBinding TIP_UP = KeyBinding.byPlace("pool.tipUp", "Tip up (follow)", KeyInput.KEY_I);
    static final KeyBinding TIP_DOWN = KeyBinding.byPlace("pool.tipDown", "Tip down (draw)", KeyInput.KEY_K);
    static final KeyBinding TIP_LEFT = KeyBinding.byPlace("pool.tipLeft", "Tip left", KeyInput.KEY_J);
    static final KeyBinding TIP_RIGHT = KeyBinding.byPlace("pool.tipRight", "Tip right", KeyInput.KEY_L);
    static final KeyBinding RAISE = KeyBinding.byPlace("pool.raise", "Raise the cue", KeyInput.KEY_O);
    static final KeyBinding LOWER = KeyBinding.byPlace("pool.lower", "Lower the cue", KeyInput.KEY_U);
    static final KeyBinding CENTRE_TIP = KeyBinding.of("pool.centre", "Level cue, centre hit", KeyInput.KEY_X);
    static final KeyBinding MOVE = KeyBinding.of("pool.move", "Move a ball with the arrows", KeyInput.KEY_M);
    static final KeyBinding NEXT_BALL = KeyBinding.of("pool.nextBall", "Call, or move, another ball", KeyInput.KEY_N);
    static final KeyBinding NEXT_POCKET = KeyBinding.of("pool.nextPocket", "Call another pocket", KeyInput.KEY_C);
    static final KeyBinding DECLARE = KeyBinding.of("pool.declare", "Safety, or push-out", KeyInput.KEY_P);
    static final KeyBinding SPOT = KeyBinding.of("pool.spot", "Spot a ball from the kitchen", KeyInput.KEY_T);
    static final KeyBinding HINT = KeyBinding.of("pool.hint", "Hint; again to set the cue", KeyInput.KEY_H);
    static final KeyBinding GUIDE = KeyBinding.of("pool.guide", "Guide: full, short, off", KeyInput.KEY_G);
    static final KeyBinding REPLAY = KeyBinding.of("pool.replay", "Replay the last shot", KeyInput.KEY_R);
    static final KeyBinding UNDO = KeyBinding.withControl("pool.undo", "Undo", KeyInput.KEY_Z);
    static final KeyBinding BURN = KeyBinding.of("pool.burn", "Set the cue ball alight", KeyInput.KEY_B);
    static final KeyBinding TABLE_VIEW = KeyBinding.of("pool.tableView", "Table view", KeyInput.KEY_1);
    static final KeyBinding OVERHEAD_VIEW = KeyBinding.of("pool.overheadView", "Overhead view", KeyInput.KEY_2);
    static final KeyBinding CUE_VIEW = KeyBinding.of("pool.cueView", "Down the cue", KeyInput.KEY_3);
    static final KeyBinding HALL_VIEW = KeyBinding.of("pool.hallView", "The hall", KeyInput.KEY_4);
    static final KeyBinding EDITOR = KeyBinding.of("pool.editor", "Edit the hall", KeyInput.KEY_TAB);

    static final List<KeyBinding> ALL = Stream.of(
                    List.of(AIM_LEFT, AIM_RIGHT, FINE, LOCK, HARDER, SOFTER, STRIKE, FAST),
                    List.of(TIP_UP, TIP_DOWN, TIP_LEFT, TIP_RIGHT, RAISE, LOWER, CENTRE_TIP),
                    List.of(MOVE, NEXT_BALL, NEXT_POCKET, DECLARE, SPOT, HINT, GUIDE, REPLAY, UNDO, BURN),
                    List.of(TABLE_VIEW, OVERHEAD_VIEW, CUE_VIEW, HALL_VIEW),
                    OrbitControls.KEYS,
                    List.of(EDITOR))
            .flatMap(List::stream)
            .toList();

    static final List<Mode.Gesture> GESTURES = Stream.concat(
                    Stream.of(
                            new Mode.Gesture("Move", "Aim"),
                            new Mode.Gesture("Left drag", "Draw back; release to strike"),
                            new Mode.Gesture("Drag cue ball", "Place it, with ball in hand")),
                    OrbitControls.GESTURES.stream())
            .toList();

    private PoolKeys() {}
}
