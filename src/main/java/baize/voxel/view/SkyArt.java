package baize.voxel.view;

import baize.voxel.terrain.SimplexNoise;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The sky's dome and its clouds. The shader colours the dome by the vertex, which is cheap in software rendering. */
final class SkyArt {
    static final int CLOUD_SIZE = 256;

    /** Degrees above the horizon, closest where the colour changes fastest. */
    private static final double[] RINGS = {-90, -16, -8, 0, 2, 4.5, 7, 10, 14, 18, 23, 29, 36, 44, 53, 64, 76, 90};

    private static final int SPOKES = 48;

    private static final double TEXELS_PER_CLOUD = 40;
    private static final int CLOUD_RIM = 0xffecd0;
    private static final int CLOUD_BELLY = 0xffc8a8;

    private static final SimplexNoise VAPOUR = new SimplexNoise(7, 4, 0.5, 2.1);

    private SkyArt() {}

    /** A unit sphere. */
    static Mesh dome() {
        FloatBuffer positions = FloatBuffer.allocate(3 * RINGS.length * SPOKES);
        IntBuffer indices = IntBuffer.allocate(6 * (RINGS.length - 1) * SPOKES);
        for (int ring = 0; ring < RINGS.length; ring++) {
            double up = Math.toRadians(RINGS[ring]);
            for (int spoke = 0; spoke < SPOKES; spoke++) {
                double around = 2 * Math.PI * spoke / SPOKES;
                positions
                        .put((float) (Math.cos(up) * Math.cos(around)))
                        .put((float) Math.sin(up))
                        .put((float) (Math.cos(up) * Math.sin(around)));
                int here = ring * SPOKES + spoke;
                int next = ring * SPOKES + (spoke + 1) % SPOKES;
                if (ring < RINGS.length - 1) {
                    indices.put(new int[] {here, next, next + SPOKES, here, next + SPOKES, here + SPOKES});
                }
            }
        }
        var dome = new Mesh();
        dome.setBuffer(VertexBuffer.Type.Position, 3, positions.array());
        dome.setBuffer(VertexBuffer.Type.Index, 3, indices.array());
        return dome;
    }

    /** A texel of cloud as 0xAARRGGBB. The sky is clear at the texture's rim, so that it repeats without a seam. */
    static int cloud(double x, double y) {
        double fromRim = Math.min(Math.min(x, CLOUD_SIZE - 1 - x), Math.min(y, CLOUD_SIZE - 1 - y));
        double density = VAPOUR.at(3 + x / TEXELS_PER_CLOUD, 3 + y / TEXELS_PER_CLOUD) * ramp(-30, 24, fromRim);
        int colour = TileArt.blend(CLOUD_RIM, CLOUD_BELLY, ramp(0.62, 0.82, density));
        return ((int) (255 * ramp(0.52, 0.68, density)) << 24) | (colour & 0xffffff);
    }

    /** Eases from 0 at {@code low} to 1 at {@code high}. */
    static double ramp(double low, double high, double value) {
        double t = Math.max(0, Math.min(1, (value - low) / (high - low)));
        return t * t * (3 - 2 * t);
    }
}
