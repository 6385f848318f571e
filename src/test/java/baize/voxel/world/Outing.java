package baize.voxel.world;

import baize.store.UserFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/** A world and its streamer with no window, remembering what was shown and reported. */
public final class Outing implements ChunkStreamer.Display<ChunkSurface>, AutoCloseable {
    public static final long SEED = 42;

    final List<String> warnings = new CopyOnWriteArrayList<>();
    final Map<ChunkKey, ChunkSurface> shown = new HashMap<>();
    final List<ChunkKey> order = new ArrayList<>();
    public final World world;
    final ChunkStreamer<ChunkSurface> streamer;

    public Outing(Path home) {
        this(home, SEED, Runnable::run);
    }

    Outing(Path home, long seed, Executor worker) {
        world = new Worlds(new UserFolder(home), warnings::add).open(seed);
        streamer = new ChunkStreamer<>(world, worker, this);
    }

    public Outing settle(double x, double z, int radius) {
        do {
            streamer.update(x, z, radius);
        } while (!streamer.isIdle());
        return this;
    }

    Block blockAt(Cell cell) {
        return world.blockAt(cell);
    }

    @Override
    public ChunkSurface prepare(ChunkSurface surface) {
        return surface;
    }

    @Override
    public void show(ChunkKey key, ChunkSurface prepared) {
        shown.put(key, prepared);
        order.add(key);
    }

    @Override
    public void hide(ChunkKey key) {
        shown.remove(key);
    }

    @Override
    public void close() {
        world.close();
    }
}
