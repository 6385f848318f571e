package baize.voxel.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Names a chunk: a square of {@link #SIZE} by {@link #SIZE} columns, as high as the world. */
public record ChunkKey(int x, int z) {
    public static final int SIZE = 32;

    public static ChunkKey containing(double x, double z) {
        return new ChunkKey((int) Math.floor(x / SIZE), (int) Math.floor(z / SIZE));
    }

    /** The chunks that hold a column within {@code reach} of ({@code x}, {@code z}) on both axes. */
    static List<ChunkKey> around(double x, double z, double reach) {
        return between(containing(x - reach, z - reach), containing(x + reach, z + reach));
    }

    /** The chunks that come within {@code radius} of a point, nearest first. */
    static List<ChunkKey> disc(double x, double z, double radius) {
        return around(x, z, radius).stream()
                .filter(key -> key.distanceFrom(x, z) <= radius)
                .sorted(Comparator.comparingDouble(key -> key.distanceFrom(x, z)))
                .toList();
    }

    /** The rectangle of chunks from a north-west one to a south-east one. */
    static List<ChunkKey> between(ChunkKey first, ChunkKey last) {
        List<ChunkKey> keys = new ArrayList<>();
        for (int i = first.x; i <= last.x; i++) {
            for (int j = first.z; j <= last.z; j++) {
                keys.add(new ChunkKey(i, j));
            }
        }
        return keys;
    }

    public int west() {
        return x * SIZE;
    }

    public int north() {
        return z * SIZE;
    }

    BlockBox box() {
        return new BlockBox(
                new Cell(west(), WorldBounds.BOTTOM, north()),
                new Cell(west() + SIZE - 1, WorldBounds.TOP, north() + SIZE - 1));
    }

    /** From a point to the nearest part of this chunk, measured on the ground. */
    public double distanceFrom(double pointX, double pointZ) {
        double dx = Math.max(0, Math.max(west() - pointX, pointX - west() - SIZE));
        double dz = Math.max(0, Math.max(north() - pointZ, pointZ - north() - SIZE));
        return Math.sqrt(dx * dx + dz * dz);
    }
}
