package baize.pool.online;

import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.rules.BallSet;
import baize.pool.rules.Position;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a server can say. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ToClient.Welcome.class, name = "welcome"),
    @JsonSubTypes.Type(value = ToClient.State.class, name = "state"),
    @JsonSubTypes.Type(value = ToClient.Entries.class, name = "entries"),
    @JsonSubTypes.Type(value = ToClient.Aim.class, name = "aim"),
    @JsonSubTypes.Type(value = ToClient.Chat.class, name = "chat"),
    @JsonSubTypes.Type(value = ToClient.Refused.class, name = "refused")
})
public sealed interface ToClient {
    /** {@code seat} is 0 or 1, or null for a spectator. */
    record Welcome(@Nullable Integer seat, Offer offer) implements ToClient {
        public Welcome {
            offer = Objects.requireNonNull(offer, "offer").spelledOut();
            checkSeat(seat);
        }
    }

    /**
     * How the room stands; sent after every change.
     *
     * @param n the latest entry, or 0 before the first match
     * @param turn null unless a move can be made
     */
    record State(
            int n,
            @Nullable Seat first,
            @Nullable Seat second,
            int spectators,
            @Nullable Position position,
            @Nullable Turn turn)
            implements ToClient {
        public static final State EMPTY = new State(0, null, null, 0, null, null);

        public Optional<Seat> seat(int index) {
            return Optional.ofNullable(index == 0 ? first : second);
        }

        public boolean hasFreeSeat() {
            return first == null || second == null;
        }

        public boolean allowsHelp() {
            return first != null && second != null && first.help && second.help;
        }
    }

    /** Someone who holds a seat, and may be cut off for the moment. A {@code newcomer} has played no match here yet. */
    record Seat(String name, boolean present, boolean newcomer, boolean help, boolean rematch) {
        public Seat {
            name = Protocol.checked("name", name, Protocol.MAX_NAME);
        }
    }

    /**
     * What the player to move may do, so that a client needs no rules of its own.
     *
     * @param seconds left on the shot clock, if it runs
     */
    record Turn(
            int seat,
            int cueBall,
            List<String> choices,
            BallSet targets,
            BallSet callable,
            @Nullable Double seconds) {
        public Turn {
            choices = List.copyOf(Objects.requireNonNull(choices, "choices"));
            Objects.requireNonNull(targets, "targets");
            Objects.requireNonNull(callable, "callable");
            checkSeat(seat);
            if (seconds != null && !(seconds >= 0)) {
                throw new IllegalArgumentException("seconds must be 0 or more");
            }
        }
    }

    /** A new entry, or a page of the history. */
    record Entries(List<Entry> entries) implements ToClient {
        public Entries {
            entries = List.copyOf(Objects.requireNonNull(entries, "entries"));
        }
    }

    /** The cue of the player to move. */
    record Aim(int after, Point cueBall, Move.Shoot shot) implements ToClient {
        public Aim {
            Protocol.checkPlace("cueBall", Objects.requireNonNull(cueBall, "cueBall"));
            Protocol.checkNumbers(Objects.requireNonNull(shot, "shot"));
        }
    }

    /** {@code seat} is null if a spectator spoke. */
    record Chat(String name, @Nullable Integer seat, String text) implements ToClient {
        public Chat {
            name = Protocol.checked("name", name, Protocol.MAX_NAME);
            text = Protocol.checked("text", text, Protocol.MAX_CHAT);
            checkSeat(seat);
        }
    }

    /**
     * Nothing was changed. Its fields are the same in every version of the protocol.
     *
     * @param reason an id for programs
     * @param text a sentence for people
     * @param closing whether the server now ends the connection
     */
    record Refused(String reason, String text, boolean closing) implements ToClient {
        public Refused {
            reason = Protocol.checked("reason", reason, Protocol.MAX_NAME);
            text = Protocol.tidied(Objects.requireNonNull(text, "text"), Protocol.MAX_CHAT);
        }
    }

    private static void checkSeat(@Nullable Integer seat) {
        if (seat != null && seat != 0 && seat != 1) {
            throw new IllegalArgumentException("seat must be 0 or 1");
        }
    }
}
