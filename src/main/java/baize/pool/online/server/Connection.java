package baize.pool.online.server;

import baize.pool.online.Allowance;
import baize.pool.online.Fault;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One client's socket: it holds the client to the limits, and hands what it says to its room. Public for Jetty alone. */
public final class Connection implements Session.Listener.AutoDemanding, Guest {
    private static final int CHAT_AT_ONCE = 5;
    private static final double CHAT_A_SECOND = 1;
    /** The share of {@link Limits#silence} within which the hello must come, and between two pings. */
    private static final int PINGS_IN_A_SILENCE = 3;

    private final Premises premises;
    private final Lobby lobby;
    private final Set<Connection> all;
    private final String roomName;
    private final Allowance messages;
    private final Allowance chat;
    private final AtomicInteger queuedBytes = new AtomicInteger();
    private final AtomicInteger unansweredPings = new AtomicInteger();

    private volatile @Nullable Session session;
    private volatile @Nullable Room room;
    /** Empty until the hello. */
    private volatile String name = "";

    private volatile boolean closing;
    private long pingedAt;

    /** It is in {@code all} while it is open. */
    Connection(Premises premises, Lobby lobby, Set<Connection> all, String roomName) {
        this.premises = premises;
        this.lobby = lobby;
        this.all = all;
        this.roomName = roomName;
        pingedAt = premises.now();

        messages = new Allowance(Protocol.MESSAGES_AT_ONCE, Protocol.MESSAGES_A_SECOND, pingedAt);
        chat = new Allowance(CHAT_AT_ONCE, CHAT_A_SECOND, pingedAt);
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        all.add(this);
        if (all.size() > premises.limits().connections()) {
            refuse(Fault.SERVER_FULL.refusal());
        }
    }

    @Override
    public void onWebSocketText(String text) {
        if (accepts()) {
            parse(text).ifPresent(this::hear);
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback done) {
        done.succeed();
        refuse(Fault.BAD_MESSAGE.refusal("Messages are text."));
    }

    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        if (accepts()) {

            open().sendPong(BufferUtil.copy(payload), Callback.NOOP);
        }
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        accepts();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        ended();
    }

    @Override
    public void onWebSocketClose(int status, @Nullable String reason, Callback done) {
        ended();
        done.succeed();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void send(String message) {
        if (closing) {
            return;
        }
        int size = message.length();
        if (queuedBytes.addAndGet(size) > premises.limits().queuedBytes()) {
            // No refusal could reach a client that does not read.
            cutOff();
        } else {
            open().sendText(message, Callback.from(() -> queuedBytes.addAndGet(-size), failure -> cutOff()));
        }
    }

    @Override
    public void sendUnlessBehind(String message) {
        if (queuedBytes.get() < premises.limits().queuedBytes() / 2) {
            send(message);
        }
    }

    @Override
    public void refuse(ToClient.Refused refusal) {
        send(Json.line(refusal));
        if (refusal.closing() && !closing) {
            closing = true;
            open().close(StatusCode.POLICY_VIOLATION, refusal.reason(), Callback.NOOP);
        }
    }

    /** From one thread only. Silence is counted in pings, so that a server that was held up does not blame its clients. */
    void tick() {
        long now = premises.now();
        if (now - pingedAt <= premises.limits().silence() / PINGS_IN_A_SILENCE) {
            return;
        }
        pingedAt = now;
        if (unansweredPings.incrementAndGet() >= PINGS_IN_A_SILENCE) {
            cutOff();
        } else if (name.isEmpty()) {
            refuse(Fault.NO_HELLO.refusal());
        } else if (!closing) {
            open().sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** Counts a frame against the rate, and as a sign of life. False if it is to be ignored. */
    private boolean accepts() {
        if (!closing && !messages.spend(premises.now())) {
            refuse(Fault.TOO_FAST.refusal());
        }
        if (!closing) {
            unansweredPings.set(0);
        }
        return !closing;
    }

    /** The versions are compared first, since another version's hello may have other fields. */
    private Optional<ToServer> parse(String text) {
        try {
            JsonNode tree = Json.MAPPER
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
            if (room == null
                    && (differs(tree.path("protocol"), Protocol.VERSION)
                            || differs(tree.path("physics"), Protocol.PHYSICS_VERSION))) {
                refuse(Fault.WRONG_VERSION.refusal(
                        "It has protocol " + Protocol.VERSION + " and physics " + Protocol.PHYSICS_VERSION + "."));
            } else if (!tree.isObject()) {
                refuse(Fault.BAD_MESSAGE.refusal("A message is one JSON object."));
            } else {
                return Optional.of(Json.MAPPER.treeToValue(tree, ToServer.class));
            }
        } catch (JsonProcessingException e) {
            refuse(Fault.BAD_MESSAGE.refusal(
                    String.valueOf(Json.refusal("message", e).getMessage())));
        } catch (IllegalArgumentException e) {
            refuse(Fault.BAD_MESSAGE.refusal(String.valueOf(e.getMessage())));
        }
        return Optional.empty();
    }

    private void hear(ToServer message) {

        Room joined = room;
        if (message instanceof ToServer.Hello hello) {
            greet(hello);
        } else if (joined == null) {
            refuse(Fault.NO_HELLO.refusal());
        } else if (message instanceof ToServer.Chat && !chat.spend(premises.now())) {
            refuse(Fault.CHAT_TOO_FAST.refusal());
        } else {
            joined.hear(this, message);
        }
    }

    private void greet(ToServer.Hello hello) {
        if (room != null) {
            refuse(Fault.BAD_MESSAGE.refusal("A connection has one hello."));
            return;
        }
        name = hello.name();
        room = lobby.admit(roomName, this, hello).orElse(null);
        // It may have ended while it was being admitted, when there was no room to tell.
        if (!all.contains(this)) {
            ended();
        }
    }

    private void cutOff() {
        closing = true;
        open().disconnect();
    }

    private void ended() {
        closing = true;
        all.remove(this);
        Room joined = room;
        if (joined != null) {
            joined.drop(this);
        }
    }

    private Session open() {
        return Objects.requireNonNull(session);
    }

    private static boolean differs(JsonNode version, int ours) {
        return version.isInt() && version.intValue() != ours;
    }
}
