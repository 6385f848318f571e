package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** An Xvfb server of a test's own. */
public final class VirtualDisplay implements AutoCloseable {
    private final Process server;
    private final String name;
    private final int height;

    public VirtualDisplay(int width, int height) throws IOException {
        Needs.program("Xvfb");
        this.height = height;
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        width + "x" + height + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        name = ":" + server.inputReader().readLine();
    }

    int height() {
        return height;
    }

    /** A process that will use this display, and a sound device that plays nothing. */
    public ProcessBuilder process(List<String> command) {
        return showing(new ProcessBuilder(command));
    }

    /** The same builder, changed likewise. */
    public ProcessBuilder showing(ProcessBuilder builder) {
        builder.environment().put("DISPLAY", name);
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().put("ALSOFT_DRIVERS", "null");
        return builder;
    }

    /** Runs a program to its end and returns what it printed. */
    public byte[] run(List<String> command) {
        Needs.program(command.get(0));
        try {
            Process process = process(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            byte[] output = process.getInputStream().readAllBytes();
            assertThat(process.waitFor()).as("exit code of %s", command).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(command.toString(), e);
        }
    }

    @Override
    public void close() {
        server.destroy();
    }
}
