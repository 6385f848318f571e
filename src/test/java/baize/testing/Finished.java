package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a process did. */
public record Finished(int exit, String out, String errors) {
    private static final int PATIENCE_MINUTES = 4;

    /** Runs it to its end. The output goes through files, since a pipe stays open while any grandchild lives. */
    public static Finished run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("baize", ".out");
        Path errors = Files.createTempFile("baize", ".err");
        Process process = builder.redirectOutput(out.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Finished(process.exitValue(), text(out), EngineWarnings.withoutTheUsual(text(errors)));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(errors);
        }
    }

    /** The output of a process that must succeed. */
    public static String outputOf(ProcessBuilder builder) throws IOException, InterruptedException {
        Finished run = run(builder);
        assertThat(run.exit).as("%s: %s", builder.command(), run.errors).isZero();
        return run.out;
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
}
