package baize.hall.view;

import baize.effects.TableShadowRenderer;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.material.MatParamOverride;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.BloomFilter;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.OpaqueComparator;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.TransparentComparator;
import com.jme3.scene.Spatial;
import com.jme3.texture.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the hall does to the view port, for one quality, until {@link #remove} undoes it. */
final class PictureEffects {
    private static final int SAMPLES = 4;

    private final ViewPort viewPort;
    private final Spatial scene;
    private final ColorRGBA formerBackground;
    private @Nullable FilterPostProcessor filters;
    private @Nullable TableShadowRenderer shadowRenderer;
    private List<MatParamOverride> shadowParameters = List.of();

    PictureEffects(Application app, Spatial scene, Quality quality) {
        this.scene = scene;
        viewPort = app.getViewPort();
        formerBackground = viewPort.getBackgroundColor().clone();
        viewPort.setBackgroundColor(Outside.BACKDROP);
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new DrawOrder(new OpaqueComparator()));
        viewPort.getQueue().setGeometryComparator(Bucket.Transparent, new DrawOrder(new TransparentComparator()));
        if (quality == Quality.LOW) {
            return;
        }
        filters = new FilterPostProcessor(app.getAssetManager());
        filters.setFrameBufferFormat(Image.Format.RGBA8);
        if (quality == Quality.HIGH) {
            shadowRenderer = new TableShadowRenderer(app.getAssetManager());
            shadowParameters = shadowRenderer.parameters();
            shadowParameters.forEach(scene::addMatParamOverride);
            viewPort.addProcessor(shadowRenderer);
            filters.setNumSamples(SAMPLES);
            filters.addFilter(bloom());
        } else {
            filters.addFilter(new FXAAFilter());
        }
        viewPort.addProcessor(filters);
    }

    void aimShadows(Vector4f light, Vector3f middleOfTable) {
        if (shadowRenderer != null) {
            shadowRenderer.aim(light, middleOfTable);
        }
    }

    void remove() {
        viewPort.setBackgroundColor(formerBackground);
        viewPort.getQueue().setGeometryComparator(Bucket.Opaque, new OpaqueComparator());
        viewPort.getQueue().setGeometryComparator(Bucket.Transparent, new TransparentComparator());
        shadowParameters.forEach(scene::removeMatParamOverride);
        if (filters != null) {
            viewPort.removeProcessor(filters);
        }
        if (shadowRenderer != null) {
            viewPort.removeProcessor(shadowRenderer);
            shadowRenderer.dispose();
        }
    }

    private static BloomFilter bloom() {
        var bloom = new BloomFilter(BloomFilter.GlowMode.Scene);
        bloom.setExposureCutOff(0.6f);
        bloom.setExposurePower(6);
        bloom.setBloomIntensity(0.45f);
        bloom.setBlurScale(1.2f);
        bloom.setDownSamplingFactor(3);
        return bloom;
    }
}
