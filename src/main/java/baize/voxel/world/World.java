package baize.voxel.world;

import baize.mesh.Vec3;
import baize.threads.Daemons;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The loaded blocks of one seed, and the player's changes to them. Only the game's thread may call it. */
public final class World implements SolidBlocks, AutoCloseable {
    /** The answer to a wish to change a block. */
    public enum Change {
        DONE,
        PART_OF_THE_HALL,
        OUT_OF_BOUNDS,
        NOT_LOADED
    }

    /** With the time to write, a kill loses under two seconds of edits. */
    private static final long SAVE_INTERVAL_MILLIS = 400;

    private final SavedWorld saved;
    private final EditStore edits;
    private final Map<ChunkKey, Chunk> chunks = new HashMap<>();
    private final Set<ChunkKey> stale = new LinkedHashSet<>();
    private final AtomicLong editCount = new AtomicLong();
    private final ScheduledExecutorService saver =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("baize-land-saver"));

    @SuppressWarnings("FutureReturnValueIgnored") // save() reports its own failures.
    World(long seed, EditStore edits) {
        saved = new SavedWorld(seed, edits);
        this.edits = edits;
        saver.scheduleWithFixedDelay(edits::save, SAVE_INTERVAL_MILLIS, SAVE_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Where to stand in a column of the land as generated. A walker rises from there through whatever is on it. */
    public Vec3 surface(int x, int z) {
        return new Vec3(x + 0.5, land().height(x, z) + 1, z + 0.5);
    }

    /** Air where nothing is loaded. */
    public Block blockAt(int x, int y, int z) {
        if (y < WorldBounds.BOTTOM) {
            return Block.BEDROCK;
        }
        Chunk chunk = chunks.get(ChunkKey.containing(x, z));
        return chunk == null ? Block.AIR : chunk.blocks.get(x, y, z);
    }

    public Block blockAt(Cell cell) {
        return blockAt(cell.x(), cell.y(), cell.z());
    }

    @Override
    public boolean isSolid(int x, int y, int z) {
        return blockAt(x, y, z) != Block.AIR;
    }

    @Override
    public boolean isKnown(int x, int z) {
        return chunks.containsKey(ChunkKey.containing(x, z));
    }

    /** Places a block, or digs one with {@link Block#AIR}. It counts at once, and is drawn and saved soon after. */
    public Change set(Cell cell, Block block) {
        if (HallPlot.protects(cell.x(), cell.z())) {
            return Change.PART_OF_THE_HALL;
        }
        if (!WorldBounds.isEditable(cell)) {
            return Change.OUT_OF_BOUNDS;
        }
        ChunkKey key = ChunkKey.containing(cell.x(), cell.z());
        Chunk chunk = chunks.get(key);
        if (chunk == null) {
            return Change.NOT_LOADED;
        }
        edits.add(cell, block);
        chunk.set(cell, block, editCount.incrementAndGet());
        stale.addAll(ChunkKey.around(cell.x(), cell.z(), BlockGrid.MARGIN));
        return Change.DONE;
    }

    /** Saves the last edits. */
    @Override
    public void close() {
        saver.shutdown();
        edits.save();
    }

    /** Fills {@code grid} with a chunk's land and edits, and returns the chunk. Any thread may call this. */
    Chunk read(ChunkKey key, BlockGrid grid) {
        long editsSoFar = editCount.get();
        saved.fill(key, grid);
        return new Chunk(grid, editsSoFar);
    }

    Land land() {
        return saved.land();
    }

    /** A later copy may bring another window's edits, but is dropped if the chunk was edited after it was read. */
    void load(ChunkKey key, Chunk chunk) {
        chunks.merge(key, chunk, Chunk::orNewer);
    }

    void unload(ChunkKey key) {
        chunks.remove(key);
    }

    Set<ChunkKey> loaded() {
        return Set.copyOf(chunks.keySet());
    }

    /** The chunks whose faces or light may have changed since the last call. */
    List<ChunkKey> takeStale() {
        List<ChunkKey> taken = List.copyOf(stale);
        stale.clear();
        return taken;
    }
}
