package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;

import baize.cli.Main;
import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A process that runs beside the test, with its output in a file. Closing kills it. */
public final class Running implements AutoCloseable {
    private final Path out = Files.createTempFile("baize", ".out");
    private final Process process;

    public Running(ProcessBuilder builder) throws IOException {
        process = builder.redirectOutput(out.toFile()).redirectErrorStream(true).start();
    }

    /** {@code baize} in a JVM of its own. Words that begin with -D go to Java. */
    public static ProcessBuilder baize(Object... words) {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        for (Object word : words) {
            line.add(word.toString().startsWith("-D") ? 1 : line.size(), word.toString());
        }
        return new ProcessBuilder(line);
    }

    /** Waits for the line in which {@code baize serve} gives its address. */
    public URI listening() throws IOException, InterruptedException {
        await(() -> output().matches("(?s).*listening.*\n"));
        String line = output().lines()
                .filter(each -> each.contains("listening"))
                .findFirst()
                .orElseThrow();
        return URI.create(Json.MAPPER.readTree(line).get("listening").asText());
    }

    /** Fails if the process ends first. */
    public void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            assertThat(process.isAlive() || condition.getAsBoolean())
                    .as(this::output)
                    .isTrue();
            Thread.sleep(10);
        }
    }

    /** Waits for it to succeed, and returns its last line of JSON. */
    public JsonNode result() throws IOException, InterruptedException {
        assertThat(process.waitFor()).as(this::output).isZero();
        return Json.MAPPER.readTree(
                output().lines().filter(line -> line.startsWith("{")).reduce("", (earlier, later) -> later));
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public String output() {
        try {
            return new String(Files.readAllBytes(out), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Files.deleteIfExists(out);
    }
}
