package baize.pool.online.server;

import baize.pool.match.Player;
import baize.pool.online.Invitation;
import baize.pool.online.Offer;
import baize.pool.online.Samples;
import baize.pool.online.ToServer;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.testing.Relay;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A server on loopback whose clock stands still until the test moves it, with all the clients that the test opens. */
final class TestServer implements AutoCloseable {
    static final long ABSENCE = Limits.STANDARD.absence();
    static final long STORAGE = Limits.STANDARD.storage();

    /** The limits, for a test to change before {@link #start}. */
    int rooms = Limits.STANDARD.rooms();

    long storedBytes = Limits.STANDARD.storedBytes();
    int connections = Limits.STANDARD.connections();
    int spectators = Limits.STANDARD.spectators();

    /** So long that no peer is cut off for being idle, however slow the test. */
    long silence = Duration.ofDays(365).toMillis();
    /** Whether the clock also runs by itself, for a test that sends more than one burst. */
    boolean realTime;

    final Path folder;
    final List<String> log = new CopyOnWriteArrayList<>();
    final List<Long> secrets = new CopyOnWriteArrayList<>();

    private final AtomicLong passed = new AtomicLong();
    private final Random chance = new Random(18);
    private final List<AutoCloseable> clients = new CopyOnWriteArrayList<>();
    private RoomServer server;

    TestServer(Path folder) {
        this.folder = folder;
    }

    /** Or starts it again, on another port. */
    TestServer start() throws IOException {
        stop();
        Limits limits = new Limits(
                rooms, storedBytes, connections, spectators, Limits.STANDARD.queuedBytes(), silence, ABSENCE, STORAGE);
        server = RoomServer.start(
                new InetSocketAddress("127.0.0.1", 0), new Premises(folder, limits, this::now, this::draw, log::add));
        return this;
    }

    void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    int port() {
        return server.port();
    }

    URI uri() {
        return URI.create("ws://127.0.0.1:" + port());
    }

    void pass(long milliseconds) {
        server.tick();
        passed.addAndGet(milliseconds);
        server.tick();
    }

    Peer peer(String room) throws Exception {
        return keep(new Peer(new Invitation(uri(), room)));
    }

    Peer watcher(String room) throws Exception {
        return peer(room).send(hello("Watcher", null, null));
    }

    /** Their token follows from their name and the room's. */
    Peer player(String room, String name, Offer offer) throws Exception {
        return peer(room).send(hello(name, token(room, name), offer));
    }

    /** Ann and Bob, in seats 0 and 1 of a match that has just begun. */
    Pair pair(String room, Offer offer) throws Exception {
        Peer ann = player(room, "Ann", offer);
        ann.state(state -> state.first() != null);
        return new Pair(ann, player(room, "Bob", offer));
    }

    Relay relay() throws IOException {
        return keep(new Relay(port()));
    }

    /** Our own client, once the room has answered it. Without an offer it only watches. */
    RoomClient client(URI through, String room, String name, Offer offer) throws InterruptedException {
        RoomClient client = keep(RoomClient.connect(
                new Invitation(through, room),
                hello(name, offer == null ? null : token(room, name), offer),
                RoomClient.Patience.PERSON));
        client.await(RoomView::isCurrent);
        return client;
    }

    /** The one journal that there is. */
    Path journal() throws IOException {
        return files().stream()
                .filter(name -> name.endsWith(".jsonl"))
                .map(folder::resolve)
                .findFirst()
                .orElseThrow();
    }

    /** The journal of a room's first match. */
    Path journal(String room) {
        return new RoomFile(room, Samples.ONE_RACK, null, null, 1, true).journalIn(folder);
    }

    List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    <T extends AutoCloseable> T keep(T client) {
        clients.add(client);
        return client;
    }

    static ToServer.Hello hello(String name, String token, Offer offer) {
        return ToServer.Hello.of(Player.human(name), token, offer);
    }

    static String token(String room, String name) {
        return RoomFile.digest("token of " + name + " in " + room);
    }

    @Override
    public void close() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
        stop();
    }

    private long now() {
        return passed.get() + (realTime ? System.nanoTime() / 1_000_000 : 0);
    }

    private long draw() {
        long secret = chance.nextLong();
        secrets.add(secret);
        return secret;
    }
}
