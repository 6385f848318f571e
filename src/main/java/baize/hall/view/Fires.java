package baize.hall.view;

import baize.effects.Flame;
import baize.hall.TableFrame;
import baize.pool.physics.TableSpec;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The flames of whichever balls are alight. The brightest one lights the table. */
final class Fires {
    private static final float STRENGTH = 1.1f;

    /** Seconds. After a stall, a flame carries on from where it was. */
    private static final float LONGEST_STEP = 0.1f;

    /** Seconds that a new flame has already burnt, so that it catches at once. */
    private static final float HEAD_START = 0.3f;

    private final Node node = new Node("Flames");
    private final BitSet burning = new BitSet();
    private final Map<Integer, Flame> flames = new HashMap<>();

    void setBurning(int ball, boolean alight) {
        burning.set(ball, alight);
    }

    boolean isBurning(int ball) {
        return burning.get(ball);
    }

    /** Call once the balls have their places for the frame, so that no flame lags behind its ball. */
    void follow(Equipment equipment, TableSpec table, Lighting lighting, AssetManager engine, float seconds) {
        float ballRadius = (float) table.ballRadius();
        lighting.setFlame(Vector3f.ZERO, 0);
        float brightest = 0;
        for (int id = 0; id < Equipment.BALLS; id++) {
            Spatial ball = equipment.ball(id);
            boolean alight = burning.get(id) && Equipment.isShown(ball);
            Flame flame = flames.get(id);
            if (flame == null && !alight) {
                continue;
            }
            float step = Math.min(seconds, LONGEST_STEP);
            if (flame == null) {
                flame = new Flame(engine, ballRadius, (float) TableFrame.clothHeight(table));
                DrawOrder.put(flame, DrawOrder.Layer.FLAMES);
                flames.put(id, flame);
                node.attachChild(flame);
                step = HEAD_START;
            }
            flame.setBurning(alight);
            flame.setLocalTranslation(ball.getLocalTranslation());
            advance(flame, step);
            if (flame.brightness() > brightest) {
                brightest = flame.brightness();
                lighting.setFlame(ball.getWorldTranslation().add(0, 2 * ballRadius, 0), STRENGTH * brightest);
            }
            if (flame.isSpent()) {
                flames.remove(id);
                flame.removeFromParent();
                Meshes.dispose(flame.getMesh());
            }
        }
    }

    Node node() {
        return node;
    }

    void dispose() {
        flames.values().forEach(flame -> Meshes.dispose(flame.getMesh()));
        flames.clear();
        node.detachAllChildren();
    }

    /** The emitter is off the rest of the time, or its own control would advance it again. */
    private static void advance(Flame flame, float seconds) {
        flame.setEnabled(true);
        flame.updateFromControl(Math.max(seconds, Float.MIN_NORMAL));
        flame.setEnabled(false);
    }
}
