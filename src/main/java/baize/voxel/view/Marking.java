package baize.voxel.view;

import baize.shell.Controls;
import baize.shell.Shell;
import baize.shell.ShellKeys;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.BlockBox;
import baize.voxel.world.HallPlot;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.Walker;
import baize.voxel.world.World;
import com.jme3.app.Application;
import com.jme3.math.ColorRGBA;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Marks a box of blocks by its corners, to make a model of. Its panel is there only while something is marked. */
final class Marking {
    /** In blocks, along each side. */
    static final int LONGEST_SIDE = 64;

    /** A corner is marked from farther off than a block is dug, so that a whole building can be in view. */
    private static final double REACH = 32;

    private static final float ABOVE_BLOCK_BAR = 80;
    private static final float PANEL_WIDTH = 290;

    private final Shell shell;
    private final World world;
    private final Supplier<Walker> walker;
    private final ModelDialog dialog;
    private final MarkedBox outline;
    private @Nullable BlockBox marked;
    private @Nullable BlockBox shown;
    private boolean closed;

    Marking(Application app, Shell shell, World world, SavedWorld saved, Supplier<Walker> walker) {
        this.shell = shell;
        this.world = world;
        this.walker = walker;
        dialog = new ModelDialog(shell, saved, job -> app.enqueue(job));
        outline = new MarkedBox(app, shell.scene());
        Box buttons = Box.evenRow(
                new PushButton("Cancel", this::cancel).low(),
                new PushButton("Make a model", this::makeModel).low().primary().enabledWhen(() -> closed));
        Box panel = Box.column(
                        Text.strong("")
                                .following(this::size)
                                .colour(this::colour)
                                .centred(),
                        Text.note("").following(this::advice).wrap(PANEL_WIDTH).centred())
                .addWhen(() -> !shell.controls().isPointerCaptured(), buttons)
                .gap(4)
                .width(PANEL_WIDTH)
                .panel(Theme.PANEL, 10, 7);
        shell.screen()
                .dock(
                        Box.column()
                                .addWhen(() -> marked != null && !shell.screen().hasDialog(), panel),
                        Anchor.BOTTOM,
                        0,
                        ABOVE_BLOCK_BAR);
    }

    /** Such as "7 × 5 × 6 blocks", with the height in the middle. */
    static String sizeOf(BlockBox box) {
        return box.width() + " × " + box.height() + " × " + box.depth() + " blocks";
    }

    /** Such as "1 block" or "1,200 blocks". */
    static String blocks(long count) {
        return String.format(Locale.ROOT, count == 1 ? "%d block" : "%,d blocks", count);
    }

    /** The second corner closes the box, and each one after that stretches it. */
    void markCorner() {
        BlockBox wanted = includingAim().orElse(null);
        if (wanted == null) {
            shell.screen().status("To mark a corner, aim at a block that is not part of the club house.");
        } else if (wanted.longestSide() > LONGEST_SIDE) {
            shell.screen().status("A model is at most " + LONGEST_SIDE + " blocks along each side.");
        } else {
            closed = marked != null;
            marked = wanted;
        }
    }

    void makeModel() {
        if (marked != null && closed) {
            double quarter = Math.PI / 2;
            dialog.show(marked, Math.rint(walker.get().heading() / quarter) * quarter);
        } else {
            String missing = marked == null ? "two corners" : "the opposite corner";
            shell.screen()
                    .status("First mark " + missing + ", with "
                            + shell.controls().keyName(WalkKeys.MARK) + ".");
        }
    }

    /** Returns whether anything was marked. */
    boolean cancel() {
        boolean wasMarked = marked != null;
        marked = null;
        closed = false;
        return wasMarked;
    }

    /** Call after the camera is placed. Until the box is closed, it follows the aim. */
    void update() {
        shown = marked == null || closed ? marked : includingAim().orElse(marked);
        outline.show(shown, walker.get().eye(), colour());
    }

    private Optional<BlockBox> includingAim() {
        return AimedBlock.find(world, walker.get().eye(), walker.get().gaze(), REACH)
                .filter(aimed ->
                        !HallPlot.protects(aimed.cell().x(), aimed.cell().z()))
                .map(aimed -> marked == null ? BlockBox.of(aimed.cell()) : marked.including(aimed.cell()));
    }

    private boolean isTooLarge() {
        return shown != null && shown.longestSide() > LONGEST_SIDE;
    }

    private ColorRGBA colour() {
        return isTooLarge() ? Theme.WARNING : Theme.ACCENT_HOVER;
    }

    private String size() {
        return shown == null ? "" : sizeOf(shown);
    }

    private String advice() {
        Controls controls = shell.controls();
        boolean byKey = controls.isPointerCaptured();
        String mark = byKey ? controls.keyName(WalkKeys.MARK) : "Mark";
        String advice = closed
                ? mark + " stretches the box to another block."
                : mark + " sets the opposite corner, up to " + LONGEST_SIDE + " away.";
        String finish = closed ? controls.keyName(WalkKeys.MAKE_MODEL) + " makes a model. " : "";
        return byKey ? advice + "\n" + finish + controls.keyName(ShellKeys.MENU) + " cancels." : advice;
    }
}
