package baize.arcade.view.paint;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Texture;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Quads that share a texture, as one draw call. It is refilled every frame. */
final class QuadBatch {
    private static final int MAX_QUADS = 64;
    private static final int[] QUAD_INDICES = {0, 1, 2, 0, 2, 3};

    final Geometry geometry = new Geometry("arcade", new Mesh());
    private final FloatBuffer positions = BufferUtils.createFloatBuffer(4 * 3 * MAX_QUADS);
    private final FloatBuffer coordinates = BufferUtils.createFloatBuffer(4 * 2 * MAX_QUADS);
    private final FloatBuffer colours = BufferUtils.createFloatBuffer(4 * 4 * MAX_QUADS);
    private final ShortBuffer indices = BufferUtils.createShortBuffer(QUAD_INDICES.length * MAX_QUADS);
    private @Nullable Texture texture;
    private int corners;

    QuadBatch(AssetManager assets) {
        Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setBoolean("VertexColor", true);
        RenderState state = material.getAdditionalRenderState();
        state.setBlendMode(RenderState.BlendMode.PremultAlpha);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setDepthTest(false);
        state.setDepthWrite(false);
        geometry.setMaterial(material);
        for (int i = 0; i < indices.capacity(); i++) {
            indices.put((short) (i / QUAD_INDICES.length * 4 + QUAD_INDICES[i % QUAD_INDICES.length]));
        }
    }

    void begin(@Nullable Texture next, float depth) {
        if (!isDrawnWith(next)) {
            texture = next;
            geometry.getMaterial().setTexture("ColorMap", next);
        }
        corners = 0;
        positions.clear();
        coordinates.clear();
        colours.clear();
        geometry.setLocalTranslation(0, 0, depth);
        geometry.setCullHint(Spatial.CullHint.Never);
    }

    boolean takes(@Nullable Texture wanted) {
        return isDrawnWith(wanted) && corners < 4 * MAX_QUADS;
    }

    // Texture.equals compares every pixel, and each picture is loaded only once.
    @SuppressWarnings("ReferenceEquality")
    private boolean isDrawnWith(@Nullable Texture wanted) {
        return wanted == texture;
    }

    /** Four of these make a quad. The picture's top is at v = 0. */
    void corner(double x, double y, double u, double v, ColorRGBA colour) {
        positions.put((float) x).put((float) y).put(0);
        coordinates.put((float) u).put((float) v);
        colours.put(colour.r * colour.a)
                .put(colour.g * colour.a)
                .put(colour.b * colour.a)
                .put(colour.a);
        corners++;
    }

    void end() {
        Mesh mesh = geometry.getMesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, coordinates.flip());
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        mesh.setBuffer(
                VertexBuffer.Type.Index,
                3,
                indices.limit(corners / 4 * QUAD_INDICES.length).position(0));
    }
}
