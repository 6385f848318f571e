package baize.hall.view;

import baize.hall.BallColours;
import baize.hall.BallSkin;
import baize.hall.CueModel;
import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.Rgb;
import baize.hall.TableFrame;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.Materials.Trait;
import baize.mesh.Primitives;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.ui.Quality;
import com.jme3.material.Material;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The sixteen balls and the cue. They start hidden, and the game poses them. */
final class Equipment {
    static final int BALLS = 16;

    /** The shader traces the true sphere; only the shadow map sees the mesh. */
    private static final int BALL_SEGMENTS = 12;

    private static final int SHADOW_MAPPED_BALL_SEGMENTS = 32;
    private static final int CUE_SEGMENTS = 20;

    /** How the balls lie at first, in radians. Upright, a stripe seen from above would look like the cue ball. */
    private static final float FIRST_TILT = 0.3f;

    private static final float STRIPE_ROLL = 0.95f;
    private static final float SOLID_ROLL = 0.25f;

    private final Node node = new Node("Balls and cue");
    private final List<Geometry> balls = IntStream.range(0, BALLS)
            .mapToObj(id -> new Geometry("Ball " + id, new Mesh()))
            .toList();
    private final Geometry cue = new Geometry("Cue", new Mesh());
    private float cueOpacity = 1;
    private Finish cueFinish = Finish.PLAIN;
    private boolean colourBlind;

    Equipment() {
        for (int id = 0; id < BALLS; id++) {
            float roll = BallColours.isStripe(id) ? STRIPE_ROLL : SOLID_ROLL;
            balls.get(id).rotate(-FIRST_TILT, 0, 0).rotate(0, 0, id % 2 == 0 ? roll : -roll);
        }
        balls.forEach(node::attachChild);
        node.attachChild(cue);
        node.getChildren().forEach(child -> child.setCullHint(CullHint.Always));
    }

    void shape(TableSpec table, Quality quality) {
        dispose();
        int segments = quality == Quality.HIGH ? SHADOW_MAPPED_BALL_SEGMENTS : BALL_SEGMENTS;
        Mesh sphere = Meshes.create(Primitives.sphere(table.ballRadius(), segments));
        balls.forEach(ball -> ball.setMesh(sphere));
        cue.setMesh(Meshes.create(CueModel.of(table, CUE_SEGMENTS)));
    }

    void dress(Hall hall, TableSpec table, Materials materials) {
        Thing thing = hall.table();
        Vec3 cloth = Vectors.channels(TablePart.CLOTH.finishOn(thing).diffuse());
        for (int id = 0; id < BALLS; id++) {
            Material material = materials.ball(TablePart.BALLS.finishOn(thing));
            Rgb colour = id == 0 ? BallColours.CUE_BALL_DOTS : BallColours.of(id, colourBlind);
            material.setInt("Number", id);
            material.setFloat("Radius", (float) table.ballRadius());
            material.setVector3("Colour", Vectors.toEngine(Vectors.channels(colour)));
            material.setVector3("Ivory", Vectors.toEngine(Vectors.channels(BallColours.IVORY)));
            material.setVector3("Markings", new Vector3f(BallSkin.DISC, BallSkin.STRIPE, BallSkin.DOT));
            material.setVector4("Cloth", Vectors.extended(cloth, TableFrame.clothHeight(table)));
            balls.get(id).setMaterial(material);
            // Their edges are blended.
            balls.get(id).setQueueBucket(Bucket.Transparent);
            DrawOrder.put(balls.get(id), DrawOrder.Layer.BALLS);
            balls.get(id).setShadowMode(ShadowMode.Cast);
        }
        cueFinish = TablePart.CUE.finishOn(thing);
        materials.dress(cue, cueFinish, Set.of(Trait.ON_TABLE));
        cue.getMaterial().setBoolean("SoftEdge", materials.quality() == Quality.LOW);
        cue.getMaterial().getAdditionalRenderState().setBlendMode(BlendMode.Alpha);
        // Its middle says little about its distance, so it goes after all the balls.
        cue.setQueueBucket(Bucket.Transparent);
        DrawOrder.put(cue, DrawOrder.Layer.CUE);
        setCueOpacity(cueOpacity);
    }

    /** Takes effect at the next {@link #dress}. */
    void setColourBlind(boolean value) {
        colourBlind = value;
    }

    void setCueOpacity(float opacity) {
        cueOpacity = opacity;
        if (cue.getMaterial() != null) {
            cue.getMaterial()
                    .setVector4("Diffuse", Vectors.extended(Vectors.channels(cueFinish.diffuse()), cueCover()));
            cue.setShadowMode(cueCover() >= 0.5 ? ShadowMode.Cast : ShadowMode.Off);
        }
    }

    /** How much of what is behind it the cue hides. */
    float cueCover() {
        return cueOpacity * (float) cueFinish.opacity();
    }

    /** The nearest ball along a ray with a unit direction. */
    Optional<Hit> hit(Vec3 origin, Vec3 direction, String tableId, double radius) {
        return shownBalls().stream()
                .map(ball -> Vectors.fromEngine(ball.getWorldTranslation()).minus(origin))
                .map(centre -> centre.dot(direction)
                        - Math.sqrt(radius * radius
                                - Math.pow(centre.cross(direction).length(), 2)))
                .filter(distance -> distance > 0)
                .map(distance -> new Hit(tableId, TablePart.BALLS.key(), distance))
                .min(Hit.NEAREST);
    }

    List<Geometry> shownBalls() {
        return balls.stream().filter(Equipment::isShown).toList();
    }

    static boolean isShown(Spatial spatial) {
        return spatial.getLocalCullHint() != CullHint.Always;
    }

    Geometry ball(int id) {
        return balls.get(id);
    }

    Geometry cue() {
        return cue;
    }

    Node node() {
        return node;
    }

    void dispose() {
        Meshes.dispose(balls.get(0).getMesh());
        Meshes.dispose(cue.getMesh());
    }
}
