package baize.voxel.world;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells from {@code low} to {@code high}, both included. */
public record BlockBox(Cell low, Cell high) {
    public static BlockBox of(Cell cell) {
        return new BlockBox(cell, cell);
    }

    /** Empty if there are no cells. */
    static Optional<BlockBox> around(Stream<Cell> cells) {
        return cells.map(BlockBox::of)
                .reduce((box, next) -> box.including(next.low).including(next.high));
    }

    /** The smallest box that holds this one and {@code cell}. */
    public BlockBox including(Cell cell) {
        return new BlockBox(
                new Cell(Math.min(low.x(), cell.x()), Math.min(low.y(), cell.y()), Math.min(low.z(), cell.z())),
                new Cell(Math.max(high.x(), cell.x()), Math.max(high.y(), cell.y()), Math.max(high.z(), cell.z())));
    }

    public boolean contains(int x, int y, int z) {
        return x >= low.x() && x <= high.x() && y >= low.y() && y <= high.y() && z >= low.z() && z <= high.z();
    }

    public int width() {
        return high.x() - low.x() + 1;
    }

    public int height() {
        return high.y() - low.y() + 1;
    }

    public int depth() {
        return high.z() - low.z() + 1;
    }

    public int longestSide() {
        return Math.max(height(), Math.max(width(), depth()));
    }

    public Bounds bounds() {
        return new Bounds(new Vec3(low.x(), low.y(), low.z()), new Vec3(high.x() + 1, high.y() + 1, high.z() + 1));
    }

    Stream<Cell> cells() {
        return IntStream.range(0, width() * height() * depth())
                .mapToObj(i -> new Cell(
                        low.x() + i / height() / depth(), low.y() + i % height(), low.z() + i / height() % depth()));
    }

    /** A cell's place among {@link #cells}. */
    int index(int x, int y, int z) {
        return ((x - low.x()) * depth() + z - low.z()) * height() + y - low.y();
    }
}
