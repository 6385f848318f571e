package baize.pool.view.stroke;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** Lines over the table, of a steady width on screen and with smooth edges, gathered into one mesh each frame. */
final class TableLines {
    private static final int MOST_POINTS = 1500;
    private static final int RING_POINTS = 40;
    /** Across a line: clear, solid, solid, clear. */
    private static final float[] PROFILE = {-1, -0.3f, 0.3f, 1};

    private final FloatBuffer positions = BufferUtils.createFloatBuffer(MOST_POINTS * PROFILE.length * 3);
    private final FloatBuffer colours = BufferUtils.createFloatBuffer(MOST_POINTS * PROFILE.length * 4);
    private final IntBuffer indices = BufferUtils.createIntBuffer(MOST_POINTS * (PROFILE.length - 1) * 6);
    private final Geometry geometry = new Geometry("guide", new Mesh());
    private final Camera camera;
    private float halfWidthPerMetre;

    TableLines(AssetManager assets, Camera camera) {
        this.camera = camera;
        Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setBoolean("VertexColor", true);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        material.getAdditionalRenderState().setDepthWrite(false);
        geometry.setMaterial(material);
        // Anywhere in the hall: the bounds need not follow lines that change every frame.
        geometry.setModelBound(new BoundingBox(Vector3f.ZERO, 5, 5, 5));
        geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
    }

    Geometry geometry() {
        return geometry;
    }

    void begin(float widthPixels) {
        halfWidthPerMetre = widthPixels
                * (camera.getFrustumTop() - camera.getFrustumBottom())
                / camera.getFrustumNear()
                / camera.getHeight()
                / 2;
        positions.clear();
        colours.clear();
        indices.clear();
    }

    /** A line whose opacity falls to {@code endOpacity} times the colour's at its far end. */
    void line(List<Vector3f> points, ColorRGBA colour, float endOpacity) {
        float length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i).distance(points.get(i - 1));
        }
        float covered = 0;
        for (int i = 1; i < points.size() && positions.remaining() >= 2 * PROFILE.length * 3; i++) {
            Vector3f along = points.get(i).subtract(points.get(i - 1));
            if (along.lengthSquared() > 1e-12f) {
                int first = positions.position() / 3;
                section(points.get(i - 1), along, colour, 1 + (endOpacity - 1) * covered / length);
                covered += along.length();
                section(points.get(i), along, colour, 1 + (endOpacity - 1) * covered / length);
                for (int a = first; a < first + PROFILE.length - 1; a++) {
                    int b = a + PROFILE.length;
                    indices.put(a).put(a + 1).put(b + 1).put(a).put(b + 1).put(b);
                }
            }
        }
    }

    /** A circle that lies flat. */
    void ring(Vector3f centre, float radius, ColorRGBA colour) {
        circle(centre, Vector3f.UNIT_X.mult(radius), Vector3f.UNIT_Z.mult(radius), colour);
    }

    /** The outline of a ball, from wherever it is seen. */
    void outline(Vector3f centre, float radius, ColorRGBA colour) {
        Vector3f sight = centre.subtract(camera.getLocation()).normalizeLocal();
        Vector3f up = camera.getLeft().crossLocal(sight).normalizeLocal().multLocal(radius);
        circle(centre, sight.cross(up), up, colour);
    }

    void end() {
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
        geometry.setCullHint(indices.hasRemaining() ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }

    private void circle(Vector3f centre, Vector3f first, Vector3f second, ColorRGBA colour) {
        line(
                IntStream.rangeClosed(0, RING_POINTS)
                        .mapToObj(i -> FastMath.TWO_PI * i / RING_POINTS)
                        .map(angle -> first.mult(FastMath.cos(angle))
                                .addLocal(second.mult(FastMath.sin(angle)))
                                .addLocal(centre))
                        .toList(),
                colour,
                1);
    }

    private void section(Vector3f point, Vector3f along, ColorRGBA colour, float opacity) {
        Vector3f sight = point.subtract(camera.getLocation());
        Vector3f across = sight.cross(along).normalizeLocal().multLocal(halfWidthPerMetre * sight.length());
        for (float offset : PROFILE) {
            positions
                    .put(point.x + offset * across.x)
                    .put(point.y + offset * across.y)
                    .put(point.z + offset * across.z);
            colours.put(colour.r).put(colour.g).put(colour.b).put(Math.abs(offset) < 1 ? colour.a * opacity : 0);
        }
    }
}
