package baize.pool.view.camera;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.CueStick;
import baize.pool.view.table.TableState;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays one shot of the match over and over on its own table, in silence and as a replay is filmed, while play waits
 * for a person's answer. The picture keeps clear of any panel that is docked at the middle of an edge. It stops by itself
 * when the match moves on.
 */
public final class ShotLoop extends BaseAppState {
    private static final double PAUSE_SECONDS = 1.2;
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    private final TableState table;
    private final Supplier<Match> match;
    private @Nullable Showing showing;

    /** {@code end} is in seconds since the strike. */
    private record Showing(Match match, PlayedShot played, double end) {}

    public ShotLoop(TableState table, Supplier<Match> match) {
        this.table = table;
        this.match = match;
    }

    /** Starts from the stroke, in place of any shot on show. */
    public void show(PlayedShot played) {
        table.strike(played.before().layout(), played.struck(), -CueStick.WHOLE_STROKE_SECONDS);
        showing = new Showing(match.get(), played, BilliardPhysicsControl.secondsToShow(played.shot()) + PAUSE_SECONDS);
    }

    /** Puts the balls back. Does nothing if no shot is shown. */
    public void stop() {
        if (showing != null) {
            showing = null;
            table.rest(match.get().position().layout());
        }
    }

    /** What the camera has to show; empty if no shot is shown. */
    public Optional<Subject> subject() {
        return Optional.ofNullable(showing)
                .map(shown -> new Subject.Shooting(Subject.Part.REPLAY, shown.played, table.clock(), false));
    }

    @Override
    public void update(float tpf) {
        if (showing != null && showing.match.equals(match.get())) {
            double next = table.clock() + table.pace() * Math.min(tpf, LONGEST_FRAME_SECONDS);
            table.seek(next < showing.end ? next : -CueStick.WHOLE_STROKE_SECONDS);
        } else {
            // Whoever moved the match on has set the table for it.
            showing = null;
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
}
