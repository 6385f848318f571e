package baize.pool.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.online.Entry;
import baize.pool.online.Invitation;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.store.Json;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A client that says whatever the test likes, and keeps all that it hears. */
final class Peer implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient PLAIN = HttpClient.newHttpClient();
    private static final String END = "";

    final List<String> heard = new CopyOnWriteArrayList<>();
    final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
    final WebSocket socket;

    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private volatile boolean reading = true;

    Peer(Invitation room) throws Exception {
        this(PLAIN, room);
    }

    Peer(HttpClient http, Invitation room) throws Exception {
        socket = http.newWebSocketBuilder().buildAsync(room.uri(), this).get();
    }

    /** A message, or any text. It is lost if the connection has ended. */
    Peer send(Object message) {
        socket.sendText(message instanceof String text ? text : Json.line(message), true)
                .exceptionally(ended -> socket)
                .join();
        return this;
    }

    void stopReading() {
        reading = false;
    }

    /** Skips messages until one of that type passes the test. */
    <T extends ToClient> T next(Class<T> type, Predicate<T> test) throws Exception {
        while (true) {
            String text = unread.poll(1, TimeUnit.MINUTES);
            assertThat(text)
                    .as(
                            "a %s, after %s",
                            type.getSimpleName(), heard.isEmpty() ? "nothing" : heard.get(heard.size() - 1))
                    .isNotEmpty();
            ToClient message = Json.MAPPER.readValue(text, ToClient.class);
            if (type.isInstance(message) && test.test(type.cast(message))) {
                return type.cast(message);
            }
        }
    }

    <T extends ToClient> T next(Class<T> type) throws Exception {
        return next(type, any -> true);
    }

    ToClient.State state(Predicate<ToClient.State> test) throws Exception {
        return next(ToClient.State.class, test);
    }

    String refusal() throws Exception {
        return next(ToClient.Refused.class).reason();
    }

    String refusalOf(Object message) throws Exception {
        return send(message).refusal();
    }

    /** A page of the history. Once it has come, the server has also dealt with all that was sent before. */
    List<Entry> history(int after) throws Exception {
        return send(new ToServer.History(after)).next(ToClient.Entries.class).entries();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence data, boolean last) {
        partial.append(data);
        if (last) {
            heard.add(partial.toString());
            unread.add(partial.toString());
            partial.setLength(0);
        }
        if (reading) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closeCode.complete(status);
        unread.add(END);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        onClose(from, -1, "");
    }

    @Override
    public void close() {
        socket.abort();
    }
}
