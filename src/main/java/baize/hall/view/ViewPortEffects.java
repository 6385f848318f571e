package baize.hall.view;

import baize.effects.TableShadowRenderer;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.renderer.Limits;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.opengl.GLRenderer;
import com.jme3.renderer.queue.OpaqueComparator;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.TransparentComparator;
import com.jme3.texture.Image;
import org.jspecify.annotations.Nullable;

/** Everything that the hall does to the view port, for one quality, until {@link #remove} undoes it. */
final class ViewPortEffects {
    private static final int MEDIUM_SAMPLES = 4;
    private static final int HIGH_SAMPLES = 8;

    private final ViewPort viewPort;
    private final LightingControl lighting;
    private final ColorRGBA formerBackground;
    private @Nullable RenderManager filtered;
    private @Nullable FilterPostProcessor filters;
    private @Nullable TableShadowRenderer shadowRenderer;

    ViewPortEffects(Application app, LightingControl lighting, Quality quality) {
        this.lighting = lighting;
        viewPort = app.getViewPort();
        formerBackground = viewPort.getBackgroundColor().clone();
        viewPort.setBackgroundColor(OuterFloor.BACKDROP);
        DrawOrder.install(viewPort);
        if (quality == Quality.LOW) {
            if (app.getRenderer() instanceof GLRenderer) {
                filtered = app.getRenderManager();
                filtered.setRenderFilter(new FlushBetweenLayers());
            }
            return;
        }
        shadowRenderer = new TableShadowRenderer(app.getAssetManager());
        lighting.useShadowMap(shadowRenderer);
        viewPort.addProcessor(shadowRenderer);
        filters = new FilterPostProcessor(app.getAssetManager());
        filters.setFrameBufferFormat(Image.Format.RGBA8);
        int most = app.getRenderer() instanceof GLRenderer card
                ? card.getLimits().getOrDefault(Limits.ColorTextureSamples, 1)
                : 1;
        filters.setNumSamples(Math.max(1, Math.min(most, quality == Quality.HIGH ? HIGH_SAMPLES : MEDIUM_SAMPLES)));
        // The processor only multisamples for a filter, so the plain picture gets one that changes nothing.
        filters.addFilter(quality == Quality.HIGH ? new GlareFilter() : new ColorOverlayFilter(ColorRGBA.White));
        viewPort.addProcessor(filters);
    }

    void aimShadows(Bounds table) {
        if (shadowRenderer != null) {
            Vec3 corner = table.max();
            var middle = new Vector3f(0, (float) corner.y(), 0);
            shadowRenderer.aim(lighting.main().place(), middle, (float) Math.hypot(corner.x(), corner.z()));
        }
    }

    void remove() {
        viewPort.setBackgroundColor(formerBackground);
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new OpaqueComparator());
        viewPort.getQueue().setGeometryComparator(Bucket.Transparent, new TransparentComparator());
        lighting.useShadowMap(null);
        if (filtered != null) {
            filtered.setRenderFilter(null);
        }
        if (filters != null) {
            viewPort.removeProcessor(filters);
        }
        if (shadowRenderer != null) {
            viewPort.removeProcessor(shadowRenderer);
            shadowRenderer.dispose();
        }
    }
}
