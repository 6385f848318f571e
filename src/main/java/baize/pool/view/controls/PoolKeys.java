package baize.pool.view.controls;

import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.OrbitControls;
import com.jme3.input.KeyInput;
import java.util.List;
import java.util.stream.Stream;

/** The keys and gestures at the table. */
public final class PoolKeys {
    public static final KeyBinding AIM_LEFT = KeyBinding.of("pool.left", "Aim left", KeyInput.KEY_LEFT);
    public static final KeyBinding AIM_RIGHT = KeyBinding.of("pool.right", "Aim right", KeyInput.KEY_RIGHT);
    public static final KeyBinding FINE = KeyBinding.of("pool.fine", "Hold for fine aim", KeyInput.KEY_LSHIFT);
    /** It has the id of the key that once locked the aim, so that it clashes with no key that a player has chosen. */
    public static final KeyBinding ELEVATE = KeyBinding.of("pool.lock", "Hold for elevation", KeyInput.KEY_Z);

    public static final KeyBinding HARDER = KeyBinding.of("pool.harder", "More power", KeyInput.KEY_UP);
    public static final KeyBinding SOFTER = KeyBinding.of("pool.softer", "Less power", KeyInput.KEY_DOWN);
    public static final KeyBinding STRIKE = KeyBinding.of("pool.strike", "Strike, or confirm", KeyInput.KEY_RETURN);
    public static final KeyBinding FAST = KeyBinding.of("pool.fast", "Stroke; fast-forward; pause", KeyInput.KEY_SPACE);
    public static final KeyBinding TIP_UP = KeyBinding.byPlace("pool.tipUp", "Tip up (follow)", KeyInput.KEY_I);
    public static final KeyBinding TIP_DOWN = KeyBinding.byPlace("pool.tipDown", "Tip down (draw)", KeyInput.KEY_K);
    public static final KeyBinding TIP_LEFT = KeyBinding.byPlace("pool.tipLeft", "Tip left", KeyInput.KEY_J);
    public static final KeyBinding TIP_RIGHT = KeyBinding.byPlace("pool.tipRight", "Tip right", KeyInput.KEY_L);
    public static final KeyBinding RAISE = KeyBinding.byPlace("pool.raise", "Raise the cue", KeyInput.KEY_O);
    public static final KeyBinding LOWER = KeyBinding.byPlace("pool.lower", "Lower the cue", KeyInput.KEY_U);
    public static final KeyBinding SPIN = KeyBinding.of("pool.centre", "Hold for spin; tap to centre", KeyInput.KEY_X);
    public static final KeyBinding NEXT_CUE =
            KeyBinding.of("pool.nextCue", "Playing, jump or break cue", KeyInput.KEY_V);
    public static final KeyBinding MOVE = KeyBinding.of("pool.move", "Move a ball with the arrows", KeyInput.KEY_M);
    public static final KeyBinding NEXT_BALL =
            KeyBinding.of("pool.nextBall", "Name, or move, another ball", KeyInput.KEY_N);
    public static final KeyBinding NEXT_POCKET =
            KeyBinding.of("pool.nextPocket", "Call another pocket", KeyInput.KEY_C);
    public static final KeyBinding DECLARE = KeyBinding.of("pool.declare", "Safety, or push-out", KeyInput.KEY_P);
    public static final KeyBinding SPOT = KeyBinding.of("pool.spot", "Spot a ball from the kitchen", KeyInput.KEY_T);
    public static final KeyBinding HINT = KeyBinding.of("pool.hint", "Hint; again to set the cue", KeyInput.KEY_H);
    public static final KeyBinding GUIDE = KeyBinding.of("pool.guide", "Guide: full, short, off", KeyInput.KEY_G);
    public static final KeyBinding REPLAY = KeyBinding.of("pool.replay", "Replay the last shot", KeyInput.KEY_R);
    public static final KeyBinding UNDO = KeyBinding.withControl("pool.undo", "Undo", KeyInput.KEY_Z);
    public static final KeyBinding CHAT = KeyBinding.of("pool.chat", "Chat, online", KeyInput.KEY_Y);
    public static final KeyBinding BURN = KeyBinding.of("pool.burn", "Set the cue ball alight", KeyInput.KEY_B);
    public static final KeyBinding TABLE_VIEW = KeyBinding.of("pool.tableView", "Table view", KeyInput.KEY_1);
    public static final KeyBinding OVERHEAD_VIEW = KeyBinding.of("pool.overheadView", "Overhead view", KeyInput.KEY_2);
    public static final KeyBinding CUE_VIEW = KeyBinding.of("pool.cueView", "Down the cue", KeyInput.KEY_3);
    public static final KeyBinding HALL_VIEW = KeyBinding.of("pool.hallView", "The hall", KeyInput.KEY_4);
    public static final KeyBinding SHOT_CAMERA =
            KeyBinding.of("pool.shotCamera", "Stay, follow or director", KeyInput.KEY_5);
    public static final KeyBinding EDITOR = KeyBinding.of("pool.editor", "Edit the hall", KeyInput.KEY_TAB);

    public static final List<KeyBinding> ALL = Stream.of(
                    List.of(AIM_LEFT, AIM_RIGHT, FINE, HARDER, SOFTER, STRIKE, FAST),
                    List.of(TIP_UP, TIP_DOWN, TIP_LEFT, TIP_RIGHT, RAISE, LOWER, SPIN, ELEVATE, NEXT_CUE),
                    List.of(MOVE, NEXT_BALL, NEXT_POCKET, DECLARE, SPOT, HINT, GUIDE, REPLAY, UNDO, CHAT, BURN),
                    List.of(TABLE_VIEW, OVERHEAD_VIEW, CUE_VIEW, HALL_VIEW, SHOT_CAMERA),
                    OrbitControls.KEYS,
                    List.of(EDITOR))
            .flatMap(List::stream)
            .toList();

    public static final List<Mode.Gesture> GESTURES = Stream.concat(
                    Stream.of(
                            new Mode.Gesture("Drag on cloth", "Aim"),
                            new Mode.Gesture("Drag the cue", "Draw back, and strike"),
                            new Mode.Gesture("Click a ball", "Call it; so too a pocket"),
                            new Mode.Gesture("Drag cue ball", "Place it, with ball in hand")),
                    OrbitControls.GESTURES.stream())
            .toList();

    private PoolKeys() {}
}
