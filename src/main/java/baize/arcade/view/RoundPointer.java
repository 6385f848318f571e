package baize.arcade.view;

import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.shell.PointerListener;
import baize.ui.Screen;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;

/** Hands the pointer to a round's world, and keeps for the camera and the bird what no body wants. */
final class RoundPointer implements PointerListener {
    private final Screen screen;
    private final Round round;
    private final FollowCamera camera;
    private final SlingInput sling;
    private boolean panning;

    RoundPointer(Screen screen, Round round, FollowCamera camera, SlingInput sling) {
        this.screen = screen;
        this.round = round;
        this.camera = camera;
        this.sling = sling;
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        if (button != MouseInput.BUTTON_LEFT) {
            sling.cancel();
            panning = true;
        } else if (!round.world().press(toWorld(pixel))) {
            panning = !round.canUseAbility();
            round.useAbility();
        }
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        round.world().drag(toWorld(pixel));
        if (panning && round.phase() == Round.Phase.AIMING) {
            camera.dragBy(movement.x / screen.scale());
        }
    }

    @Override
    public void released(int button, Vector2f pixel) {
        panning = false;
        if (button == MouseInput.BUTTON_LEFT) {
            round.world().release(toWorld(pixel));
        }
    }

    @Override
    public void wheeled(float notches) {
        camera.zoomBy(notches);
    }

    @Override
    public void interrupted() {
        panning = false;
        sling.cancel();
    }

    private Vec toWorld(Vector2f pixel) {
        return camera.toWorld(new Vec(pixel.x, pixel.y).times(1 / screen.scale()));
    }
}
