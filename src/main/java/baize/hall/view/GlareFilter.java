package baize.hall.view;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.post.Filter;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import java.util.ArrayList;

/**
 * A halo round lamps and glints, and slightly darker corners. The engine's bloom picks by average brightness, and so
 * would pass over a warm lamp and burn a white floor.
 */
final class GlareFilter extends Filter {
    private static final String DEFINITION = "hall/shaders/glare.j3md";

    /** The side of the square of pixels that glare.frag gathers into one texel of the halo. */
    private static final int SHRINK = 4;

    /** The height in pixels of the window in which a blur's taps are one texel apart. */
    private static final float PLAIN_HEIGHT = 720;

    GlareFilter() {
        super("Glare");
    }

    @Override
    protected void initFilter(AssetManager engine, RenderManager renderManager, ViewPort view, int width, int height) {
        Renderer renderer = renderManager.getRenderer();
        postRenderPasses = new ArrayList<>();
        Pass gathered = new Pass() {
            @Override
            public boolean requiresSceneAsTexture() {
                return true;
            }
        };
        Texture halo = add(gathered, new Material(engine, DEFINITION), renderer, width, height);
        for (Vector2f axis : new Vector2f[] {Vector2f.UNIT_X, Vector2f.UNIT_Y}) {
            var blur = new Material(engine, DEFINITION);
            blur.setTexture("Texture", halo);
            blur.setVector2("Step", axis.mult(height / PLAIN_HEIGHT));
            halo = add(new Pass(), blur, renderer, width, height);
        }
        material = new Material(engine, DEFINITION);
        material.setTexture("Halo", halo);
    }

    @Override
    protected Material getMaterial() {
        return material;
    }

    private Texture add(Pass pass, Material shader, Renderer renderer, int width, int height) {
        pass.init(
                renderer,
                Math.max(1, width / SHRINK),
                Math.max(1, height / SHRINK),
                Image.Format.RGBA8,
                Image.Format.Depth,
                1,
                shader);
        postRenderPasses.add(pass);
        Texture result = pass.getRenderedTexture();
        result.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        result.setMagFilter(Texture.MagFilter.Bilinear);
        return result;
    }
}
