package baize.app;

import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import com.jme3.app.SimpleApplication;
import com.jme3.renderer.Statistics;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times frames with the scene in motion, from the moment that it has first settled. */
public final class Measurement implements UnattendedJob {
    /**
     * What {@code --measure} prints.
     *
     * @param firstFrameSeconds from the start of the JVM
     * @param drawCalls in the busiest frame
     */
    public record Figures(
            double firstFrameSeconds, double fps, double p99FrameMs, int drawCalls, double medianFrameMs) {}

    private static final int OBJECTS_STATISTIC = 3;

    private final double seconds;
    private final @Nullable UnattendedJob andThen;
    private final Consumer<Figures> report;
    private final List<Double> frameMs = new ArrayList<>();
    private final int[] statistics = new int[32];
    private double firstFrameSeconds;
    private long startNanos;
    private long lastNanos;
    private boolean timing;
    private boolean reported;
    private int drawCalls;

    /** {@code andThen} names the view to measure, and is done afterwards. */
    public Measurement(double seconds, @Nullable UnattendedJob andThen, Consumer<Figures> report) {
        this.seconds = seconds;
        this.andThen = andThen;
        this.report = report;
    }

    @Override
    public Optional<ScreenshotView> view() {
        return andThen == null ? Optional.empty() : andThen.view();
    }

    @Override
    public void beforeFrame(SimpleApplication app, ModeState mode, float tpf) {
        Statistics counters = app.getRenderer().getStatistics();
        counters.setEnabled(true);
        counters.clearFrame();
        if (timing && !reported) {
            mode.demonstrate(tpf);
        }
    }

    @Override
    public boolean afterFrame(SimpleApplication app, ModeState mode) {
        if (reported) {
            return andThen == null || andThen.afterFrame(app, mode);
        }
        long now = System.nanoTime();
        if (firstFrameSeconds == 0) {
            firstFrameSeconds = ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
        } else if (timing) {
            frameMs.add((now - lastNanos) / 1e6);
            app.getRenderer().getStatistics().getData(statistics);
            drawCalls = Math.max(drawCalls, statistics[OBJECTS_STATISTIC]);
            reported = (now - startNanos) / 1e9 >= seconds;
        } else if (mode.isSettled()) {
            timing = true;
            startNanos = now;
        }
        lastNanos = now;
        if (reported) {
            Collections.sort(frameMs);
            double fps = frameMs.size() * 1e9 / (now - startNanos);
            report.accept(new Figures(firstFrameSeconds, rounded(fps), percentile(0.99), drawCalls, percentile(0.5)));
        }
        return false;
    }

    private double percentile(double part) {
        return rounded(frameMs.get((int) Math.ceil(part * frameMs.size()) - 1));
    }

    private static double rounded(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
