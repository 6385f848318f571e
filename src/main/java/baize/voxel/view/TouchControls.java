package baize.voxel.view;

import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Screen;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.List;

/** The stick and buttons for a finger or a pointer. The rest of the window is the look area. */
final class TouchControls {
    static final ColorRGBA BACKING = Theme.PANEL.clone().setAlpha(0.62f);

    /** Above the block bar, which reaches the corners of a narrow window. */
    private static final float RISE = 76;

    private final Screen screen;
    private final TouchStick stick = new TouchStick();
    private final TouchButton jump;
    private final TouchButton dig;
    private final TouchButton build;
    private final TouchButton menu;
    private boolean shown;

    TouchControls(Shell shell, Runnable onJump, Runnable onDig, Runnable onBuild) {
        screen = shell.screen();
        jump = new TouchButton("Jump", 92, onJump);
        dig = new TouchButton("Dig", 66, onDig);
        build = new TouchButton("Build", 66, onBuild);
        menu = new TouchButton("Menu", 66, shell::openMenu);
    }

    void show(boolean wanted) {
        if (!wanted || screen.hasDialog()) {
            // Their releases would never arrive.
            stick.released();
            List.of(jump, dig, build, menu).forEach(TouchButton::released);
        }
        if (wanted && !shown) {
            screen.dock(stick, Anchor.BOTTOM_LEFT, 20, RISE);
            screen.dock(jump, Anchor.BOTTOM_RIGHT, -16, RISE);
            screen.dock(dig, Anchor.BOTTOM_RIGHT, -120, RISE + 22);
            screen.dock(build, Anchor.BOTTOM_RIGHT, -50, RISE + 102);
            screen.dock(menu, Anchor.TOP_LEFT);
        } else if (shown && !wanted) {
            List.of(stick, jump, dig, build, menu).forEach(screen::undock);
        }
        shown = wanted;
    }

    TouchStick stick() {
        return stick;
    }

    boolean isJumping() {
        return jump.isHeld();
    }

    boolean isDigging() {
        return dig.isHeld();
    }

    boolean isBuilding() {
        return build.isHeld();
    }
}
