package baize.app;

import baize.hall.Hall;
import baize.hall.Mood;
import baize.hall.Panorama;
import baize.hall.view.HallState;
import baize.hall.view.WindowView;
import baize.threads.Daemons;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the land in the hall's windows. It is painted on a worker, and only once a window has been in the picture, so
 * play that never looks up from the table runs none of the landscape's code.
 */
final class WindowViewState extends BaseAppState {
    private final HallState hall;
    private final Function<Mood, Supplier<Panorama>> painter;
    private @Nullable CompletableFuture<WindowView> painting;
    private @Nullable Hall judged;
    private @Nullable Mood mood;
    private boolean outdated = true;

    /** {@code painter} is asked on the render thread, and what it gives on the worker. */
    WindowViewState(HallState hall, Function<Mood, Supplier<Panorama>> painter) {
        this.hall = hall;
        this.painter = painter;
    }

    /** The player has been where the land can change. */
    void landChanged() {
        outdated = true;
    }

    /** Whether the windows in the picture show the land as it is. */
    boolean isSettled() {
        return painting == null && !(outdated && hall.wantsWindowView());
    }

    @Override
    public void update(float tpf) {
        if (painting == null && hall.wantsWindowView()) {
            paintIfOutdated();
        } else if (painting != null && painting.isDone()) {
            hall.setWindowView(painting.join());
            painting = null;
        }
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint, so that frames come first.
    private void paintIfOutdated() {
        Mood now = mood != null && hall.hall().equals(judged) ? mood : Mood.of(hall.hall());
        judged = hall.hall();
        if (outdated || now != mood) {
            outdated = false;
            mood = now;
            Supplier<Panorama> job = painter.apply(now);
            painting = CompletableFuture.supplyAsync(() -> new WindowView(job.get()), task -> {
                Thread worker = Daemons.named("baize-land-painter").newThread(task);
                worker.setPriority(Thread.MIN_PRIORITY);
                worker.start();
            });
        }
    }
}
