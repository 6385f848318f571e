package baize.pool.view.table;

import baize.effects.ProjectedShadows;
import baize.effects.ProjectedShadows.Receiver;
import baize.effects.ShadowProjection;
import baize.hall.view.DrawOrder;
import baize.hall.view.LightingControl;
import baize.hall.view.Meshes;
import baize.hall.view.ShaderLight;
import baize.hall.view.Vectors;
import baize.pool.physics.Pocket;
import baize.pool.physics.TableSpec;
import baize.pool.table.PocketHole;
import baize.pool.table.TableFrame;
import baize.pool.view.table.BallsNode.ShownBall;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.control.AbstractControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Projects the shadows of the balls and the cue on the cloth, under its own node. A ball's shadow moves away and
 * softens as it rises, and whatever would fall beyond the cloth or into a pocket is left out.
 */
final class ClothShadowsControl extends AbstractControl {
    /** How many lights throw shadows on the cloth: the strongest there. */
    private static final int LIGHTS = 3;

    /** Metres above the cloth, so that the two do not fight. */
    private static final float LIFT = 0.0002f;

    /** A shadow fainter than this cannot be seen. */
    private static final float FAINTEST = 0.02f;

    /** Metres. Green cloth reflects next to no orange light, so a flame's glow is laid over it. */
    private static final float FIRELIGHT_RADIUS = 0.17f;

    /** Stands for the holes of a table that has none: a speck far from any cloth. */
    private static final Vector4f NO_HOLE = new Vector4f(100, 100, 100, 100);

    private final Node node = new Node("Shadows");
    private final LightingControl lighting;
    private final BallsNode balls;
    private final CueGeometry cue;
    private final float clothHeight;
    private final Receiver cloth;
    private final ProjectedShadows contact;
    private final List<ProjectedShadows> thrown;

    ClothShadowsControl(
            AssetManager engine, LightingControl lighting, TableSpec table, BallsNode balls, CueGeometry cue) {
        this.lighting = lighting;
        this.balls = balls;
        this.cue = cue;
        clothHeight = (float) TableFrame.clothHeight(table);
        cloth = clothOf(table);
        // The shadows are placed on the GPU, so their bounds say nothing.
        node.setCullHint(CullHint.Never);
        contact = attachShadows(engine);
        thrown = Stream.generate(() -> attachShadows(engine)).limit(LIGHTS).toList();
        node.addControl(this);
    }

    /** Takes the shadows out of the scene for good. */
    void dispose() {
        node.descendantMatches(Geometry.class).forEach(geometry -> Meshes.dispose(geometry.getMesh()));
        node.removeFromParent();
    }

    @Override
    protected void controlUpdate(float seconds) {
        List<ShownBall> casters = balls.all().stream()
                .filter(ball -> ball.isVisible() && ball.centre().y > clothHeight)
                .toList();
        drawContact(casters);
        List<ShaderLight> lights = lighting.onTable();
        for (int i = 0; i < LIGHTS; i++) {
            if (i < lights.size()) {
                // The cue is too thin for a shadow map to soften, so its shadow is always projected.
                drawThrown(thrown.get(i), lights.get(i), i == 0 && lighting.hasShadowMap() ? List.of() : casters);
            } else {
                thrown.get(i).geometry().setCullHint(CullHint.Always);
            }
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    private void drawContact(List<ShownBall> casters) {
        contact.begin(ShadowProjection.ontoLevel(clothHeight + LIFT, Vector4f.UNIT_Y), cloth);
        for (ShownBall ball : casters) {
            float gap = Math.abs(ball.centre().y - clothHeight - ball.radius());
            float touching = Math.max(0, 1 - gap / ball.radius());
            contact.addDisc(ball.centre(), 0.85f * ball.radius(), 0.95f, 0.6f * touching);
        }
        Vector4f flame = lighting.flame();
        if (flame.w > 0 && flame.y > clothHeight) {
            contact.addGlow(new Vector3f(flame.x, flame.y, flame.z), FIRELIGHT_RADIUS, flame.w);
        }
        contact.end();
    }

    private void drawThrown(ProjectedShadows shadows, ShaderLight light, List<ShownBall> casters) {
        shadows.begin(ShadowProjection.ontoLevel(clothHeight + LIFT, light.place()), cloth);
        for (ShownBall ball : casters) {
            float darkness = lighting.darknessWithout(light, ball.centre());
            if (darkness > FAINTEST) {
                shadows.addSphere(ball.centre(), ball.radius(), darkness);
            }
        }
        float underCue = lighting.darknessWithout(light, cue.getWorldTranslation());
        if (cue.isVisible() && underCue > FAINTEST) {
            shadows.addRod(
                    cue.getWorldTranslation(),
                    (float) cue.look().tipRadius(),
                    cue.localToWorld(new Vector3f(0, 0, (float) cue.look().length()), null),
                    (float) cue.look().buttRadius(),
                    underCue * cue.cover());
        }
        shadows.end();
    }

    private ProjectedShadows attachShadows(AssetManager engine) {
        var shadows = new ProjectedShadows(engine);
        shadows.geometry().setQueueBucket(Bucket.Transparent);
        DrawOrder.put(shadows.geometry(), DrawOrder.Layer.SHADOWS);
        node.attachChild(shadows.geometry());
        return shadows;
    }

    private static Receiver clothOf(TableSpec table) {
        double halfWidth = table.width() / 2 + table.cushionWidth();
        double halfLength = table.length() / 2 + table.cushionWidth();
        var halfSize = new Vector2f((float) halfWidth, (float) halfLength);
        if (table.pockets().isEmpty()) {
            return new Receiver(halfSize, Collections.nCopies(4, NO_HOLE));
        }
        List<Vector4f> holes = new ArrayList<>();
        for (Pocket pocket : List.of(Pocket.FOOT_RIGHT, Pocket.SIDE_RIGHT)) {
            PocketHole hole = PocketHole.of(table, table.pocket(pocket));
            Vector3f along = Vectors.toEngine(hole.axis().times(2 / hole.depth()));
            Vector3f across = Vectors.toEngine(hole.across().times(1 / hole.halfWidth()));
            holes.add(Vectors.extended(hole.centre(), 0));
            holes.add(new Vector4f(along.x, along.y, across.x, across.y));
        }
        return new Receiver(halfSize, holes);
    }
}
