package baize.obj;

import baize.store.FileReferences;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file in a file system. Only a regular file is ever opened, since a pipe or a device may never end. */
record FileResource(Path file) implements Resource {
    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public long size() throws IOException {
        return FileReferences.sizeOfRegular(file);
    }

    @Override
    public InputStream open() throws IOException {
        size();
        return Files.newInputStream(file);
    }

    @Override
    public @Nullable Resource sibling(String path) {
        Path found = FileReferences.sibling(file, path);
        return found == null ? null : new FileResource(found);
    }
}
