package baize.pool.view.table;

import baize.hall.view.DrawOrder;
import baize.hall.view.Meshes;
import baize.pool.physics.TableSpec;
import baize.pool.table.TableMarks;
import baize.pool.table.TableMarks.Mark;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The cloth's lines, spots and wear, in one draw. Their shader smooths them, so that a fine line never breaks up. */
final class MarksGeometry extends Geometry {
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    MarksGeometry(AssetManager engine, TableSpec table) {
        super("Cloth marks", meshOf(TableMarks.of(table)));
        setMaterial(new Material(engine, "pool/shaders/marks.j3md"));
        setQueueBucket(Bucket.Transparent);
        setCullHint(CullHint.Never);
        DrawOrder.put(this, DrawOrder.Layer.TABLE);
    }

    /** Takes the marks out of the scene for good. */
    void dispose() {
        Meshes.dispose(getMesh());
        removeFromParent();
    }

    private static Mesh meshOf(List<Mark> marks) {
        FloatBuffer centres = FloatBuffer.allocate(12 * marks.size());
        FloatBuffer axes = FloatBuffer.allocate(16 * marks.size());
        FloatBuffer corners = FloatBuffer.allocate(16 * marks.size());
        FloatBuffer colours = FloatBuffer.allocate(16 * marks.size());
        for (Mark mark : marks) {
            for (int corner = 0; corner < 4; corner++) {
                put(centres, mark.centre().x(), mark.centre().y(), mark.centre().z());
                put(
                        axes,
                        mark.across().x(),
                        mark.across().z(),
                        mark.along().x(),
                        mark.along().z());
                put(corners, corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1, mark.round() ? 1 : 0, mark.softness());
                put(colours, mark.colour().r(), mark.colour().g(), mark.colour().b(), mark.opacity());
            }
        }
        var mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, centres.array());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, corners.array());
        mesh.setBuffer(VertexBuffer.Type.TexCoord2, 4, axes.array());
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.array());
        mesh.setBuffer(
                VertexBuffer.Type.Index,
                3,
                IntStream.range(0, QUAD.length * marks.size())
                        .map(i -> i / QUAD.length * 4 + QUAD[i % QUAD.length])
                        .toArray());
        mesh.setStatic();
        mesh.updateBound();
        return mesh;
    }

    private static void put(FloatBuffer buffer, double... values) {
        for (double value : values) {
            buffer.put((float) value);
        }
    }
}
