package baize.app;

import baize.ui.Quality;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How the game is started. What is null comes from the settings.
 *
 * @param home null for the standard folder, or for a throwaway one if there is a job
 * @param job what to do instead of waiting for a player
 */
public record LaunchOptions(
        @Nullable Path home,
        @Nullable WindowSize size,
        @Nullable Quality quality,
        @Nullable UnattendedJob job) {}
