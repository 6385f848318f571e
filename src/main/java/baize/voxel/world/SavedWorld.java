package baize.voxel.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One world as its seed and its edits give it, whether or not any of it is loaded. Slow, and safe for any thread. */
public final class SavedWorld {
    /** A site takes in the changes within this many blocks of its middle. */
    private static final int SITE_REACH = 20;

    /**
     * What the player has made of a world. A block that was put back as it was counts for nothing.
     *
     * @param site where most was built or, failing that, dug
     */
    public record Survey(int built, int dug, Optional<BlockBox> site) {}

    private final Land land;
    private final EditStore edits;

    SavedWorld(long seed, EditStore edits) {
        land = new Land(seed);
        this.edits = edits;
    }

    public Survey survey() {
        var grid = new BlockGrid();
        List<Cell> built = new ArrayList<>();
        List<Cell> dug = new ArrayList<>();
        for (ChunkKey key : edits.editedChunks()) {
            changes(key, grid).forEach(edit -> (edit.block() == Block.AIR ? dug : built).add(edit.cell()));
        }
        return new Survey(built.size(), dug.size(), siteOf(built).or(() -> siteOf(dug)));
    }

    /** Only the blocks that the player put in a box. */
    public BlockVolume builtIn(BlockBox box) {
        var volume = new BlockVolume(box);
        var grid = new BlockGrid();
        for (ChunkKey key : chunksOf(box)) {
            changes(key, grid).forEach(edit -> volume.set(edit.cell(), edit.block()));
        }
        return volume;
    }

    /** Every block in a box, with the ground and the trees. */
    public BlockVolume allIn(BlockBox box) {
        var volume = new BlockVolume(box);
        var grid = new BlockGrid();
        for (ChunkKey key : chunksOf(box)) {
            land.generate(key, grid);
            edits.of(key).applyTo(grid);
            volume.copy(grid);
        }
        return volume;
    }

    /** What there is to see within {@code radius} blocks of the origin, nearest first. Each is built as it is taken. */
    public Stream<ChunkSurface> surfacesWithin(int radius) {
        var grid = new BlockGrid();
        var mesher = new Mesher();
        return ChunkKey.disc(0, 0, radius).stream().map(key -> {
            fill(key, grid);
            return ChunkSurface.of(grid, mesher, land);
        });
    }

    /** With a chunk's land and edits, and those of its margin. */
    void fill(ChunkKey key, BlockGrid grid) {
        land.generate(key, grid);
        for (ChunkKey near : ChunkKey.around(key.west(), key.north(), ChunkKey.SIZE)) {
            edits.of(near).applyTo(grid);
        }
    }

    Land land() {
        return land;
    }

    private List<ChunkEdits.Edit> changes(ChunkKey key, BlockGrid grid) {
        land.generate(key, grid);
        return edits.of(key).edits().stream()
                .filter(edit -> !HallPlot.protects(edit.x(), edit.z()))
                .filter(edit -> edit.block() != grid.get(edit.x(), edit.y(), edit.z()))
                .toList();
    }

    private static List<ChunkKey> chunksOf(BlockBox box) {
        return ChunkKey.between(
                ChunkKey.containing(box.low().x(), box.low().z()),
                ChunkKey.containing(box.high().x(), box.high().z()));
    }

    private static Optional<BlockBox> siteOf(List<Cell> cells) {
        Map<ChunkKey, List<Cell>> byChunk =
                cells.stream().collect(Collectors.groupingBy(cell -> ChunkKey.containing(cell.x(), cell.z())));
        return byChunk.values().stream()
                .max(Comparator.comparingInt(List::size))
                .map(busiest -> busiest.get(busiest.size() / 2))
                .flatMap(middle -> BlockBox.around(cells.stream()
                        .filter(cell -> Math.hypot(cell.x() - middle.x(), cell.z() - middle.z()) <= SITE_REACH)));
    }
}
