package baize.pool.view.session;

import baize.pool.match.Move;
import baize.pool.rules.Position;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last stroke that a person lined up, as they meant it. It outlasts a visit to a replay or the editor. */
public final class AimMemory {
    private @Nullable Position position;
    private Move.@Nullable Shoot stroke;

    public void keep(Position from, Move.Shoot meant) {
        position = from;
        stroke = meant;
    }

    public void forget() {
        position = null;
        stroke = null;
    }

    /** Empty unless it was lined up in this very position. */
    public Optional<Move.Shoot> recall(Position now) {
        return Optional.ofNullable(now.equals(position) ? stroke : null);
    }
}
