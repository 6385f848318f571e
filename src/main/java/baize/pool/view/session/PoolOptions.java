package baize.pool.view.session;

import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import org.jspecify.annotations.Nullable;

/** What the command line asks of a match. What is null comes from the player's last choices. */
public record PoolOptions(
        @Nullable Game game,
        @Nullable Physics physics,
        @Nullable Table table,
        @Nullable Level opponent,
        @Nullable Long seed) {
    public static final PoolOptions NONE = new PoolOptions(null, null, null, null, null);
}
