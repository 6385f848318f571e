package baize.obj;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Loads a tenth of a million triangles and then a million in a 256 MB heap, and prints time and allocation. */
public final class ObjScaling {
    private static final String CHILD = "in-small-heap";
    private static final int RUNS = 12;

    private ObjScaling() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 0 || !args[0].equals(CHILD)) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            String classPath = System.getProperty("java.class.path");
            System.exit(new ProcessBuilder(java, "-Xmx256m", "-cp", classPath, ObjScaling.class.getName(), CHILD)
                    .inheritIO()
                    .start()
                    .waitFor());
        }
        AssetManager assets = new DesktopAssetManager(true);
        measure(TerrainFile.of(100_000), assets);
        measure(TerrainFile.of(1_000_000), assets);
    }

    private static void measure(Path file, AssetManager assets) throws IOException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        long allocated = 0;
        int triangles = 0;
        for (int run = 0; run < RUNS; run++) {
            long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            triangles = new ObjLoader(file).toNode(assets).getTriangleCount();
            best = Math.min(best, System.nanoTime() - start);
            allocated = threads.getCurrentThreadAllocatedBytes() - allocatedBefore;
        }
        System.out.printf(
                Locale.ROOT,
                "%d triangles, %.1f MB of text: best of %d is %.0f ms, allocating %.1f MB in a heap of %d MiB%n",
                triangles,
                Files.size(file) / 1e6,
                RUNS,
                best / 1e6,
                allocated / 1e6,
                Runtime.getRuntime().maxMemory() >> 20);
    }
}
