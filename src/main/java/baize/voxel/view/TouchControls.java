package baize.voxel.view;

import baize.shell.KeyBinding;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Theme;
import baize.voxel.world.BuildHistory;
import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The stick and buttons for a finger or a pointer. The rest of the window is the look area. */
final class TouchControls {
    static final ColorRGBA BACKING = Theme.PANEL.clone().setAlpha(0.62f);

    /** Above the block bar, which reaches the corners of a narrow window. */
    private static final float RISE = 76;

    private static final float TOOLS_WIDTH = 62;

    private final Screen screen;
    private final BooleanSupplier flying;
    private final TouchStick stick = new TouchStick();
    private final TouchButton jump;
    private final TouchButton sneak;
    private final TouchButton dig;
    private final TouchButton build;
    private final Box toolbox;
    private boolean shown;
    private boolean buildingShown;

    /** One pointer cannot hold a button and the stick together, so a press turns sneaking on, and the next off. */
    private boolean sneakLatched;

    /** {@code press} does what a key does. */
    TouchControls(Shell shell, BuildHistory history, BooleanSupplier flying, Consumer<KeyBinding> press) {
        screen = shell.screen();
        this.flying = flying;
        jump = new TouchButton(
                () -> flying.getAsBoolean() ? "Up" : "Jump", 92, () -> press.accept(WalkKeys.JUMP), () -> false);
        sneak = new TouchButton(
                () -> flying.getAsBoolean() ? "Down" : "Sneak",
                66,
                () -> sneakLatched = !sneakLatched && !flying.getAsBoolean(),
                () -> sneakLatched);
        dig = new TouchButton("Dig", 66, () -> press.accept(WalkKeys.DIG));
        build = new TouchButton("Build", 66, () -> press.accept(WalkKeys.BUILD));
        BiFunction<String, KeyBinding, PushButton> tool =
                (caption, key) -> new PushButton(caption, () -> press.accept(key));
        toolbox = Box.column(new PushButton("Menu", shell::openMenu))
                .addWhen(() -> buildingShown, tool.apply("Fly", WalkKeys.FLY).selectedWhen(flying))
                .addWhen(() -> buildingShown, tool.apply("Mark", WalkKeys.MARK))
                .addWhen(
                        () -> buildingShown
                                && history.toUndo().or(history::toRedo).isPresent(),
                        tool.apply("Undo", WalkKeys.UNDO)
                                .enabledWhen(() -> history.toUndo().isPresent()))
                .addWhen(() -> buildingShown && history.toRedo().isPresent(), tool.apply("Redo", WalkKeys.REDO))
                .gap(4)
                .width(TOOLS_WIDTH)
                .panel(Theme.PANEL, 5, 5);
    }

    void show(boolean wanted, boolean outdoors) {
        sneakLatched &= wanted && !flying.getAsBoolean();
        if (!wanted || screen.hasDialog()) {
            // Their releases would never arrive.
            stick.released();
            List.of(jump, sneak, dig, build).forEach(TouchButton::released);
        }
        if (wanted && !shown) {
            screen.dock(stick, Anchor.BOTTOM_LEFT, 20, RISE);
            screen.dock(jump, Anchor.BOTTOM_RIGHT, -16, RISE);
            screen.dock(sneak, Anchor.BOTTOM_RIGHT, -122, RISE);
            screen.dock(toolbox, Anchor.TOP_LEFT);
        } else if (shown && !wanted) {
            List.of(stick, jump, sneak, toolbox).forEach(screen::undock);
        }
        shown = wanted;
        showBuilding(wanted && outdoors);
    }

    private void showBuilding(boolean wanted) {
        if (wanted && !buildingShown) {
            screen.dock(dig, Anchor.BOTTOM_RIGHT, -100, RISE + 80);
            screen.dock(build, Anchor.BOTTOM_RIGHT, -22, RISE + 106);
        } else if (buildingShown && !wanted) {
            List.of(dig, build).forEach(TouchButton::released);
            List.of(dig, build).forEach(screen::undock);
        }
        buildingShown = wanted;
    }

    TouchStick stick() {
        return stick;
    }

    boolean isJumping() {
        return jump.isHeld();
    }

    boolean isSneaking() {
        return sneakLatched || sneak.isHeld();
    }

    boolean isDigging() {
        return dig.isHeld();
    }

    boolean isBuilding() {
        return build.isHeld();
    }
}
