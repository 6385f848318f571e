package baize.pool.view.stroke;

import baize.hall.view.DrawOrder;
import baize.hall.view.Meshes;
import baize.mesh.Primitives;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;

/** The translucent ball that stands where the cue ball will make its first hit. */
final class GhostBall {
    private static final int SEGMENTS = 16;

    private final Geometry geometry = new Geometry("ghost ball", Meshes.create(Primitives.sphere(1, SEGMENTS)));

    GhostBall(AssetManager assets) {
        geometry.setMaterial(new Material(assets, "pool/shaders/ghost-ball.j3md"));
        geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
        // The ball that it touches must be there to be seen through it.
        DrawOrder.put(geometry, DrawOrder.Layer.CUE);
        hide();
    }

    Geometry geometry() {
        return geometry;
    }

    void hide() {
        geometry.setCullHint(Spatial.CullHint.Always);
    }

    void show(Vector3f centre, float radius, ColorRGBA colour) {
        geometry.setLocalTranslation(centre);
        geometry.setLocalScale(radius);
        geometry.getMaterial().setColor("Colour", colour);
        geometry.setCullHint(Spatial.CullHint.Inherit);
    }
}
