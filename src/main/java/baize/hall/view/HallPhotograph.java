package baize.hall.view;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.image.Resizing;
import baize.ui.FramePixels;
import baize.ui.Quality;
import com.jme3.app.Application;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image;
import java.awt.image.BufferedImage;
import java.util.Set;

/** A small picture of any hall, taken off screen from one of its corners. */
public final class HallPhotograph {
    private static final int WIDTH = 480;
    private static final int HEIGHT = WIDTH / 2;
    /** It is drawn this many times as large, which smooths its edges. */
    private static final int FINER = 2;

    private static final Vector3f EYE = new Vector3f(2.3f, 2.1f, 3.5f);
    private static final Vector3f TARGET = new Vector3f(-0.3f, 1.05f, -0.6f);
    private static final float DEGREES_HIGH = 44;

    private HallPhotograph() {}

    /** Only the render thread may call this. {@code assets} should be {@link HallAssets#preload preloaded}. */
    public static BufferedImage take(Application app, Hall hall, HallAssets assets, HallTable table) {
        Camera camera = new Camera(FINER * WIDTH, FINER * HEIGHT);
        camera.setFrustumPerspective(DEGREES_HIGH, (float) WIDTH / HEIGHT, 0.1f, 40);
        camera.setLocation(EYE);
        camera.lookAt(TARGET, Vector3f.UNIT_Y);

        Node root = new Node("Photograph");
        HallLights lights = new HallLights();
        lights.shineOn(root);
        lights.show(hall.visible());
        LightingControl lighting = new LightingControl(root, table::body, lights::glowOf);
        HallScene scene = new HallScene(app.getAssetManager(), assets, lighting, Quality.LOW, hall.visible(), table);
        try {
            root.attachChild(scene.node());
            root.updateLogicalState(0);
            scene.prepareFrame(camera, Set.of(), false, 0);
            root.updateGeometricState();
            return Resizing.resized(drawn(app.getRenderManager(), camera, root), 1.0 / FINER);
        } finally {
            scene.dispose();
        }
    }

    private static BufferedImage drawn(RenderManager renderManager, Camera camera, Node scene) {
        FrameBuffer film = new FrameBuffer(camera.getWidth(), camera.getHeight(), 1);
        film.setDepthTarget(FrameBufferTarget.newTarget(Image.Format.Depth));
        film.addColorTarget(FrameBufferTarget.newTarget(Image.Format.RGBA8));
        ViewPort viewPort = new ViewPort("Photograph", camera);
        viewPort.setOutputFrameBuffer(film);
        viewPort.setClearFlags(true, true, true);
        viewPort.setBackgroundColor(OuterFloor.BACKDROP);
        viewPort.attachScene(scene);
        DrawOrder.install(viewPort);
        renderManager.renderViewPort(viewPort, 0);
        Renderer renderer = renderManager.getRenderer();
        BufferedImage picture = FramePixels.read(renderer, film, camera.getWidth(), camera.getHeight());
        renderer.setFrameBuffer(null);
        renderer.deleteFrameBuffer(film);
        return picture;
    }
}
