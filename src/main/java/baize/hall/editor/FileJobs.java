package baize.hall.editor;

import baize.obj.ObjLoader;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.threads.Daemons;
import baize.ui.Box;
import baize.ui.ProgressBar;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Slow file work, one job at a time on a worker, with a panel for progress and cancelling. Render thread only. */
final class FileJobs {
    /** Runs on the worker. */
    @FunctionalInterface
    interface Work<T> {
        T run(ObjLoader.Progress progress) throws IOException;
    }

    private static final float WIDTH = 260;

    private final Screen screen;
    private final Deque<Job<?>> waiting = new ArrayDeque<>();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(Daemons.named("editor files"));

    FileJobs(Screen screen) {
        this.screen = screen;
    }

    /** {@code done} gets the result on the render thread; a failure is explained under {@code failureTitle}. */
    <T> void start(String caption, String failureTitle, Work<T> work, Consumer<T> done) {
        waiting.add(new Job<>(caption, failureTitle, work, done));
    }

    boolean isBusy() {
        return !waiting.isEmpty();
    }

    /** Hands over a finished job's result. */
    void update() {
        Job<?> job = waiting.peek();
        if (job != null && job.result.isDone()) {
            waiting.remove();
            job.finish();
        }
    }

    /** Cancels the job in progress, and returns whether there was one. */
    boolean cancel() {
        Job<?> job = waiting.poll();
        if (job != null) {
            job.result.cancel(true);
            screen.toast(job.caption + " was cancelled");
        }
        return job != null;
    }

    void close() {
        while (isBusy()) {
            cancel();
        }
        worker.shutdownNow();
    }

    Box panel() {
        Text caption = Text.body("")
                .following(() -> isBusy() ? waiting.element().caption : "")
                .cut(WIDTH);
        return Box.row(
                        Box.column(caption, new ProgressBar(WIDTH, this::progress))
                                .gap(4)
                                .width(WIDTH),
                        new PushButton("Cancel", this::cancel))
                .gap(14)
                .centred()
                .panel();
    }

    private final class Job<T> {
        final String caption;
        final Future<T> result;
        private final String failureTitle;
        private final Consumer<T> done;
        private volatile double progress;

        Job(String caption, String failureTitle, Work<T> work, Consumer<T> done) {
            this.caption = caption;
            this.failureTitle = failureTitle;
            this.done = done;
            result = worker.submit(() -> work.run(this::proceed));
        }

        private boolean proceed(double fraction) {
            progress = fraction;
            return !Thread.currentThread().isInterrupted();
        }

        void finish() {
            try {
                done.accept(result.get());
            } catch (ExecutionException e) {
                screen.alert(failureTitle, explain(e.getCause() == null ? e : e.getCause()) + ". Nothing was changed.");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static String explain(Throwable failure) {
        if (failure instanceof IOException io) {
            return FileErrors.describe(io);
        }
        if (failure instanceof OutOfMemoryError) {
            return "There is not enough memory for it";
        }
        boolean worded = failure instanceof BadInputException || failure instanceof IllegalArgumentException;
        return worded ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private double progress() {
        return isBusy() ? waiting.element().progress : 0;
    }
}
