package baize.testing;

import com.jme3.app.SimpleApplication;
import com.jme3.profile.AppProfiler;
import com.jme3.profile.AppStep;
import com.jme3.profile.SpStep;
import com.jme3.profile.VpStep;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GL30;

/**
 * Counts the game's frames, and fills the window's pixels only while a test wants a picture, since that is most of a
 * frame's cost in software rendering. Every draw call is still made, and a view of its own off screen is drawn whole.
 */
final class FrameWatcher implements AppProfiler {
    private final RenderManager views;
    /** A query that counted no pixels, on which drawing can be made to depend. */
    private final int nothingDrawn = GL15.glGenQueries();

    private long frames;
    private boolean skipping;
    private boolean painting;

    FrameWatcher(RenderManager views) {
        this.views = views;
        GL15.glBeginQuery(GL15.GL_SAMPLES_PASSED, nothingDrawn);
        GL15.glEndQuery(GL15.GL_SAMPLES_PASSED);
    }

    static FrameWatcher of(SimpleApplication app) {
        return (FrameWatcher) app.getAppProfiler();
    }

    long frames() {
        return frames;
    }

    boolean paint(boolean wanted) {
        painting = wanted;
        return painting;
    }

    @Override
    public void appStep(AppStep step) {
        if (step == AppStep.EndFrame) {
            frames++;
        }
    }

    @Override
    public void vpStep(VpStep step, ViewPort viewPort, Bucket bucket) {
        boolean skip = step != VpStep.EndRender && !painting && isOnScreen(viewPort);
        if (skip && !skipping) {
            GL30.glBeginConditionalRender(nothingDrawn, GL30.GL_QUERY_WAIT);
        } else if (skipping && !skip) {
            GL30.glEndConditionalRender();
        }
        skipping = skip;
    }

    @Override
    public void appSubStep(String... names) {}

    @Override
    public void spStep(SpStep step, String... names) {}

    private boolean isOnScreen(ViewPort viewPort) {
        return views.getMainViews().contains(viewPort) || views.getPostViews().contains(viewPort);
    }
}
