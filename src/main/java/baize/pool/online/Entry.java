package baize.pool.online;

import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.Step;
import baize.pool.rules.Position;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a room's history. It holds a match's start, or a step, or the position after an undo.
 *
 * @param n from 1, and on through every rematch
 * @param late whether the server made this step because the shot clock ran out
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Entry(
        int n,
        @Nullable Start start,
        @Nullable Step step,
        @Nullable Position undo,
        boolean late) {
    /** {@code id} tells one match from another, and has no part in the play. */
    public record Start(int id, Offer offer, Player first, Player second, Position position) {
        public Start {
            Objects.requireNonNull(offer, "offer");
            Objects.requireNonNull(position, "position");
            first = new Player(
                    Protocol.checked(
                            "first", Objects.requireNonNull(first, "first").name(), Protocol.MAX_NAME),
                    first.level());
            second = new Player(
                    Protocol.checked(
                            "second", Objects.requireNonNull(second, "second").name(), Protocol.MAX_NAME),
                    second.level());
        }

        /** Throws {@link IllegalArgumentException} if no such match can be played. */
        public Match match() {
            return Match.at(offer.setup().players(first, second).seed(id).build(), position);
        }
    }

    public Entry {
        if (Stream.of(start, step, undo).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("an entry has one of start, step and undo");
        }
        if (step != null) {
            Protocol.checkNumbers(step.move());
            Optional.ofNullable(step.struck()).ifPresent(Protocol::checkHeading);
        }
    }

    public Position after() {
        if (start != null) {
            return start.position();
        }
        return step != null ? step.after() : Objects.requireNonNull(undo);
    }
}
