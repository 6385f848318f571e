package baize.voxel.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Keeps a disc of chunks loaded around the player. A worker generates, meshes and lights them, nearest first. Only the
 * game's thread may call it.
 *
 * @param <M> what the display makes of a chunk
 */
public final class ChunkStreamer<M> {
    /** Where chunks go to be seen. */
    public interface Display<M> {
        /** Runs on the worker. */
        M prepare(ChunkSurface surface);

        /** Adds a chunk, or replaces it. */
        void show(ChunkKey key, M prepared);

        void hide(ChunkKey key);
    }

    /** Chunks load this far beyond the view, which is two seconds ahead of a sprint. */
    private static final int LOAD_AHEAD = 16;

    /** They stay a little longer, so that pacing to and fro rebuilds nothing. */
    private static final int KEEP_BEHIND = 24;

    private static final double REPLAN_DISTANCE = 2;

    /** A short queue keeps the order nearest first as the player moves, and lets an edit through quickly. */
    private static final int MOST_JOBS = 8;

    /** One stay of a chunk in the disc. Work for an earlier stay is dropped, because it may predate an edit. */
    private record Stay(ChunkKey key, long number) {}

    private record Built<M>(Stay stay, Chunk chunk, M prepared) {}

    private final World world;
    private final Executor worker;
    private final Display<M> display;
    private final BlockGrid grid = new BlockGrid();
    private final Mesher mesher = new Mesher();

    /** Loaded or on its way. */
    private final Map<ChunkKey, Stay> requested = new HashMap<>();

    private final Deque<ChunkKey> missing = new ArrayDeque<>();
    private final Deque<CompletableFuture<List<Built<M>>>> jobs = new ArrayDeque<>();
    private List<ChunkKey> inView = List.of();
    private long stays;
    private double plannedX;
    private double plannedZ;
    private int plannedRadius = -1;

    /** {@code worker} must run its jobs one at a time, in order. */
    public ChunkStreamer(World world, Executor worker, Display<M> display) {
        this.world = world;
        this.worker = worker;
        this.display = display;
    }

    /** Call once a frame, with the player's place and the view's radius. It never waits. */
    public void update(double x, double z, int radius) {
        if (radius != plannedRadius || Math.hypot(x - plannedX, z - plannedZ) > REPLAN_DISTANCE) {
            plan(x, z, radius);
        }
        // One job, so that both sides of a dug border change in the same frame and no gap shows between them.
        submit(world.takeStale().stream()
                .map(requested::get)
                .filter(Objects::nonNull)
                .toList());
        while (jobs.size() < MOST_JOBS && !missing.isEmpty()) {
            var stay = new Stay(missing.remove(), stays++);
            requested.put(stay.key(), stay);
            submit(List.of(stay));
        }
        // One upload a frame keeps frames even, unless there are holes to fill.
        for (int left = isViewLoaded() ? 1 : MOST_JOBS;
                left > 0 && !jobs.isEmpty() && jobs.element().isDone();
                left--) {
            jobs.remove().join().forEach(this::accept);
        }
    }

    /** Whether every chunk within the view's radius is shown. */
    public boolean isViewLoaded() {
        return !inView.isEmpty() && inView.stream().allMatch(key -> world.isKnown(key.west(), key.north()));
    }

    /** Whether nothing is left to build. */
    public boolean isIdle() {
        return isViewLoaded() && jobs.isEmpty() && missing.isEmpty();
    }

    private void plan(double x, double z, int radius) {
        plannedX = x;
        plannedZ = z;
        plannedRadius = radius;
        requested.keySet().removeIf(key -> key.distanceFrom(x, z) > radius + KEEP_BEHIND);
        for (ChunkKey key : world.loaded()) {
            if (!requested.containsKey(key)) {
                world.unload(key);
                display.hide(key);
            }
        }
        List<ChunkKey> wanted = ChunkKey.disc(x, z, radius + LOAD_AHEAD);
        inView = wanted.stream().filter(key -> key.distanceFrom(x, z) <= radius).toList();
        missing.clear();
        wanted.stream().filter(key -> !requested.containsKey(key)).forEach(missing::add);
    }

    private void submit(List<Stay> batch) {
        if (!batch.isEmpty()) {
            jobs.add(CompletableFuture.supplyAsync(
                    () -> batch.stream().map(this::build).toList(), worker));
        }
    }

    private Built<M> build(Stay stay) {
        Chunk chunk = world.read(stay.key(), grid);
        return new Built<>(stay, chunk, display.prepare(ChunkSurface.of(grid, mesher, world.land())));
    }

    private void accept(Built<M> built) {
        ChunkKey key = built.stay().key();
        if (built.stay().equals(requested.get(key))) {
            world.load(key, built.chunk());
            display.show(key, built.prepared());
        }
    }
}
