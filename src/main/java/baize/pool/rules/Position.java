package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a match between two moves. Players are 0 and 1.
 *
 * @param layout always holds the cue ball; with ball in hand it stands at a legal place
 * @param turn who shoots or chooses next; once a rack or the match is over, who won it
 * @param question the id of the {@link Question} that {@code turn} must answer before anything else can happen
 * @param state what only this game keeps track of
 * @param score racks won, or points
 * @param fouls fouls in a row, in the games that count them
 * @param rack the rack being played, from 1
 * @param breaker who breaks, or broke, this rack
 * @param nextBreaker who breaks the next
 * @param shots shots so far in the match
 * @param dryShots shots in a row that pocketed no object ball
 */
public record Position(
        Layout layout,
        Stage stage,
        @JsonProperty(required = true) int turn,
        InHand inHand,
        @Nullable String question,
        @JsonDeserialize(as = GameState.Unread.class) GameState state,
        Tally score,
        Tally fouls,
        @JsonProperty(required = true) int rack,
        @JsonProperty(required = true) int breaker,
        @JsonProperty(required = true) int nextBreaker,
        @JsonProperty(required = true) int shots,
        @JsonProperty(required = true) int dryShots) {
    /** So many fouls in a row are punished, in the games that count them. */
    private static final int FOUL_LIMIT = 3;

    public Position {
        Objects.requireNonNull(layout, "layout");
        Objects.requireNonNull(stage, "stage");
        Objects.requireNonNull(inHand, "inHand");
        Objects.requireNonNull(state, "state");
        Objects.requireNonNull(score, "score");
        Objects.requireNonNull(fouls, "fouls");
        if (((turn | breaker | nextBreaker) & ~1) != 0) {
            throw new IllegalArgumentException("turn, breaker and nextBreaker must each be 0 or 1");
        }
        if (rack < 1 || (shots | dryShots | fouls.first() | fouls.second()) < 0) {
            throw new IllegalArgumentException("rack must be 1 or more, and no count may be negative");
        }
        question = question == null ? null : Named.folded(question);
    }

    /** A first rack, with no score and player 0 to shoot. */
    public static Position of(Layout layout, Stage stage, InHand inHand, GameState state) {
        return new Position(layout, stage, 0, inHand, null, state, Tally.ZERO, Tally.ZERO, 1, 0, 1, 0, 0);
    }

    public int opponent() {
        return 1 - turn;
    }

    public boolean breakShot() {
        return stage == Stage.BREAK;
    }

    /** Whether the rack is decided, and perhaps the match with it. */
    public boolean rackOver() {
        return stage == Stage.RACK_OVER || stage == Stage.MATCH_OVER;
    }

    public OptionalInt rackWinner() {
        return rackOver() ? OptionalInt.of(turn) : OptionalInt.empty();
    }

    public OptionalInt matchWinner() {
        return stage == Stage.MATCH_OVER ? OptionalInt.of(turn) : OptionalInt.empty();
    }

    /** Whether the next move is a shot. */
    public boolean awaitsShot() {
        return question == null && !rackOver();
    }

    public boolean pushOutAllowed() {
        return stage == Stage.AFTER_BREAK && question == null;
    }

    /** Whether the player whose turn it is must be warned that another foul will be the third in a row. */
    public boolean onTwoFouls() {
        return !rackOver() && fouls.of(turn) >= FOUL_LIMIT - 1;
    }

    public Position withLayout(Layout changed) {
        return new Position(
                changed,
                stage,
                turn,
                inHand,
                question,
                state,
                score,
                fouls,
                rack,
                breaker,
                nextBreaker,
                shots,
                dryShots);
    }

    public Position withState(GameState changed) {
        return new Position(
                layout,
                stage,
                turn,
                inHand,
                question,
                changed,
                score,
                fouls,
                rack,
                breaker,
                nextBreaker,
                shots,
                dryShots);
    }
}
