package baize.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A program written against a released Java API still compiles and links. */
class ReleasedApiTest {
    @Test
    void nothingReleasedHasChangedIncompatibly() throws IOException {
        List<String> released = Files.readAllLines(Path.of("src", "test", "resources", "api", "1.0.0.txt"));
        for (String offered : List.of("pool.physics", "obj", "arcade.physics", "voxel.terrain")) {
            assertThat(released).anyMatch(line -> line.startsWith("baize." + offered + "."));
        }
        assertThat(ApiBreaks.between(released, getClass().getClassLoader())).isEmpty();
    }
}
