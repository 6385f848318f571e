package baize.voxel.view;

import baize.hall.view.Vectors;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.voxel.world.BlockBox;
import baize.voxel.world.Face;
import com.jme3.app.Application;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The marked box in the scene: a faint tint, and edges that show through whatever stands before them. */
final class MarkedBox {
    /** Half an edge's thickness for each block of its distance, which keeps it a few pixels wide. */
    private static final double EDGE_PER_BLOCK = 0.002;

    /** Lifts the tint off the faces of the blocks inside. */
    private static final double CLEARANCE = 0.02;

    private static final float TINT_OPACITY = 0.16f;

    private final Node node = new Node("marked box");
    private final Node parent;
    private final Camera camera;
    private final Material tint;
    private final Material line;
    private final Mesh cube = new Box(0.5f, 0.5f, 0.5f);

    MarkedBox(Application app, Node parent) {
        this.parent = parent;
        camera = app.getCamera();
        tint = new Material(app.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md");
        tint.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        tint.getAdditionalRenderState().setDepthWrite(false);
        line = tint.clone();
        line.getAdditionalRenderState().setDepthTest(false);
        node.setLocalRotation(WorldScene.TURNED);
        node.setQueueBucket(RenderQueue.Bucket.Transparent);
    }

    /** Drawn from where the camera is, so that it need not know the scene's origin. Null hides it. */
    void show(@Nullable BlockBox box, Vec3 eye, ColorRGBA colour) {
        node.removeFromParent();
        node.detachAllChildren();
        if (box == null) {
            return;
        }
        tint.setColor("Color", colour.clone().setAlpha(TINT_OPACITY));
        line.setColor("Color", colour);
        Bounds seen = box.bounds().moved(eye.times(-1));
        add(seen.grown(CLEARANCE), tint);
        for (Vec3 corner : seen.corners()) {
            for (Vec3 axis : List.of(Face.EAST.normal(), Face.UP.normal(), Face.SOUTH.normal())) {
                double length = seen.max().minus(corner).dot(axis);
                if (length > 0) {
                    double nearest = Math.max(0, Math.min(length, -corner.dot(axis)));
                    double distance = corner.plus(axis.times(nearest)).length();
                    add(new Bounds(corner, corner.plus(axis.times(length))).grown(EDGE_PER_BLOCK * distance), line);
                }
            }
        }
        node.setLocalTranslation(camera.getLocation());
        parent.attachChild(node);
    }

    private void add(Bounds bounds, Material material) {
        var part = new Geometry("part", cube);
        part.setMaterial(material);
        part.setLocalTranslation(Vectors.toEngine(bounds.centre()));
        part.setLocalScale(Vectors.toEngine(bounds.size()));
        node.attachChild(part);
    }
}
