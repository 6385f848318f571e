package baize.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import baize.cli.Main;
import baize.testing.EngineWarnings;
import baize.testing.Finished;
import baize.testing.GameWindow;
import baize.testing.Needs;
import baize.testing.VirtualDisplay;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** target/baize-windows.zip, under Wine. */
class WindowsBundleIT extends BundleChecks {
    private static final int GUI_SUBSYSTEM = 2;
    private static final int CONSOLE_SUBSYSTEM = 3;

    private Path prefix;
    private String playConfiguration;

    @Override
    void unpack(Path scratch, VirtualDisplay display) throws Exception {
        Needs.program("wine");
        Finished.outputOf(new ProcessBuilder("unzip", "-q", "target/baize-windows.zip", "-d", folder.toString()));
        playConfiguration = Files.readString(inBundle("app/Baize.cfg"));
        prefix = scratch.resolve("wine");
        Finished.outputOf(display.showing(wine("wineboot", List.of("--init"))));
    }

    @Override
    ProcessBuilder command(List<String> arguments) {
        return launch("baize-console.exe", arguments);
    }

    @Override
    ProcessBuilder observed(List<String> testClassPath, List<String> arguments) throws IOException {
        String classPath = testClassPath.stream()
                .map(entry -> "\napp.classpath=Z:" + entry)
                .collect(Collectors.joining());
        Files.writeString(
                inBundle("app/Baize.cfg"),
                playConfiguration.replace(Main.class.getName(), GameWindow.MAIN_CLASS + classPath)
                        + "java-options=-XX:TieredStopAtLevel=1\njava-options="
                        + EngineWarnings.SHOW.replace("=", "=Z:") + "\n");
        return launch("Baize.exe", arguments);
    }

    @Override
    Path userFolder() {
        return prefix.resolve(Path.of("drive_c/users", System.getProperty("user.name"), "AppData/Roaming/Baize/data"));
    }

    @Override
    void stop() throws Exception {
        if (prefix != null) {
            // Each prefix has a server of its own.
            Finished.run(wine("wineserver", List.of("--kill")));
            Finished.run(wine("wineserver", List.of("--wait")));
        }
    }

    @Test
    void onlyTheLauncherForCommandsOpensAConsole() throws IOException {
        assertThat(subsystem("Baize.exe")).isEqualTo(GUI_SUBSYSTEM);
        assertThat(subsystem("baize-console.exe")).isEqualTo(CONSOLE_SUBSYSTEM);
    }

    /** Wine has a C runtime of its own, so nothing else here would miss this one. */
    @Test
    void theCRuntimeIsIncluded() {
        assertThat(inBundle("runtime/bin").toFile().list())
                .contains("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll");
    }

    private ProcessBuilder launch(String launcher, List<String> arguments) {
        return wine(
                "wine",
                Stream.concat(Stream.of(inBundle(launcher).toString()), arguments.stream())
                        .toList());
    }

    private ProcessBuilder wine(String program, List<String> arguments) {
        ProcessBuilder process = new ProcessBuilder(
                Stream.concat(Stream.of(program), arguments.stream()).toList());
        process.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        prefix.toString(),
                        "HOME",
                        prefix.getParent().toString(),
                        "WINEDEBUG",
                        "-all",
                        // No offer to download .NET or a browser, and no entries in the desktop's menu.
                        "WINEDLLOVERRIDES",
                        "mscoree,mshtml,winemenubuilder.exe="));
        return process;
    }

    private int subsystem(String program) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(inBundle(program))).order(ByteOrder.LITTLE_ENDIAN);
        int peHeader = file.getInt(0x3C);
        return file.getShort(peHeader + 0x5C);
    }

    private Path inBundle(String file) {
        return folder.resolve("Baize").resolve(file);
    }
}
