package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Things outside the project that a test needs. Without one the test is skipped with a message. */
public final class Needs {
    public static final String PYTHON = "/usr/bin/python3";

    private Needs() {}

    /** A file or folder of the public reference data, which may be kept beside the project. No clone has it by itself. */
    public static Path referenceData(String relative) {
        Path path = Path.of("..", "shared", relative);
        skipUnless(Files.exists(path), "the reference data " + path + " is absent");
        return path;
    }

    /** In CI, which installs every program, a missing one fails the test. */
    public static void program(String name) {
        boolean found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
        installed(found, name);
    }

    /** For the system's own Python, which is the one that sees the system's packages. */
    public static void pythonModule(String name) throws IOException, InterruptedException {
        installed(
                Files.isExecutable(Path.of(PYTHON))
                        && Finished.run(new ProcessBuilder(PYTHON, "-c", "import " + name))
                                        .exit()
                                == 0,
                "python3-" + name);
    }

    private static void installed(boolean found, String name) {
        if (System.getenv("CI") != null) {
            assertThat(found).as(name + " is installed").isTrue();
        }
        skipUnless(found, name + " is not installed");
    }

    private static void skipUnless(boolean present, String otherwise) {
        if (!present) {
            System.err.println("Skipped: " + otherwise);
        }
        assumeTrue(present, otherwise);
    }
}
