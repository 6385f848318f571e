package baize.pool.view.table;

import baize.effects.Flame;
import baize.hall.view.DrawOrder;
import baize.hall.view.LightingControl;
import baize.hall.view.Meshes;
import baize.pool.physics.TableSpec;
import baize.pool.table.TableFrame;
import baize.pool.view.table.BallsNode.ShownBall;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** Keeps a flame, under its own node, on each ball that is alight. The brightest one lights the table. */
final class FlamesControl extends AbstractControl {
    private static final float STRENGTH = 1.1f;

    /** Seconds. After a stall, a flame carries on from where it was. */
    private static final float LONGEST_STEP = 0.1f;

    /** Seconds that a new flame has already burnt, so that it catches at once. */
    private static final float HEAD_START = 0.3f;

    private final Node node = new Node("Flames");
    private final Map<ShownBall, Flame> flames = new HashMap<>();
    private final AssetManager engine;
    private final LightingControl lighting;
    private final BallsNode balls;
    private final IntPredicate isBurning;
    private final float clothHeight;

    FlamesControl(
            AssetManager engine, LightingControl lighting, TableSpec table, BallsNode balls, IntPredicate isBurning) {
        this.engine = engine;
        this.lighting = lighting;
        this.balls = balls;
        this.isBurning = isBurning;
        clothHeight = (float) TableFrame.clothHeight(table);
        node.addControl(this);
    }

    /** Takes the flames and their light out of the scene for good. */
    void dispose() {
        flames.values().forEach(flame -> Meshes.dispose(flame.getMesh()));
        lighting.setFlame(Vector3f.ZERO, 0);
        node.removeFromParent();
    }

    @Override
    protected void controlUpdate(float seconds) {
        lighting.setFlame(Vector3f.ZERO, 0);
        for (ShownBall ball : balls.all()) {
            boolean alight = isBurning.test(ball.look().id()) && ball.isVisible();
            Flame flame = flames.get(ball);
            if (flame != null) {
                follow(ball, flame, alight, Math.min(seconds, LONGEST_STEP));
            } else if (alight) {
                follow(ball, ignite(ball), true, HEAD_START);
            }
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    private Flame ignite(ShownBall ball) {
        var flame = new Flame(engine, ball.radius(), clothHeight);
        DrawOrder.put(flame, DrawOrder.Layer.FLAMES);
        flames.put(ball, flame);
        node.attachChild(flame);
        return flame;
    }

    private void follow(ShownBall ball, Flame flame, boolean alight, float seconds) {
        flame.setBurning(alight);
        flame.setLocalTranslation(ball.centre());
        // The emitter is off the rest of the time, or its own control would advance it again.
        flame.setEnabled(true);
        flame.updateFromControl(Math.max(seconds, Float.MIN_NORMAL));
        flame.setEnabled(false);
        float strength = STRENGTH * flame.brightness();
        if (strength > lighting.flame().w) {
            lighting.setFlame(ball.centre().add(0, 2 * ball.radius(), 0), strength);
        }
        if (flame.isSpent()) {
            flames.remove(ball);
            flame.removeFromParent();
            Meshes.dispose(flame.getMesh());
        }
    }
}
