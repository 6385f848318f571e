package baize.pool.view;

import baize.pool.ai.Plan;
import baize.pool.rules.PlayedShot;
import java.util.concurrent.Future;

/** Where a turn stands. */
sealed interface Phase {
    /** A person lines up a shot. */
    record Aiming() implements Phase {}

    /** A person must choose. */
    record Asking(Prompt prompt) implements Phase {}

    /** The computer plans its move. */
    record Thinking(Future<Plan> plan) implements Phase {}

    /** A shot is on show; the match already holds its result. */
    record Rolling(PlayedShot shot) implements Phase {}
}
