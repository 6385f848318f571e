package baize.store;

import java.io.IOException;
import java.util.function.Consumer;

/** Saving that must never stop play: a run of failures gives one warning. For one writer at a time. */
public final class SaveAttempts {
    /** One write to the disk. */
    public interface Writing {
        void run() throws IOException;
    }

    private final String what;
    private final Consumer<String> warn;
    private volatile boolean failing;

    /** {@code what} is saved, such as "match". */
    public SaveAttempts(String what, Consumer<String> warn) {
        this.what = what;
        this.warn = warn;
    }

    /** Returns whether it worked. */
    public boolean attempt(Writing writing) {
        try {
            writing.run();
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                warn.accept("The " + what + " cannot be saved (" + FileErrors.describe(e) + "). Play goes on.");
            }
            failing = true;
        }
        return !failing;
    }

    /** Whether the last attempt failed. Any thread may ask. */
    public boolean isFailing() {
        return failing;
    }
}
