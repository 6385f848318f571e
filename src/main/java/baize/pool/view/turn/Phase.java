package baize.pool.view.turn;

import baize.pool.ai.Plan;
import baize.pool.match.Move;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import java.util.concurrent.Future;

/** Where a turn stands. */
public sealed interface Phase {
    /** A person lines up a shot. */
    record Aiming() implements Phase {}

    /** A person must choose. */
    record Asking(Prompt prompt) implements Phase {}

    /** The computer plans its move. */
    record Thinking(Future<Plan> plan) implements Phase {}

    /** The next step will come from a server. */
    record Waiting() implements Phase {}

    /** A shot runs on the table, to be judged when its balls stop. {@code struck} is the stroke with its error. */
    record Rolling(Move.Shoot move, Strike struck, Shot shot) implements Phase {}
}
