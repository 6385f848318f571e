package baize.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import baize.testing.EngineWarnings;
import baize.testing.Finished;
import baize.testing.GameWindow;
import baize.testing.VirtualDisplay;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** target/baize-linux.tar.gz, for a player with no Java and no locale. */
class LinuxBundleIT extends BundleChecks {
    private Path home;

    @Override
    void unpack(Path scratch, VirtualDisplay display) throws Exception {
        home = scratch.resolve("player");
        // With new dates, as a copy would have.
        Finished.outputOf(
                new ProcessBuilder("tar", "--touch", "-xf", "target/baize-linux.tar.gz", "-C", folder.toString()));
    }

    @Override
    ProcessBuilder command(List<String> arguments) {
        ProcessBuilder process = asPlayer(List.of(inBundle("bin/Baize")), arguments);
        process.environment().put("LC_ALL", "C");
        return process;
    }

    @Override
    ProcessBuilder observed(List<String> testClassPath, List<String> arguments) {
        return asPlayer(
                List.of(
                        inBundle("lib/runtime/bin/java"),
                        "@" + inBundle("lib/app/jvm.options"),
                        "-XX:AOTCache=" + inBundle("lib/app/baize.aot"),
                        "-Dorg.lwjgl.librarypath=" + inBundle("lib/app/natives"),
                        EngineWarnings.SHOW,
                        "-cp",
                        inBundle("lib/app/baize.jar")
                                + File.pathSeparator
                                + String.join(File.pathSeparator, testClassPath),
                        GameWindow.MAIN_CLASS),
                arguments);
    }

    @Override
    Path userFolder() {
        return home.resolve("baize");
    }

    @Test
    void theClassCacheSurvivesBeingMovedAndCopied() throws Exception {
        Assumptions.assumeTrue(Files.exists(Path.of(inBundle("lib/app/baize.aot"))), "built with a JDK before 25");
        ProcessBuilder process = command(List.of("--version"));
        process.environment().put("_JAVA_OPTIONS", "-Xlog:class+load");
        assertThat(Finished.outputOf(process)).contains("baize.cli.Main source: shared objects file");
    }

    private ProcessBuilder asPlayer(List<String> start, List<String> arguments) {
        ProcessBuilder process = new ProcessBuilder(
                Stream.concat(start.stream(), arguments.stream()).toList());
        process.environment().putAll(Map.of("XDG_DATA_HOME", home.toString(), "JAVA_HOME", "/no/java"));
        return process;
    }

    private String inBundle(String file) {
        return folder.resolve("Baize").resolve(file).toString();
    }
}
