package baize.pool.online.client;

import baize.pool.online.Allowance;
import baize.pool.online.Protocol;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One WebSocket connection. It joins fragments, bounds what it is sent, and sends in order within the server's rate. */
final class Wire implements WebSocket.Listener {
    private static final Duration CONNECTING = Duration.ofSeconds(8);
    /**
     * Made on first use, so that playing offline starts no thread. Listeners run on the thread that reads: otherwise the JDK
     * overlooks the end of a connection that breaks while one is running. The price is that it drops what arrives with
     * the handshake past the first 16 KiB; before the hello, a server sends one refusal at most.
     */
    static final HttpClient HTTP = HttpClient.newBuilder()
            .executor(Runnable::run)
            .connectTimeout(CONNECTING)
            .build();

    private static final int MOST_UNSENT = 64;
    private static final long POLL_MILLISECONDS = 20;

    private final Consumer<String> receiver;
    private final Consumer<String> unsound;
    private final BlockingQueue<String> unsent = new ArrayBlockingQueue<>(MOST_UNSENT);
    private final StringBuilder partial = new StringBuilder();
    private final CompletableFuture<Void> end = new CompletableFuture<>();
    private volatile long heardAt = System.nanoTime();

    /** {@code unsound} is told what the server has sent that no sound one would, and nothing more is read. */
    Wire(Consumer<String> receiver, Consumer<String> unsound) {
        this.receiver = receiver;
        this.unsound = unsound;
    }

    /** Never waits. With too much unsent the connection is as good as dead, and is ended. */
    void send(String text) {
        if (!unsent.offer(text)) {
            end.completeExceptionally(new IOException("the server does not take what is sent"));
        }
    }

    boolean isIdle() {
        return unsent.isEmpty();
    }

    /** Ends it once all has been sent. Also wakes {@link #run} if it has ended already. */
    void finish() {
        send("");
    }

    /** Connects, and sends until the connection ends. It counts as dead after {@code silence} without even a ping. */
    @SuppressWarnings("FutureReturnValueIgnored") // One that never opened needs no abort.
    void run(URI address, Duration silence) throws ExecutionException, InterruptedException, TimeoutException {
        CompletableFuture<WebSocket> opening =
                HTTP.newWebSocketBuilder().connectTimeout(CONNECTING).buildAsync(address, this);
        try {
            // That timeout ends with the answer's headers, and a body could come for ever.
            WebSocket socket = opening.get(2 * CONNECTING.toSeconds(), TimeUnit.SECONDS);
            // Below the server's allowance, since a network can bunch messages up.
            Allowance allowance =
                    new Allowance(Protocol.MESSAGES_AT_ONCE / 3, 0.9 * Protocol.MESSAGES_A_SECOND, milliseconds());
            heardAt = System.nanoTime();
            while (!end.isDone()) {
                if (System.nanoTime() - heardAt > silence.toNanos()) {
                    throw new TimeoutException();
                }
                String text = unsent.poll(10 * POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                if (text == null || end.isDone()) {
                    continue;
                }
                if (text.isEmpty()) {
                    socket.sendClose(WebSocket.NORMAL_CLOSURE, "").get(1, TimeUnit.SECONDS);
                    end.get(1, TimeUnit.SECONDS);
                } else {
                    while (!allowance.spend(milliseconds())) {
                        Thread.sleep(POLL_MILLISECONDS);
                    }
                    socket.sendText(text, true).get(silence.toMillis(), TimeUnit.MILLISECONDS);
                }
            }
            end.get();
        } finally {
            end.complete(null);
            opening.thenAccept(WebSocket::abort);
        }
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence data, boolean last) {
        heardAt = System.nanoTime();
        if (partial.length() + data.length() > Protocol.MAX_BYTES_TO_CLIENT) {
            return reject("a message is over " + Protocol.MAX_BYTES_TO_CLIENT + " characters long");
        }
        partial.append(data);
        if (last && !end.isDone()) {
            try {
                receiver.accept(partial.toString());
            } catch (RuntimeException e) {
                return reject(String.valueOf(e.getMessage()));
            }
            partial.setLength(0);
        }
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        return reject("a message is not text");
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
        heardAt = System.nanoTime();
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        end.complete(null);
        finish();
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        end.completeExceptionally(error);
        finish();
    }

    private @Nullable CompletionStage<?> reject(String why) {
        unsound.accept(why);
        end.complete(null);
        return null;
    }

    private static long milliseconds() {
        return System.nanoTime() / 1_000_000;
    }
}
