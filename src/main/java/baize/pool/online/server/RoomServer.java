package baize.pool.online.server;

import baize.pool.online.Allowance;
import baize.pool.online.Invitation;
import baize.pool.online.Protocol;
import baize.store.Claims;
import baize.store.FileErrors;
import baize.store.Json;
import baize.threads.Daemons;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** Rooms over WebSocket, and their list over HTTP. The same behind Host in the game and {@code baize serve}. */
public final class RoomServer implements AutoCloseable {
    /** Held, because the logging system forgets the level of a logger that nothing refers to. */
    private static final Logger JETTY_LOG = Logger.getLogger("org.eclipse.jetty");

    private static final long TICK_MILLISECONDS = 250;
    private static final int THREADS = 48;
    private static final int LISTINGS_A_SECOND = 10;
    /** Sockets beyond the limit on connections, on which those who come too late are told so. */
    private static final int SPARE_SOCKETS = 200;
    /** Keeps the system, too, from holding much for a client that does not read. */
    private static final int SEND_BUFFER_BYTES = 64 << 10;

    private final Premises premises;
    private final Lobby lobby;
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final Server jetty;
    private final ServerConnector connector;
    private final ScheduledExecutorService ticker =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("room clocks"));

    private RoomServer(InetSocketAddress address, Premises premises) throws IOException {
        this.premises = premises;
        lobby = new Lobby(premises);
        QueuedThreadPool threads = new QueuedThreadPool(THREADS, 4);
        threads.setDaemon(true);
        jetty = new Server(threads, new ScheduledExecutorScheduler("room timeouts", true), null);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.getAddress().getHostAddress());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(SPARE_SOCKETS);
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        connector.setIdleTimeout(Limits.STANDARD.silence() / 3);
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(premises.limits().connections() + SPARE_SOCKETS, jetty));
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(jetty, this::configure);
        sockets.setHandler(new ListingHandler());
        jetty.setHandler(sockets);
    }

    /**
     * Takes up the rooms that are stored in {@code folder}, and listens. Port 0 is any free one.
     *
     * @param log gets a line for each thing that the host should know
     */
    public static RoomServer start(InetSocketAddress address, Path folder, Consumer<String> log) throws IOException {
        if (!claim(folder)) {
            throw new IOException("another server keeps its rooms in " + folder);
        }
        return start(
                address,
                new Premises(
                        folder,
                        Limits.STANDARD,
                        () -> System.nanoTime() / 1_000_000,
                        new SecureRandom()::nextLong,
                        log));
    }

    /** Has this process alone serve from {@code folder}. False if another does. */
    public static boolean claim(Path folder) throws IOException {
        return Claims.take(folder.resolve("server"));
    }

    static RoomServer start(InetSocketAddress address, Premises premises) throws IOException {
        // Jetty would log what clients send it. A level that is already set comes from a logging configuration.
        if (JETTY_LOG.getLevel() == null) {
            JETTY_LOG.setLevel(java.util.logging.Level.OFF);
        }
        RoomServer server = new RoomServer(address, premises);
        try {
            server.connector.open();
        } catch (IOException e) {
            throw new BindException("cannot listen on " + address.getHostString() + ", port " + address.getPort() + ": "
                    + FileErrors.reason(Objects.requireNonNullElse(e.getCause(), e)));
        }
        LifeCycle.start(server.jetty);
        server.keepTicking();
        return server;
    }

    public int port() {
        return connector.getLocalPort();
    }

    public void awaitStop() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() {
        ticker.shutdown();
        // Waits for a tick under way, so that a server that follows on this folder has it alone.
        synchronized (this) {
            LifeCycle.stop(jetty);
        }
    }

    /** Runs every clock once. */
    synchronized void tick() {
        if (!ticker.isShutdown()) {
            connections.forEach(Connection::tick);
            lobby.tick();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches what it throws.
    private void keepTicking() {
        Runnable guarded = () -> {
            try {
                tick();
            } catch (RuntimeException e) {
                premises.failed(e);
            }
        };
        ticker.scheduleWithFixedDelay(guarded, 0, TICK_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    private void configure(ServerWebSocketContainer container) {
        container.setMaxTextMessageSize(Protocol.MAX_BYTES_TO_SERVER);
        container.setMaxBinaryMessageSize(Protocol.MAX_BYTES_TO_SERVER);
        container.setMaxFrameSize(Protocol.MAX_BYTES_TO_CLIENT);
        container.setMaxOutgoingFrames(1000);
        // Connections cut the silent off themselves. This is for a socket that lingers after that.
        container.setIdleTimeout(Duration.ofMillis(2 * premises.limits().silence()));
        container.addMapping(Invitation.ROOMS + "/*", (request, response, callback) -> {
            // Compression costs a quarter of a megabyte a connection.
            response.setExtensions(List.of());
            String path = request.getHttpURI().getDecodedPath();
            return new Connection(premises, lobby, connections, path.replaceFirst("^" + Invitation.ROOMS + "/?", ""));
        });
    }

    private final class ListingHandler extends Handler.Abstract {
        private final Allowance fresh = new Allowance(LISTINGS_A_SECOND, LISTINGS_A_SECOND, premises.now());
        private String listing = "";

        @Override
        public boolean handle(Request request, Response response, org.eclipse.jetty.util.Callback done) {
            if (!Invitation.ROOMS.equals(Request.getPathInContext(request))) {
                return false;
            }
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
            Content.Sink.write(response, true, listing(), done);
            return true;
        }

        /** A listing visits every room, so when many are asked for they share one. */
        private synchronized String listing() {
            if (fresh.spend(premises.now())) {
                listing = Json.line(lobby.listing());
            }
            return listing;
        }
    }
}
