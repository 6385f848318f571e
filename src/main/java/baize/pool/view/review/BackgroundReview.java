package baize.pool.view.review;

import baize.pool.review.Review;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** A review that is worked out off the render thread. */
final class BackgroundReview {
    private final FutureTask<Review> task;
    private volatile double progress;

    /** {@code work} is given where to report its progress. */
    BackgroundReview(Function<DoubleConsumer, Review> work) {
        task = new FutureTask<>(() -> work.apply(done -> progress = done));
    }

    void start() {
        new Thread(task, "pool-review").start();
    }

    /** From 0 to 1. */
    double progress() {
        return progress;
    }

    /**
     * Empty until it is finished.
     *
     * @throws ExecutionException with what stopped the review as its cause
     */
    Optional<Review> result() throws ExecutionException {
        try {
            return task.isDone() && !task.isCancelled() ? Optional.of(task.get()) : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    void cancel() {
        task.cancel(true);
    }
}
