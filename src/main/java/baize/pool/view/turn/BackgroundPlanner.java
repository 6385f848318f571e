package baize.pool.view.turn;

import baize.pool.ai.Plan;
import baize.pool.ai.Planner;
import baize.pool.match.Match;
import baize.pool.match.Referee;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Runs the shot search off the render thread, for the opponent and for the coach. A new task cancels the one before. */
public final class BackgroundPlanner {
    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> new Thread(task, "pool-thinker"));
    private final Planner planner;
    private @Nullable Future<Plan> running;

    public BackgroundPlanner(Referee referee) {
        planner = new Planner(referee);
    }

    /** The plan of a finished task. */
    static Plan result(Future<Plan> done) {
        try {
            return done.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("the shot search failed", e);
        }
    }

    Future<Plan> plan(Match match) {
        return start(() -> planner.plan(match.position(), match.playerToMove()));
    }

    public Future<Plan> hint(Match match) {
        return start(() -> planner.hint(
                match.position(), match.setup().errorOf(match.position().turn())));
    }

    void cancel() {
        if (running != null) {
            running.cancel(true);
        }
    }

    public void close() {
        worker.shutdownNow();
    }

    private Future<Plan> start(Callable<Plan> task) {
        cancel();
        Future<Plan> started = worker.submit(task);
        running = started;
        return started;
    }
}
