package baize.pool.online;

import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.physics.Point;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a client can say. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ToServer.Hello.class, name = "hello"),
    @JsonSubTypes.Type(value = ToServer.Play.class, name = "move"),
    @JsonSubTypes.Type(value = ToServer.Undo.class, name = "undo"),
    @JsonSubTypes.Type(value = ToServer.History.class, name = "history"),
    @JsonSubTypes.Type(value = ToServer.Aim.class, name = "aim"),
    @JsonSubTypes.Type(value = ToServer.Chat.class, name = "chat"),
    @JsonSubTypes.Type(value = ToServer.Wish.class, name = "wish"),
    @JsonSubTypes.Type(value = ToServer.Leave.class, name = "leave")
})
public sealed interface ToServer {
    /**
     * The first message.
     *
     * @param physics left out by a client that simulates nothing
     * @param level a computer player's, whose stroke error the server then applies
     * @param token the secret by which the client takes a seat and returns to it; a spectator has none
     * @param returning whether to be refused, and not seated afresh, if the token holds no seat
     * @param create the room to make if there is none of this name
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Hello(
            int protocol,
            @Nullable Integer physics,
            String name,
            @Nullable Level level,
            @Nullable String token,
            boolean returning,
            @Nullable Offer create)
            implements ToServer {
        public Hello {
            name = Protocol.checked("name", name, Protocol.MAX_NAME);
            if (token != null && !Protocol.isToken(token)) {
                throw new IllegalArgumentException("token must be from 22 to 128 random letters and digits");
            }
            create = create == null ? null : create.spelledOut();
        }

        /** From this release. */
        public static Hello of(Player player, @Nullable String token, @Nullable Offer create) {
            String name = Protocol.tidied(player.name(), Protocol.MAX_NAME);
            return new Hello(
                    Protocol.VERSION,
                    Protocol.PHYSICS_VERSION,
                    name.isEmpty() ? "Player" : name,
                    player.level(),
                    token,
                    false,
                    create);
        }

        /** For a room that this client has been in already. */
        public Hello again() {
            return new Hello(protocol, physics, name, level, token, true, null);
        }

        public Player player() {
            return new Player(name, Objects.requireNonNullElse(level, Level.HUMAN));
        }
    }

    /** {@code after} is the number of the entry that the move answers, so that it can be played only once. */
    record Play(@JsonProperty(required = true) int after, Move move) implements ToServer {
        public Play {
            Protocol.checkNumbers(Objects.requireNonNull(move, "move"));
        }
    }

    /** Takes one's own last shot back. */
    record Undo(@JsonProperty(required = true) int after) implements ToServer {}

    /** Asks for a page of the entries that follow one. */
    record History(int after) implements ToServer {}

    /** How the cue lies just now. */
    record Aim(@JsonProperty(required = true) int after, Point cueBall, Move.Shoot shot) implements ToServer {
        public Aim {
            Protocol.checkPlace("cueBall", Objects.requireNonNull(cueBall, "cueBall"));
            Protocol.checkNumbers(Objects.requireNonNull(shot, "shot"));
        }
    }

    /** A line for everyone in the room. */
    record Chat(String text) implements ToServer {
        public Chat {
            text = Protocol.checked("text", text, Protocol.MAX_CHAT);
        }
    }

    /** What happens once both players wish it: hints and undo, and another match. */
    record Wish(boolean help, boolean rematch) implements ToServer {
        public static final Wish NONE = new Wish(false, false);
    }

    /** Gives the seat up for good. */
    record Leave() implements ToServer {}
}
