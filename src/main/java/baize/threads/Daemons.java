package baize.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;

/** Named threads that do not keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return job -> {
            Thread thread = new Thread(job, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static Thread start(String name, Runnable job) {
        Thread thread = named(name).newThread(job);
        thread.start();
        return thread;
    }

    /** Does a job on a thread of its own. */
    public static <T> CompletableFuture<T> supply(String name, Supplier<T> job) {
        return CompletableFuture.supplyAsync(job, task -> start(name, task));
    }
}
