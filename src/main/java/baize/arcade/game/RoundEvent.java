package baize.arcade.game;

import baize.arcade.physics.Vec;

/**
 * Something in a round that can be seen or heard.
 *
 * @param amount the impulse of a knock, the points for a break, or else zero
 */
public record RoundEvent(Kind kind, Actor actor, Vec at, double amount) {
    /** What happened to the actor. */
    public enum Kind {
        LAUNCHED,
        USED_ABILITY,
        KNOCKED,
        BROKE,
        BURST,
        /** A spent bird left the field. */
        RETIRED
    }
}
