package baize.pool.view.table;

import baize.hall.Finish;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.DrawOrder;
import baize.hall.view.Materials;
import baize.hall.view.Meshes;
import baize.hall.view.Textures;
import baize.hall.view.Vectors;
import baize.pool.table.CueLook;
import baize.pool.table.CueModel;
import baize.ui.Quality;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.texture.Texture.MinFilter;
import com.jme3.texture.Texture2D;
import java.util.Set;

/** The cue, with its tip at its origin and its butt along +z. It is hidden until it is posed. */
final class CueGeometry extends Geometry {
    private static final int SEGMENTS = 20;
    private static final int ANISOTROPY = 8;

    private final Texture2D skin = new Texture2D();
    private CueLook look;
    private float opacity = 1;
    private Finish finish = Finish.PLAIN;

    CueGeometry(CueLook look) {
        super("Cue");
        this.look = look;
        setCullHint(CullHint.Always);
        shape();
    }

    CueLook look() {
        return look;
    }

    void setLook(CueLook value) {
        if (!value.equals(look)) {
            look = value;
            dispose();
            shape();
        }
    }

    void dress(Thing finishes, Materials materials) {
        finish = TablePart.CUE.finishOn(finishes);
        materials.dress(this, finish, Set.of(Materials.Trait.ON_TABLE, Materials.Trait.COARSE));
        boolean low = materials.quality() == Quality.LOW;
        if (finish.texture() == null) {
            // Seen from behind, a mipmap would smear the ferrule down the shaft.
            skin.setMinFilter(low ? MinFilter.BilinearNoMipMaps : MinFilter.Trilinear);
            skin.setAnisotropicFilter(low ? 1 : ANISOTROPY);
            getMaterial().setTexture("Texture", skin);
            getMaterial().setVector4("Tiling", new Vector4f(1, 1, 0, 0));
        }
        getMaterial().setBoolean("SoftEdge", low);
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
        }
    }

    /** How much of what is behind it the cue hides. */
    float cover() {
        return opacity * (float) finish.opacity();
    }

    boolean isVisible() {
        return getLocalCullHint() != CullHint.Always;
    }

    /** Frees what the GPU holds. */
    void dispose() {
        Meshes.dispose(getMesh());
        skin.getImage().dispose();
    }

    private void shape() {
        setMesh(Meshes.create(CueModel.of(look, SEGMENTS)));
        skin.setImage(Textures.fromPixels(CueModel.skin(look)));
    }
}
