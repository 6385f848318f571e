package baize.voxel.world;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time to mesh one chunk of real land with its trees, with occlusion. The chunks take turns, and are too many for
 * the processor to learn their branches.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 6, time = 1)
@Fork(2)
public class MeshingBenchmark {
    private static final int CHUNKS = 64;

    private final Land land = new Land(42);
    private final BlockGrid[] grids = new BlockGrid[CHUNKS];
    private final Mesher mesher = new Mesher();
    private final PlainMesher plainMesher = new PlainMesher();
    private int turn;

    @Setup
    public void generate() {
        for (int i = 0; i < CHUNKS; i++) {
            grids[i] = new BlockGrid();
            land.generate(new ChunkKey(i % 8 - 4, i / 8 - 4), grids[i]);
        }
    }

    @Benchmark
    public long[] merged() {
        return mesher.mesh(next());
    }

    @Benchmark
    public long[] faceByFace() {
        return plainMesher.mesh(next());
    }

    /** All that the worker does for a new chunk before its vertices: land, trees, mesh and light. */
    @Benchmark
    public LightMap wholeChunk() {
        BlockGrid grid = grids[0];
        land.generate(new ChunkKey(turn++ % CHUNKS, 3), grid);
        return new LightMap(grid, mesher.mesh(grid), land);
    }

    private BlockGrid next() {
        return grids[turn++ % CHUNKS];
    }
}
