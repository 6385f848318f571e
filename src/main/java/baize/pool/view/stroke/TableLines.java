package baize.pool.view.stroke;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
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

/** Patches, and smooth lines of a steady width on screen, gathered into one mesh each frame. */
public final class TableLines {
    private static final int MOST_POINTS = 3000;
    /** A line that climbs less than this share of its length is level. */
    private static final float LEVEL = 1e-3f;

    private static final float MOST_FORESHORTENED = 0.12f;
    /** Across a line: clear, solid, solid, clear. */
    private static final float[] PROFILE = {-1, -0.3f, 0.3f, 1};

    private final FloatBuffer positions = BufferUtils.createFloatBuffer(MOST_POINTS * PROFILE.length * 3);
    private final FloatBuffer colours = BufferUtils.createFloatBuffer(MOST_POINTS * PROFILE.length * 4);
    private final IntBuffer indices = BufferUtils.createIntBuffer(MOST_POINTS * (PROFILE.length - 1) * 6);
    private final Geometry geometry = new Geometry("guide", new Mesh());
    private final Camera camera;
    private float halfWidthPerMetre;

    public TableLines(AssetManager assets, Camera camera) {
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

    public Geometry geometry() {
        return geometry;
    }

    public void begin(float widthPixels) {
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
        for (int i = 1; i < points.size() && hasRoomForLine(); i++) {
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

    /** A fan from {@code centre} to the points of {@code edge}, shaded from one colour to the other. */
    void fan(Vector3f centre, ColorRGBA inner, List<Vector3f> edge, ColorRGBA outer) {
        if (positions.remaining() < 3 * (edge.size() + 1) || indices.remaining() < 3 * edge.size()) {
            return;
        }
        int first = positions.position() / 3;
        vertex(centre, inner, inner.a);
        edge.forEach(point -> vertex(point, outer, outer.a));
        for (int i = 1; i < edge.size(); i++) {
            indices.put(first).put(first + i).put(first + i + 1);
        }
    }

    public void end() {
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
        geometry.setCullHint(indices.hasRemaining() ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }

    private boolean hasRoomForLine() {
        return positions.remaining() >= 2 * PROFILE.length * 3 && indices.remaining() >= (PROFILE.length - 1) * 6;
    }

    private void section(Vector3f point, Vector3f along, ColorRGBA colour, float opacity) {
        Vector3f sight = point.subtract(camera.getLocation());
        Vector3f across = sight.cross(along).normalizeLocal();
        float halfWidth = halfWidthPerMetre * sight.length();
        if (Math.abs(along.y) < LEVEL * along.length()) {
            // A strip that faced the eye would dip into the cloth, so it lies flat, as much wider as it is
            // foreshortened.
            Vector3f flat = Vector3f.UNIT_Y.cross(along).normalizeLocal();
            halfWidth /= Math.max(MOST_FORESHORTENED, Math.abs(flat.dot(across)));
            across = flat;
        }
        for (float offset : PROFILE) {
            vertex(
                    across.mult(offset * halfWidth).addLocal(point),
                    colour,
                    Math.abs(offset) < 1 ? colour.a * opacity : 0);
        }
    }

    private void vertex(Vector3f point, ColorRGBA colour, float opacity) {
        positions.put(point.x).put(point.y).put(point.z);
        colours.put(colour.r).put(colour.g).put(colour.b).put(opacity);
    }
}
