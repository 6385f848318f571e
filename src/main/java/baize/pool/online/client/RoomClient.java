package baize.pool.online.client;

import baize.pool.match.Move;
import baize.pool.online.Fault;
import baize.pool.online.Invitation;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.pool.physics.Point;
import baize.store.Json;
import baize.threads.Daemons;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A place in a room, kept through breaks in the connection. No method waits for the network; safe for any thread. */
public final class RoomClient implements AutoCloseable {
    /**
     * How long a client bears with a server.
     *
     * @param first for the first connection; with none, it is tried once
     * @param again for getting it back
     * @param silence until a connection on which nothing arrives counts as broken
     */
    public record Patience(Duration first, Duration again, Duration silence) {
        public static final Patience PERSON =
                new Patience(Duration.ZERO, Duration.ofMinutes(10), Duration.ofSeconds(25));
        public static final Patience BOT = new Patience(Duration.ofSeconds(5), Duration.ofMinutes(1), PERSON.silence);
    }

    // In milliseconds.
    private static final long FIRST_PAUSE = 50;
    private static final long LONGEST_PAUSE = 2000;
    private static final long FAREWELL = 2500;

    private final Invitation invitation;
    private final ToServer.Hello hello;
    private final Patience patience;
    private final Mirror mirror = new Mirror(this::send);
    private final Thread thread = Daemons.named("room client").newThread(this::stayConnected);

    private @Nullable Wire wire;
    private RoomView.Link link = RoomView.Link.CONNECTING;
    private ToClient.@Nullable Refused trouble;
    private volatile RoomView view = mirror.view(RoomView.Link.CONNECTING, null);

    private RoomClient(Invitation invitation, ToServer.Hello hello, Patience patience) {
        this.invitation = invitation;
        this.hello = hello;
        this.patience = patience;
    }

    public static RoomClient connect(Invitation invitation, ToServer.Hello hello, Patience patience) {
        RoomClient client = new RoomClient(invitation, hello, patience);
        client.thread.start();
        return client;
    }

    public Invitation invitation() {
        return invitation;
    }

    public RoomView view() {
        return view;
    }

    /** Waits until the view passes {@code test}, or the link has ended. */
    public synchronized RoomView await(Predicate<RoomView> test) throws InterruptedException {
        while (!test.test(view) && link != RoomView.Link.ENDED) {
            wait();
        }
        return view;
    }

    /** Has {@code moves} played in order, each exactly once, unless play has moved on from entry {@code after}. */
    public synchronized void play(int after, List<Move> moves) {
        mirror.play(after, moves);
        publish();
    }

    public synchronized void undo() {
        send(new ToServer.Undo(view.n()));
    }

    /** Dropped if anything else is waiting to be sent. */
    public synchronized void aim(Point cueBall, Move.Shoot shot) {
        if (wire != null && wire.isIdle()) {
            send(new ToServer.Aim(view.n(), cueBall, shot));
        }
    }

    /** A blank line is not sent, and a long one is cut. */
    public synchronized void say(String text) {
        String line = Protocol.tidied(text, Protocol.MAX_CHAT);
        if (!line.isEmpty()) {
            send(new ToServer.Chat(line));
        }
    }

    public synchronized void allowHelp(boolean allowed) {
        mirror.wish(new ToServer.Wish(allowed, mirror.wish().rematch()));
    }

    public synchronized void askForRematch() {
        mirror.wish(new ToServer.Wish(mirror.wish().help(), true));
    }

    /** Gives the seat up, and ends the link. */
    public synchronized void leave() {
        // Before the welcome too, since the hello may be on its way to a seat.
        if (wire != null && hello.token() != null && link != RoomView.Link.ENDED) {
            wire.send(Json.line(new ToServer.Leave()));
        }
        close();
    }

    /** Ends the link. A seat stays held, for a client with the same token. */
    @Override
    public synchronized void close() {
        end(Troubles.LEFT);
    }

    /** For a process that is about to end: waits a moment for what {@link #leave} has still to send. */
    public void awaitFarewell() throws InterruptedException {
        thread.join(FAREWELL);
    }

    private void stayConnected() {
        long giveUpAt = System.nanoTime() + patience.first.toNanos();
        long pause = FIRST_PAUSE;
        try {
            for (Wire next = nextWire(); next != null; next = nextWire()) {
                Throwable failure = run(next);
                if (lose()) {
                    giveUpAt = System.nanoTime() + patience.again.toNanos();
                    pause = FIRST_PAUSE;
                } else if (System.nanoTime() - giveUpAt >= 0) {
                    giveUp(failure);
                }
                if (view.link() != RoomView.Link.ENDED) {
                    // Clients that one failure cut off must not all return in the same instant.
                    Thread.sleep(pause + ThreadLocalRandom.current().nextLong(pause));
                    pause = Math.min(LONGEST_PAUSE / 2, 2 * pause);
                }
            }
        } catch (InterruptedException e) {
            end(Troubles.LEFT);
        }
    }

    private @Nullable Throwable run(Wire next) throws InterruptedException {
        try {
            next.run(invitation.uri(), patience.silence);
            return null;
        } catch (ExecutionException | TimeoutException e) {
            return e;
        }
    }

    private synchronized @Nullable Wire nextWire() {
        wire = link == RoomView.Link.ENDED ? null : new Wire(this::receive, why -> end(Troubles.unsound(why)));
        if (wire != null) {
            wire.send(Json.line(mirror.wasWelcomed() ? hello.again() : hello));
        }
        return wire;
    }

    /** Notes that the connection has gone, and says whether it had been a working one. */
    private synchronized boolean lose() {
        boolean worked = mirror.isInformed();
        wire = null;
        mirror.disconnected();
        if (link == RoomView.Link.LIVE) {
            link = RoomView.Link.RECONNECTING;
            trouble = Troubles.CUT_OFF;
        }
        publish();
        return worked;
    }

    private synchronized void giveUp(@Nullable Throwable failure) {
        end(
                mirror.wasWelcomed()
                        ? Troubles.gaveUp(invitation.server())
                        : Troubles.unreachable(invitation.server(), failure));
    }

    private synchronized void receive(String text) {
        if (link == RoomView.Link.ENDED) {
            return;
        }
        ToClient message = parse(text);
        if (message instanceof ToClient.Refused refused && refused.closing()) {
            boolean passing = Fault.TOO_FAST.is(refused) || (mirror.wasWelcomed() && Fault.SERVER_FULL.is(refused));
            if (!passing) {
                end(refused);
            }
            return;
        }
        mirror.hear(message);
        if (mirror.isInformed()) {
            link = RoomView.Link.LIVE;
            trouble = null;
        }
        publish();
    }

    private synchronized void end(ToClient.Refused why) {
        if (link != RoomView.Link.ENDED) {
            link = RoomView.Link.ENDED;
            trouble = why;
            if (wire != null) {
                wire.finish();
            }
            publish();
        }
    }

    /** Nothing but the hello goes out before a room has answered it. */
    private synchronized void send(ToServer message) {
        if (wire != null && mirror.wasWelcomed()) {
            wire.send(Json.line(message));
        }
    }

    private synchronized void publish() {
        view = mirror.view(link, trouble);
        notifyAll();
    }

    private static ToClient parse(String text) {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(text, ToClient.class))
                    .orElseThrow(() -> new IllegalArgumentException("an empty message"));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(Json.refusal("message", e).getMessage(), e);
        }
    }
}
