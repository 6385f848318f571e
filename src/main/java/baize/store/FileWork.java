package baize.store;

import java.io.IOException;

/** Something brief to do with files. */
@FunctionalInterface
public interface FileWork<T> {
    T run() throws IOException;
}
