package baize.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ServerSocketFactory;
import org.apache.commons.io.IOUtils;

/** A stretch of network on loopback, in front of a server that the test started. It can be slow, stall or break. */
public final class Relay implements AutoCloseable {
    /** Breaks a connection once so many more bytes have gone that way. */
    public record Cut(boolean towardsServer, int bytes) {}

    private final ServerSocket listener;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Deque<Cut> cuts = new ArrayDeque<>();
    private final AtomicInteger connections = new AtomicInteger();
    private volatile int target;
    private volatile int delayMilliseconds;
    private volatile int stalledUpTo;
    private int passed;

    public Relay(int target) throws IOException {
        this(target, ServerSocketFactory.getDefault());
    }

    public Relay(int target, ServerSocketFactory factory) throws IOException {
        this.target = target;
        listener = factory.createServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
        background(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    public URI uri() {
        return URI.create("ws://127.0.0.1:" + port());
    }

    public int connections() {
        return connections.get();
    }

    /** Waits until it has carried this many in all. */
    public void awaitConnections(int count) throws InterruptedException {
        while (connections.get() < count) {
            Thread.sleep(1);
        }
    }

    /** With port 0 it leads nowhere. */
    public void leadTo(int port) {
        target = port;
    }

    public void delay(int milliseconds) {
        delayMilliseconds = milliseconds;
    }

    /** Holds back all that the present connections carry, their ends too. Later ones are not affected. */
    public void stall() {
        stalledUpTo = connections.get();
    }

    public void flow() {
        stalledUpTo = 0;
    }

    /** Each takes effect after the one before it. Replaces those that have not. */
    public synchronized void cut(Cut... next) {
        cuts.clear();
        cuts.addAll(List.of(next));
        passed = 0;
    }

    public void cutNow() {
        sockets.forEach(IOUtils::closeQuietly);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        flow();
        cutNow();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            Socket server = new Socket();
            try {
                int port = target;
                if (port == 0) {
                    throw new IOException("no server");
                }
                server.connect(new InetSocketAddress(listener.getInetAddress(), port));
                int number = connections.incrementAndGet();
                sockets.addAll(List.of(client, server));
                background(() -> carry(number, client, server, true));
                background(() -> carry(number, server, client, false));
            } catch (IOException e) {
                IOUtils.closeQuietly(client, server);
            }
        }
    }

    private Void carry(int number, Socket from, Socket to, boolean towardsServer)
            throws IOException, InterruptedException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            while (true) {
                int count = from.getInputStream().read(buffer);
                do {
                    Thread.sleep(number <= stalledUpTo ? 5 : delayMilliseconds);
                } while (number <= stalledUpTo);
                int allowed = count < 0 ? 0 : allowed(towardsServer, count);
                to.getOutputStream().write(buffer, 0, allowed);
                if (allowed != count) {
                    return null;
                }
            }
        }
    }

    private synchronized int allowed(boolean towardsServer, int count) {
        Cut cut = cuts.peek();
        if (cut == null || cut.towardsServer != towardsServer) {
            return count;
        }
        int left = cut.bytes - passed;
        passed += count;
        if (count > left) {
            cuts.remove();
            passed = 0;
        }
        return Math.min(count, left);
    }

    /** A job ends when its socket does, with an exception that nobody needs. */
    private static void background(Callable<Void> job) {
        Thread thread = new Thread(new FutureTask<>(job), "relay");
        thread.setDaemon(true);
        thread.start();
    }
}
