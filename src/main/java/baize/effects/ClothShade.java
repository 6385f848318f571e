package baize.effects;

import baize.mesh.Affine;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import com.jme3.math.FastMath;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;

/**
 * The shadows of whole models on the table, for when there is no shadow map. It is a picture laid out as a
 * {@link FloorShade}, so the table reads it with the floor's shader and nothing more is drawn.
 */
public final class ClothShade {
    private static final int SIZE = 512;
    /** Texels each side of a shadow's edge over which it fades. */
    private static final int PENUMBRA = 1;

    private final BitSet covered = new BitSet(SIZE * SIZE);
    private final ByteBuffer buffer = BufferUtils.createByteBuffer(4 * SIZE * SIZE);
    private final Texture2D texture =
            new Texture2D(new Image(Image.Format.RGBA8, SIZE, SIZE, buffer, ColorSpace.Linear));
    private float span = 1;

    public ClothShade() {
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
    }

    public Texture2D texture() {
        return texture;
    }

    public float span() {
        return span;
    }

    /** Starts again, on a square of side {@code metres} round the origin. */
    public void clear(float metres) {
        span = metres;
        covered.clear();
    }

    /** Adds the shadow of as much of a mesh as is between a level receiver and the light. */
    public void add(MeshData mesh, Affine place, ShadowProjection projection) {
        Matrix4f matrix = projection.matrix();
        float level = -projection.plane().w;
        float ceiling = projection.ceiling();
        float[] xs = new float[mesh.vertexCount()];
        float[] zs = new float[xs.length];
        BitSet between = new BitSet();
        Vector4f flat = new Vector4f();
        for (int i = 0; i < xs.length; i++) {
            Vec3 point = place.point(mesh.position(i));
            between.set(i, point.y() < ceiling);
            matrix.mult(
                    flat.set(
                            (float) point.x(), FastMath.clamp((float) point.y(), level, ceiling), (float) point.z(), 1),
                    flat);
            xs[i] = (flat.x / flat.w / span + 0.5f) * SIZE - 0.5f;
            zs[i] = (flat.z / flat.w / span + 0.5f) * SIZE - 0.5f;
        }
        int[] corners = mesh.indices();
        for (int i = 0; i < corners.length; i += 3) {
            if (between.get(corners[i]) || between.get(corners[i + 1]) || between.get(corners[i + 2])) {
                fill(xs, zs, corners, i);
            }
        }
    }

    /** Softens the picture and sends it to the GPU. */
    public void publish() {
        int[] near = new int[SIZE * SIZE];
        covered.stream().forEach(texel -> {
            for (int row = clamp(texel / SIZE - PENUMBRA); row <= clamp(texel / SIZE + PENUMBRA); row++) {
                for (int column = clamp(texel % SIZE - PENUMBRA); column <= clamp(texel % SIZE + PENUMBRA); column++) {
                    near[row * SIZE + column]++;
                }
            }
        });
        int most = (2 * PENUMBRA + 1) * (2 * PENUMBRA + 1);
        buffer.clear().order(ByteOrder.LITTLE_ENDIAN);
        for (int count : near) {
            // Only red is shaded.
            buffer.putInt(0xffffffff - 255 * count / most);
        }
        buffer.flip();
        texture.getImage().setUpdateNeeded();
    }

    /** Covers the texels whose centres are in the triangle whose corners are listed from {@code first}. */
    private void fill(float[] xs, float[] zs, int[] corners, int first) {
        float near = Math.min(zs[corners[first]], Math.min(zs[corners[first + 1]], zs[corners[first + 2]]));
        float far = Math.max(zs[corners[first]], Math.max(zs[corners[first + 1]], zs[corners[first + 2]]));
        for (int row = (int) Math.max(0, Math.ceil(near)); row <= Math.min(SIZE - 1, far); row++) {
            float left = Float.POSITIVE_INFINITY;
            float right = Float.NEGATIVE_INFINITY;
            for (int edge = 0; edge < 3; edge++) {
                int from = corners[first + edge];
                int to = corners[first + (edge + 1) % 3];
                if ((zs[from] <= row) != (zs[to] <= row)) {
                    float x = xs[from] + (xs[to] - xs[from]) * (row - zs[from]) / (zs[to] - zs[from]);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            int start = (int) Math.max(0, Math.ceil(left));
            int end = (int) Math.min(SIZE, Math.ceil(right));
            if (start < end) {
                covered.set(row * SIZE + start, row * SIZE + end);
            }
        }
    }

    private static int clamp(int texel) {
        return Math.max(0, Math.min(SIZE - 1, texel));
    }
}
