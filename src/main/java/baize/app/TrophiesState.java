package baize.app;

import baize.arcade.game.Level;
import baize.arcade.game.Progress;
import baize.hall.HallAssets;
import baize.hall.Trophy;
import baize.hall.TrophyCase;
import baize.hall.view.HallState;
import baize.pool.career.Awards;
import baize.pool.career.Member;
import baize.pool.view.session.Seats;
import baize.shell.Profile;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the hall's trophy case filled with what the present profile and the arcade have won. The files are read and the
 * case is built on a worker, and not before the first frames have been drawn.
 */
final class TrophiesState extends BaseAppState {
    private static final int QUIET_FRAMES = 5;

    /** What the case depends on, apart from the arcade, which is played only while the hall is out of sight. */
    private record Source(int revision, String member) {}

    private final Profile profile;
    private final Seats seats;
    private final HallState hall;
    private final HallAssets assets;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> new Thread(task, "trophies"));
    private @Nullable Source shown;
    private @Nullable CompletableFuture<TrophyCase> building;
    private int frames;

    TrophiesState(Profile profile, Seats seats, HallState hall, HallAssets assets) {
        this.profile = profile;
        this.seats = seats;
        this.hall = hall;
        this.assets = assets;
    }

    @Override
    public void update(float tpf) {
        if (!hall.isEnabled()) {
            shown = null;
            frames = 0;
        } else if (frames < QUIET_FRAMES) {
            frames++;
        } else if (building == null) {
            buildIfOutdated();
        } else if (building.isDone()) {
            TrophyCase built = building.join();
            building = null;
            if (!built.trophies().equals(hall.trophies())) {
                hall.setTrophies(built);
            }
        }
    }

    @Override
    protected void initialize(Application app) {}

    /** The worker is not interrupted, since it may be counting the last match. */
    @Override
    protected void cleanup(Application app) {
        worker.shutdown();
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    private void buildIfOutdated() {
        Member member = seats.current();
        Source now = new Source(seats.career().revision(), member.id());
        if (!now.equals(shown)) {
            shown = now;
            building = CompletableFuture.supplyAsync(
                    () -> new TrophyCase(
                            Stream.concat(Awards.of(seats.career().history(member)).stream(), stars().stream())
                                    .toList(),
                            assets),
                    worker);
        }
    }

    /** One for each level that has been won: bronze for one star, and gold for three. */
    private List<Trophy> stars() {
        Progress arcade = new Progress(profile.home(), profile.warn());
        return IntStream.rangeClosed(1, Level.COUNT)
                .filter(level -> arcade.best(level).stars() > 0)
                .mapToObj(level -> {
                    int stars = arcade.best(level).stars();
                    return new Trophy(
                            Trophy.Form.STAR,
                            List.of(Trophy.Metal.values()).get(stars - 1),
                            "Level " + level + ": " + stars + " of 3 stars");
                })
                .toList();
    }
}
