package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.function.Consumer;

/**
 * An answer to a {@link Question}.
 *
 * @param id its name in commands and files, which never changes once released
 * @param effect what it does to a position in which it is the chooser's turn
 */
public record Choice(@JsonValue String id, String caption, Consumer<PositionDraft> effect) {
    public static final Choice BREAK_FIRST = new Choice("break-first", "Break", next -> next.openBy(next.turn()));
    public static final Choice OPPONENT_BREAKS_FIRST =
            new Choice("opponent-breaks-first", "Let the opponent break", next -> next.openBy(next.opponent()));
    public static final Choice PLAY_AS_IT_LIES = new Choice("play-as-it-lies", "Play on", next -> {});
    public static final Choice HAND_BACK =
            new Choice("hand-back", "Hand the shot back", next -> next.passTo(next.opponent()));
    public static final Choice RERACK_AND_BREAK =
            new Choice("rerack-and-break", "Re-rack and break", next -> next.rack(next.turn()));
    public static final Choice RERACK_FOR_BREAKER =
            new Choice("rerack-for-breaker", "Have it broken again", next -> next.rack(next.opponent()));
}
