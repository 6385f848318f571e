package baize.store;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A second process on the same folder, since the system's locks do nothing within one. */
public final class OtherWindow implements AutoCloseable {
    private static final String PAUSED = "paused";

    private final Process process;
    private final BufferedReader output;

    /** Starts the main method of {@code program}, whose argument is {@code folder}. */
    public OtherWindow(Class<?> program, Path folder, String... javaOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(javaOptions));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.awt.headless=true"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName(), folder.toString()));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        output = process.inputReader(StandardCharsets.UTF_8);
    }

    /** For the program: waits until the test lets it go on, or is gone. */
    public static void pause() throws IOException {
        System.out.println(PAUSED);
        if (System.in.read() < 0) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Waits for the program's next pause, and gives the lines that it printed on the way. */
    public List<String> awaitPause() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = output.readLine(); !PAUSED.equals(line); line = output.readLine()) {
            if (line == null) {
                throw new AssertionError("the other process ended: " + String.join("\n", lines));
            }
            lines.add(line);
        }
        return lines;
    }

    public void goOn() throws IOException {
        process.getOutputStream().write(0);
        process.getOutputStream().flush();
    }

    /** Kills the process, as a crash would. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
