package baize.pool.view.table;

import baize.hall.Finish;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.DrawOrder;
import baize.hall.view.Materials;
import baize.hall.view.Meshes;
import baize.hall.view.Vectors;
import baize.pool.physics.TableSpec;
import baize.pool.table.CueModel;
import baize.ui.Quality;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial.CullHint;
import java.util.Set;

/** The cue, with its tip at its origin and its butt along +z. It is hidden until it is posed. */
final class CueGeometry extends Geometry {
    private static final int SEGMENTS = 20;

    private float opacity = 1;
    private Finish finish = Finish.PLAIN;

    CueGeometry() {
        super("Cue", new Mesh());
        setCullHint(CullHint.Always);
    }

    void dress(TableSpec table, Thing finishes, Materials materials) {
        Meshes.dispose(getMesh());
        setMesh(Meshes.create(CueModel.of(table, SEGMENTS)));
        finish = TablePart.CUE.finishOn(finishes);
        materials.dress(this, finish, Set.of(Materials.Trait.ON_TABLE));
        getMaterial().setBoolean("SoftEdge", materials.quality() == Quality.LOW);
        getMaterial().getAdditionalRenderState().setBlendMode(BlendMode.Alpha);
        // Its middle says little about its distance, so it goes after all the balls.
        setQueueBucket(Bucket.Transparent);
        DrawOrder.put(this, DrawOrder.Layer.CUE);
        setOpacity(opacity);
    }

    void setOpacity(float value) {
        opacity = value;
        if (getMaterial() != null) {
            getMaterial().setVector4("Diffuse", Vectors.extended(Vectors.channels(finish.diffuse()), cover()));
            setShadowMode(cover() >= 0.5 ? ShadowMode.Cast : ShadowMode.Off);
        }
    }

    /** How much of what is behind it the cue hides. */
    float cover() {
        return opacity * (float) finish.opacity();
    }

    boolean isVisible() {
        return getLocalCullHint() != CullHint.Always;
    }
}
