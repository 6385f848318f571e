package baize.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits a small API in one place, compiles it, and sees whether the check objects. */
class ApiBreaksTest {
    private static final String RELEASED = """
            package sample;
            public class Api {
                public interface Listener { void hit(); default void missed() {} }
                public enum Side { LEFT, RIGHT }
                public record Spot(double x, double y) {}
                static class Base {}
                public static class Ball extends Base implements Cloneable {
                    public static final int COUNT = 16;
                    public double mass;
                    public Ball(int number) {}
                    public double speed(double time) { return 0; }
                    public java.util.List<String> names(int... which) { return null; }
                    public void save() throws java.io.IOException {}
                    protected void moved() {}
                    private void secret() {}
                }
            }
            """;

    @TempDir
    static Path folder;

    private static final List<String> LISTING = new ArrayList<>();

    @BeforeAll
    static void release() throws Exception {
        try (URLClassLoader loader = compile(RELEASED)) {
            for (Class<?> type : loader.loadClass("sample.Api").getDeclaredClasses()) {
                LISTING.addAll(ApiListing.of(type));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public double speed(double time) { return 0; } | ''                  | public double speed(double)
            public double speed        | double speed                            | public double speed(double)
            public double speed        | protected double speed                  | public double speed(double)
            public double speed        | public float speed                      | public double speed(double)
            public double speed        | public static double speed              | public double speed(double)
            public double speed        | public final double speed               | can override public double speed
            (double time)              | (float time)                            | speed(double)
            (double time)              | (double time) throws Exception          | speed(double)
            throws java.io.IOException | ''                                      | save() throws
            List<String>               | List<Integer>                           | names(int...)
            int... which               | int[] which                             | names(int...)
            protected void moved       | public void moved                       | can override protected void moved
            void hit();                | void hit(); void potted();              | must implement void potted()
            default void missed() {}   | void missed();                          | must implement void missed()
            interface Listener         | interface Listener extends Runnable     | must implement void run()
            public static class Ball   | public static final class Ball          | can be extended
            public static class Ball   | public abstract static class Ball       | new(int)
            public static class Ball   | static class Ball                       | Ball: public class
            public Ball(int number)    | Ball(int number)                        | new(int)
            implements Cloneable       | ''                                      | is a Cloneable
            public double mass         | public final double mass = 0            | can assign mass
            COUNT = 16                 | COUNT = 22                              | COUNT = 16
            LEFT, RIGHT                | LEFT                                    | RIGHT = 1
            LEFT, RIGHT                | RIGHT, LEFT                             | LEFT = 0
            double x, double y         | double y, double x                      | component 0 is x
            record Spot                | record Place                            | Spot: public class
            """)
    void aBreakIsNamed(String from, String to, String named) throws IOException {
        assertThat(breaksAfter(RELEASED.replace(from, to))).anyMatch(line -> line.contains(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            private void secret() {} | public int spin() { return 0; }
            void hit();              | default void hit() {} default void potted() {}
            LEFT, RIGHT              | LEFT, RIGHT, MIDDLE
            (double time)            | (double seconds) throws IllegalStateException
            class Base {}            | class Base implements java.io.Serializable { public int id; }
            """)
    void anAdditionIsNoBreak(String from, String to) throws IOException {
        assertThat(RELEASED).contains(from);
        assertThat(breaksAfter(RELEASED.replace(from, to))).isEmpty();
    }

    private static List<String> breaksAfter(String source) throws IOException {
        try (URLClassLoader loader = compile(source)) {
            return ApiBreaks.between(LISTING, loader);
        }
    }

    private static URLClassLoader compile(String source) throws IOException {
        Path root = Files.createTempDirectory(folder, "api");
        String file = Files.writeString(root.resolve("Api.java"), source).toString();
        String classes = root.toString();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", classes, "-d", classes, file))
                .isZero();
        return new URLClassLoader(new URL[] {root.toUri().toURL()});
    }
}
