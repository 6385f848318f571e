package baize.effects;

import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;

/**
 * A picture of the shade on the floor, which the floor's shader reads: red is the share of the main light that gets
 * past the casters, and green is how open a spot is to the room. A texel keeps the darkest value that any caster gives
 * it, so nothing darkens twice, and only the floor is ever darkened.
 */
public final class FloorShade {
    private static final int SIZE = 256;
    private static final int CHANNELS = 4;
    private static final int RED = 0;
    private static final int GREEN = 1;

    /** Metres each side of a shadow's edge over which it fades. */
    private static final double PENUMBRA = 0.14;

    private final float span;
    private final byte[] texels = new byte[SIZE * SIZE * CHANNELS];
    private final ByteBuffer buffer = BufferUtils.createByteBuffer(texels.length);
    private final Texture2D texture =
            new Texture2D(new Image(Image.Format.RGBA8, SIZE, SIZE, buffer, ColorSpace.Linear));

    /** Covers a square of side {@code span} metres round the origin. */
    public FloorShade(float span) {
        this.span = span;
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        clear();
    }

    public Texture2D texture() {
        return texture;
    }

    public float span() {
        return span;
    }

    public void clear() {
        Arrays.fill(texels, (byte) 255);
    }

    /** Adds the shadow of the convex solid with these corners, or of as much of an upright one as is below the light. */
    public void addShadow(List<Vector3f> corners, ShadowProjection projection) {
        float ceiling = projection.ceiling();
        if (corners.stream().anyMatch(corner -> corner.y < ceiling)) {
            List<Vector3f> outline = corners.stream()
                    .map(corner -> projection.project(new Vector3f(corner.x, Math.min(corner.y, ceiling), corner.z)))
                    .flatMap(Optional::stream)
                    .toList();
            paint(outline, RED, PENUMBRA, 1);
        }
    }

    /** Darkens the floor by {@code depth}, from 0 to 1, under these points, fading over {@code blur} metres. */
    public void addOcclusion(List<Vector3f> footprint, double blur, double depth) {
        paint(footprint, GREEN, blur, depth);
    }

    /** Sends the picture to the GPU. */
    public void publish() {
        buffer.clear().put(texels).flip();
        texture.getImage().setUpdateNeeded();
    }

    private void paint(List<Vector3f> points, int channel, double blur, double depth) {
        Coordinate[] flat = points.stream().map(p -> new Coordinate(p.x, p.z)).toArray(Coordinate[]::new);
        if (!(new ConvexHull(flat, new GeometryFactory()).getConvexHull() instanceof Polygon hull)) {
            return;
        }
        double[] edges = edges(hull.norm().getCoordinates());
        Envelope box = hull.getEnvelopeInternal();
        for (int row = texel(box.getMinY() - blur); row <= texel(box.getMaxY() + blur); row++) {
            for (int column = texel(box.getMinX() - blur); column <= texel(box.getMaxX() + blur); column++) {
                double t = Math.max(0, Math.min(1, 0.5 - outside(edges, metres(column), metres(row)) / (2 * blur)));
                int level = (int) Math.round(255 * (1 - depth * t * t * (3 - 2 * t)));
                int at = (row * SIZE + column) * CHANNELS + channel;
                texels[at] = (byte) Math.min(level, Byte.toUnsignedInt(texels[at]));
            }
        }
    }

    /** The outward unit normal and the offset of each edge of a clockwise ring. */
    private static double[] edges(Coordinate[] ring) {
        double[] edges = new double[3 * (ring.length - 1)];
        for (int i = 0; i < ring.length - 1; i++) {
            double length = ring[i].distance(ring[i + 1]);
            edges[3 * i] = (ring[i].y - ring[i + 1].y) / length;
            edges[3 * i + 1] = (ring[i + 1].x - ring[i].x) / length;
            edges[3 * i + 2] = edges[3 * i] * ring[i].x + edges[3 * i + 1] * ring[i].y;
        }
        return edges;
    }

    /** Roughly the distance outside the outline, rounded off at its corners; negative inside. */
    private static double outside(double[] edges, double x, double z) {
        double nearest = Double.NEGATIVE_INFINITY;
        double squared = 0;
        for (int i = 0; i < edges.length; i += 3) {
            double distance = edges[i] * x + edges[i + 1] * z - edges[i + 2];
            nearest = distance > nearest ? distance : nearest;
            squared += distance > 0 ? distance * distance : 0;
        }
        return nearest > 0 ? Math.sqrt(squared) : nearest;
    }

    private int texel(double metres) {
        return (int) Math.max(0, Math.min(SIZE - 1, (metres / span + 0.5) * SIZE));
    }

    private double metres(int texel) {
        return ((texel + 0.5) / SIZE - 0.5) * span;
    }
}
