package baize.obj;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file's bytes, held in memory. */
final class MemoryResource implements Resource {
    private final String name;
    private final byte[] bytes;

    MemoryResource(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return bytes.length;
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public @Nullable Resource sibling(String path) {
        return null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MemoryResource that && name.equals(that.name) && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
