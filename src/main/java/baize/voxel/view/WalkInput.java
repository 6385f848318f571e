package baize.voxel.view;

import baize.shell.Controls;
import baize.shell.InputSet;
import baize.shell.KeyBinding;
import baize.shell.PointerListener;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.voxel.world.Block;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.WalkIntent;
import baize.voxel.world.Walker;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Turns keys, the pointer and the on-screen controls into looking, striding, digging and building.
 *
 * <p>With mouse look the pointer is hidden and its buttons dig and build. Without it, the controls are on screen and a
 * drag on the scene looks around. A new player starts without, since a finger could not get the pointer back, and gets
 * mouse look on first walking by key.
 */
final class WalkInput implements PointerListener {
    private static final Setting<Boolean> MOUSE_LOOK = Setting.flag("walk.mouseLook", false);
    private static final double RADIANS_PER_PIXEL = 0.0025;
    private static final double DRAG_RADIANS_PER_UNIT = 0.004;
    private static final double KEY_RADIANS_PER_SECOND = 1.8;

    private final Shell shell;
    private final Controls controls;
    private final Settings settings;
    private final Supplier<Walker> walker;
    private final BuildingTools tools;
    private final PlayPrompt prompt;
    private final RepeatingAction digging;
    private final RepeatingAction building;
    private final RepeatingAction undoing;
    private final RepeatingAction redoing;
    private final TouchControls touch;
    private boolean jumpTapped;
    private boolean movedSinceCapture;
    private float notchesLeft;

    WalkInput(
            Shell shell,
            InputSet keys,
            Supplier<Walker> walker,
            BuildingTools tools,
            Marking marking,
            PlayPrompt prompt) {
        this.shell = shell;
        this.walker = walker;
        this.tools = tools;
        this.prompt = prompt;
        controls = shell.controls();
        settings = shell.profile().settings();
        digging = new RepeatingAction(tools::dig);
        building = new RepeatingAction(tools::build);
        undoing = new RepeatingAction(tools::undo);
        redoing = new RepeatingAction(tools::redo);
        Map<KeyBinding, Runnable> actions = Map.of(
                WalkKeys.JUMP, () -> jumpTapped = true,
                WalkKeys.FLY, this::switchFlight,
                WalkKeys.DIG, () -> use(digging),
                WalkKeys.BUILD, () -> use(building),
                WalkKeys.UNDO, undoing::press,
                WalkKeys.REDO, redoing::press,
                WalkKeys.MARK, marking::markCorner,
                WalkKeys.MAKE_MODEL, marking::makeModel,
                WalkKeys.PICK, tools::takeTarget,
                WalkKeys.SWITCH, this::switchControls);
        actions.forEach(keys::onPress);
        touch = new TouchControls(
                shell,
                tools.history(),
                () -> walker.get().isFlying(),
                key -> Objects.requireNonNull(actions.get(key)).run());
        keys.listen(this);
        for (KeyBinding key : List.of(WalkKeys.FORWARD, WalkKeys.BACK, WalkKeys.LEFT, WalkKeys.RIGHT)) {
            keys.onPress(
                    key,
                    () -> settings.set(MOUSE_LOOK, settings.find(MOUSE_LOOK).orElse(true)));
        }
        for (int slot = 0; slot < BuildingTools.BLOCKS.size(); slot++) {
            Block block = BuildingTools.BLOCKS.get(slot);
            keys.onPress(WalkKeys.SLOTS.get(slot), () -> tools.take(block));
        }
    }

    boolean hasMouseLook() {
        return settings.get(MOUSE_LOOK);
    }

    void switchControls() {
        settings.set(MOUSE_LOOK, !hasMouseLook());
    }

    /** Does a frame's looking, digging and building, and returns what is asked of the legs. */
    WalkIntent poll(float tpf) {
        boolean attended = !shell.profile().unattended();
        controls.capturePointer(attended && hasMouseLook());
        touch.show(attended && !hasMouseLook(), isOutdoors());
        movedSinceCapture &= controls.isPointerCaptured();
        if (!isOutdoors()) {
            // The floor plan has no heights, so furniture would stop a flight far above it.
            walker.get().setFlying(false);
        }

        double turn = KEY_RADIANS_PER_SECOND * tpf;
        walker.get()
                .turn(
                        turn * controls.axis(WalkKeys.LOOK_LEFT, WalkKeys.LOOK_RIGHT),
                        turn * controls.axis(WalkKeys.LOOK_DOWN, WalkKeys.LOOK_UP));
        digging.update(tpf, isHeld(WalkKeys.DIG, MouseInput.BUTTON_LEFT) || touch.isDigging());
        building.update(tpf, isHeld(WalkKeys.BUILD, MouseInput.BUTTON_RIGHT) || touch.isBuilding());

        undoing.update(tpf, controls.isHeld(WalkKeys.UNDO));
        redoing.update(tpf, controls.isHeld(WalkKeys.REDO));
        Vector2f tilt = touch.stick().tilt();
        var stride = new WalkIntent(
                controls.axis(WalkKeys.BACK, WalkKeys.FORWARD) + tilt.y,
                controls.axis(WalkKeys.LEFT, WalkKeys.RIGHT) + tilt.x,
                controls.isHeld(WalkKeys.SPRINT) || touch.stick().isPastRim(),
                jumpTapped || controls.isHeld(WalkKeys.JUMP) || touch.isJumping(),
                tilt.lengthSquared() > 0,
                controls.isHeld(WalkKeys.SNEAK) || touch.isSneaking());
        jumpTapped = false;
        return stride;
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button == MouseInput.BUTTON_MIDDLE) {
            tools.takeTarget();
        } else if (controls.isPointerCaptured() && button == MouseInput.BUTTON_LEFT) {
            use(digging);
        } else if (controls.isPointerCaptured() && button == MouseInput.BUTTON_RIGHT) {
            use(building);
        }
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        Vector2f turn = settings.turning(movement);
        if (controls.isPointerCaptured()) {
            // The first movement includes the jump that hiding the pointer made.
            if (movedSinceCapture) {
                walker.get().turn(turn.x * RADIANS_PER_PIXEL, turn.y * RADIANS_PER_PIXEL);
            }
            movedSinceCapture = true;
        } else if (controls.isDragging(MouseInput.BUTTON_LEFT) || controls.isDragging(MouseInput.BUTTON_RIGHT)) {
            double radiansPerPixel = DRAG_RADIANS_PER_UNIT / shell.screen().scale();
            walker.get().turn(turn.x * radiansPerPixel, turn.y * radiansPerPixel);
        }
    }

    @Override
    public void wheeled(float notches) {
        // A touchpad sends fractions of a notch.
        notchesLeft += notches;
        tools.takeNext(-(int) notchesLeft);
        notchesLeft %= 1;
    }

    private void switchFlight() {
        if (!isOutdoors()) {
            shell.screen().status("There is no room to fly indoors.");
            return;
        }
        Walker body = walker.get();
        body.setFlying(!body.isFlying());
        if (hasMouseLook()) {
            shell.screen()
                    .status(
                            body.isFlying()
                                    ? "Flying: " + controls.keyName(WalkKeys.JUMP) + " rises, "
                                            + controls.keyName(WalkKeys.SNEAK) + " sinks"
                                    : "Walking");
        }
    }

    /** Indoors there is nothing to dig or build, and the same buttons start a game. */
    private void use(RepeatingAction tool) {
        if (isOutdoors()) {
            tool.press();
        } else {
            prompt.accept();
        }
    }

    private boolean isOutdoors() {
        return !ClubHouse.isIndoors(walker.get().feet());
    }

    private boolean isHeld(KeyBinding key, int button) {
        return isOutdoors() && (controls.isHeld(key) || (controls.isPointerCaptured() && controls.isDragging(button)));
    }
}
