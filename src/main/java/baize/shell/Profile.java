package baize.shell;

import baize.store.UserFolder;
import java.util.function.Consumer;

/**
 * The player's things, which exist before the window does.
 *
 * @param warn tells the player that something went wrong, as soon as there is a window; any thread may call it
 * @param unattended true for a screenshot or a measurement, which must ask nothing, teach nothing and save nothing
 */
public record Profile(UserFolder home, Settings settings, Consumer<String> warn, boolean unattended) {}
