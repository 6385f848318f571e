package baize.pool.view.review;

import baize.pool.match.Match;
import baize.pool.review.Review;
import baize.pool.review.Reviewer;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A review that is worked out off the render thread. */
final class BackgroundReview {
    private final FutureTask<Review> task;
    private volatile double progress;

    BackgroundReview(Match match) {
        task = new FutureTask<>(() -> Reviewer.review(match, done -> progress = done));
    }

    void start() {
        new Thread(task, "pool-review").start();
    }

    /** From 0 to 1. */
    double progress() {
        return progress;
    }

    /** Empty until it is finished. */
    Optional<Review> result() {
        try {
            return task.isDone() && !task.isCancelled() ? Optional.of(task.get()) : Optional.empty();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("the review failed", e);
        }
    }

    void cancel() {
        task.cancel(true);
    }
}
