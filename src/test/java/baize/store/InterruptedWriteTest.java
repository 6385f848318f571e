package baize.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class InterruptedWriteTest {
    /** Stops in the middle of two nested writes, as an export makes them, and says so. */
    static final class StalledWriter {
        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            AtomicFiles.write(
                    file,
                    outer -> AtomicFiles.write(file.resolveSibling("new.mtl"), inner -> {
                        System.out.println("writing");
                        inner.write(System.in.read());
                    }));
        }
    }

    /** The JVM treats SIGTERM as it does Ctrl+C. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "there is no signal to send")
    void aSignalLeavesTheOldFileAndNoDraft(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("old.obj"), "old");
        Process writer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StalledWriter.class.getName(),
                        file.toString())
                .start();
        try {
            assertThat(writer.inputReader().readLine()).isEqualTo("writing");
            assertThat(folder.toFile().list()).hasSize(3);
            // Process.destroy would close stdin too, and so let the write finish.
            writer.toHandle().destroy();
            assertThat(writer.waitFor(60, TimeUnit.SECONDS)).isTrue();
        } finally {
            writer.destroyForcibly();
        }
        assertThat(folder.toFile().list()).containsExactly("old.obj");
        assertThat(file).hasContent("old");
    }
}
