package baize.testing;

import java.nio.file.Path;
import java.util.List;

/** What jME and Lemur log as warnings or worse, in a game that runs in a process of its own. */
public final class EngineWarnings {
    /** The JVM option that writes them to standard error. */
    public static final String SHOW = "-Djava.util.logging.config.file="
            + Path.of("src", "test", "resources", "engine-warnings.properties").toAbsolutePath();

    /** jME's list of loaders names one from a module that Baize, having no Ogg files, leaves out. */
    private static final String AT_EVERY_START = "Cannot find loader com.jme3.audio.plugins.OGGLoader";

    private EngineWarnings() {}

    /** A game's standard error, less the one warning that is always there. */
    public static String withoutTheUsual(String errors) {
        return errors.replaceAll("logged by .*" + AT_EVERY_START + "\\R", "");
    }

    /** The first line of each one in a game's standard error. */
    static List<String> in(String errors) {
        return errors.lines().filter(line -> line.startsWith("logged by com.")).toList();
    }
}
