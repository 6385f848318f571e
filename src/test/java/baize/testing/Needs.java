package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Things outside the project that a test needs. Without one the test is skipped with a message, or in CI fails. */
public final class Needs {
    private Needs() {}

    /** A file or folder of the public reference data, which is kept beside the project. */
    public static Path referenceData(String relative) {
        Path path = Path.of("..", "shared", relative);
        require(Files.exists(path), "the reference data " + path + " is absent");
        return path;
    }

    public static void program(String name) {
        boolean found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
        require(found, name + " is not installed");
    }

    private static void require(boolean present, String otherwise) {
        if (System.getenv("CI") != null) {
            assertThat(present).as(otherwise).isTrue();
        }
        if (!present) {
            System.err.println("Skipped: " + otherwise);
        }
        assumeTrue(present, otherwise);
    }
}
