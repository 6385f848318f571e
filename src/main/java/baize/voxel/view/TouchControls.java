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
    private final Stick stick = new Stick();
    private final RoundButton jump;
    private final RoundButton dig;
    private final RoundButton build;
    private final RoundButton menu;
    private boolean shown;

    TouchControls(Shell shell, Runnable onJump, Runnable onDig, Runnable onBuild) {
        screen = shell.screen();
        jump = new RoundButton("Jump", 92, onJump);
        dig = new RoundButton("Dig", 66, onDig);
        build = new RoundButton("Build", 66, onBuild);
        menu = new RoundButton("Menu", 66, shell::openMenu);
    }

    void show(boolean wanted) {
        if (!wanted || screen.hasDialog()) {
            // Their releases would never arrive.
            stick.released();
            List.of(jump, dig, build, menu).forEach(RoundButton::released);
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

    Stick stick() {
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
