package baize.voxel.view;

import baize.app.LaunchOptions;
import baize.app.Launcher;
import baize.app.UnattendedJob;
import baize.app.WindowSize;
import baize.mesh.Vec3;
import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import baize.ui.Quality;
import com.jme3.app.SimpleApplication;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** Sprints 10,000 blocks in the real window, a second to a frame, and prints the memory in use along the way. */
public final class LongWalk implements UnattendedJob {
    private static final int BLOCKS = 10_000;
    private static final int REPORT_EVERY = 1000;
    private static final float STRIDE_SECONDS = 0.5f;
    private static final int STRIDES_PER_FRAME = 2;
    private static final double MEGABYTE = 1 << 20;

    private int nextReport = REPORT_EVERY;

    private LongWalk() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // The engine's buffers come from LWJGL's allocator, which the JVM's own counters do not see.
        Configuration.DEBUG_MEMORY_ALLOCATOR.set(true);
        Configuration.DEBUG_MEMORY_ALLOCATOR_FAST.set(true);
        System.out.println("blocks  heap MB  direct MB");
        Launcher.run(
                new LaunchOptions(null, new WindowSize(640, 480), Quality.LOW, new LongWalk()),
                System.err::println,
                services -> services.modeFor(ScreenshotView.OUTSIDE));
        // Skips LWJGL's list of what is still allocated.
        Runtime.getRuntime().halt(0);
    }

    @Override
    public Optional<ScreenshotView> view() {
        return Optional.empty();
    }

    @Override
    public void beforeFrame(SimpleApplication app, ModeState mode, float tpf) {
        for (int i = 0; i < STRIDES_PER_FRAME; i++) {
            mode.demonstrate(STRIDE_SECONDS);
        }
    }

    @Override
    public boolean afterFrame(SimpleApplication app, ModeState mode) {
        Vec3 feet = ((WalkState) mode).walker().feet();
        if (Math.hypot(feet.x(), feet.z()) >= nextReport) {
            // Before collecting, so that buffers left to the collector would show.
            double direct = directBytes() / MEGABYTE;
            System.gc();
            double heap =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
            System.out.printf("%6d %8.1f %10.1f%n", nextReport, heap, direct);
            nextReport += REPORT_EVERY;
        }
        return nextReport > BLOCKS;
    }

    private static long directBytes() {
        long[] bytes = {0};
        MemoryUtil.memReport((address, size, threadId, threadName, trace) -> bytes[0] += size);
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).forEach(pool -> bytes[0] += pool.getMemoryUsed());
        return bytes[0];
    }
}
