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
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the land in the hall's windows. It is painted on a worker, and only once a window has been in the picture, so
 * play that never looks up from the table runs none of the landscape's code. While this is disabled the glass shows its
 * bundled picture.
 */
final class WindowViewState extends BaseAppState {
    private final HallState hall;
    private final BooleanSupplier ballsRolling;
    private final Function<Mood, Panorama.Painter> painter;

    /** Complete while the balls are at rest. The worker waits for it, since a shot's frames may need every core. */
    private volatile CompletableFuture<Boolean> rest = CompletableFuture.completedFuture(true);

    private @Nullable CompletableFuture<WindowView> painting;
    private @Nullable Hall judged;
    private Mood mood = Mood.CLUB;
    private @Nullable Mood painted;
    /** Of the land that is in the windows or on its way there, even if that land has changed since. */
    private @Nullable Mood timeOfDay;

    /** {@code painter} is asked on the render thread, and what it gives on the worker. */
    WindowViewState(HallState hall, BooleanSupplier ballsRolling, Function<Mood, Panorama.Painter> painter) {
        this.ballsRolling = ballsRolling;
        this.hall = hall;
        this.painter = painter;
    }

    /** The player has been where the land can change. */
    void landChanged() {
        painted = null;
    }

    /** Whether the hall's windows in the last frame, if it had any, are to stay as they are for now. */
    static boolean isSettledIn(Application app) {
        WindowViewState state = app.getStateManager().getState(WindowViewState.class);
        return state == null
                || !state.isEnabled()
                || state.ballsRolling.getAsBoolean()
                || (state.painting == null && !state.needsPainting());
    }

    @Override
    public void update(float tpf) {
        if (timeOfDay != null && timeOfDay != mood()) {
            // The bundled picture has the right time of day at once.
            showBundledPicture();
        }
        if (ballsRolling.getAsBoolean()) {
            rest = rest.isDone() ? new CompletableFuture<>() : rest;
            return;
        }
        rest.complete(true);
        if (painting == null && needsPainting()) {
            paint();
        } else if (painting != null && painting.isDone()) {
            WindowView view = painting.join();
            hall.setWindowView(timeOfDay == null ? null : view);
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
    protected void onDisable() {
        rest.complete(true);
        showBundledPicture();
        painting = null;
    }

    private void showBundledPicture() {
        hall.setWindowView(null);
        painted = null;
        timeOfDay = null;
    }

    private boolean needsPainting() {
        return hall.wantsWindowView() && painted != mood();
    }

    private Mood mood() {
        if (!hall.hall().equals(judged)) {
            judged = hall.hall();
            mood = Mood.of(judged);
        }
        return mood;
    }

    private void paint() {
        painted = mood();
        timeOfDay = painted;
        Panorama.Painter job = painter.apply(painted);
        painting = Daemons.supply("baize-land-painter", () -> new WindowView(job.paint(() -> rest.join())));
    }
}
