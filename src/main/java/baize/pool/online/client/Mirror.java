package baize.pool.online.client;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Step;
import baize.pool.online.Entry;
import baize.pool.online.Fault;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.store.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A client's copy of its room, and the moves that it still owes. It knows no socket: it is told what the server says,
 * and says what to send. One thread at a time.
 */
final class Mirror {
    private static final int CHAT_KEPT = 100;

    private final Consumer<ToServer> send;
    private final Deque<Move> owed = new ArrayDeque<>();
    private final Deque<ToClient.Chat> chat = new ArrayDeque<>();

    private ToClient.@Nullable Welcome welcome;
    private ToClient.State state = ToClient.State.EMPTY;
    private @Nullable Match match;
    private ToClient.@Nullable Aim aim;
    private ToClient.@Nullable Refused refusal;
    private ToServer.Wish wish = ToServer.Wish.NONE;
    private OptionalLong deadline = OptionalLong.empty();
    private int n;
    private int startedAt;
    private int matchBytes;
    private int refusals;
    private int chatLines;
    /** Whether this connection has had a state, so that {@code state} is not from before a break. */
    private boolean informed;

    private boolean undoable;
    private boolean pageAsked;
    private boolean moveSent;

    Mirror(Consumer<ToServer> send) {
        this.send = send;
    }

    boolean isInformed() {
        return informed;
    }

    boolean wasWelcomed() {
        return welcome != null;
    }

    RoomView view(RoomView.Link link, ToClient.@Nullable Refused trouble) {
        return new RoomView(
                link,
                trouble,
                welcome,
                state,
                match,
                n,
                undoable,
                !owed.isEmpty(),
                refusals,
                refusal,
                deadline,
                aim,
                chatLines,
                List.copyOf(chat));
    }

    /** {@code moves} answer entry {@code after}, and are dropped if play has moved on since. */
    void play(int after, List<Move> moves) {
        if (after == n && owed.isEmpty()) {
            owed.addAll(moves);
            proceed();
        }
    }

    void wish(ToServer.Wish next) {
        wish = next;
        send.accept(wish);
    }

    ToServer.Wish wish() {
        return wish;
    }

    void disconnected() {
        informed = false;
        pageAsked = false;
        moveSent = false;
        deadline = OptionalLong.empty();
    }

    /** @throws IllegalArgumentException if no sound server would say this */
    void hear(ToClient message) {
        if (message instanceof ToClient.Welcome greeting) {
            welcome = greeting;
            if (!wish.equals(ToServer.Wish.NONE)) {
                send.accept(wish);
            }
        } else if (message instanceof ToClient.State next) {
            adopt(next);
        } else if (message instanceof ToClient.Entries page) {
            page.entries().forEach(this::adopt);
        } else if (message instanceof ToClient.Aim cue) {
            aim = cue.after() == n ? cue : aim;
        } else if (message instanceof ToClient.Chat line) {
            chatLines++;
            chat.add(line);
            if (chat.size() > CHAT_KEPT) {
                chat.remove();
            }
        } else if (message instanceof ToClient.Refused refused && !Fault.STALE.is(refused)) {
            // A stale move was overtaken by an entry, which has dealt with it.
            refusal = refused;
            refusals++;
            if (!Fault.CHAT_TOO_FAST.is(refused) && !Fault.NO_UNDO.is(refused)) {
                owed.clear();
                moveSent = false;
            }
        }
        proceed();
    }

    private void adopt(ToClient.State next) {
        if (welcome == null || next.n() < n) {
            throw new IllegalArgumentException("its history is not the one that this match has");
        }
        state = next;
        informed = true;
        ToClient.Turn turn = next.turn();
        Double seconds = turn == null ? null : turn.seconds();
        deadline = seconds == null
                ? OptionalLong.empty()
                : OptionalLong.of(System.nanoTime() + (long) (1e9 * Math.min(seconds, 1e6)));
    }

    /** An entry that is not the next is left for the history to bring in its turn. */
    private void adopt(Entry entry) {
        Entry.Start start = entry.start();
        Step step = entry.step();
        if (start != null && entry.n() > n) {
            match = start.match();
            startedAt = entry.n();
            matchBytes = 0;
            wish = new ToServer.Wish(wish.help(), false);
        } else if (match == null || entry.n() != n + 1) {
            return;
        } else if (entry.n() - startedAt >= Protocol.MAX_ENTRIES || matchBytes >= Protocol.MAX_MATCH_BYTES) {
            throw new IllegalArgumentException("the match is longer than a server keeps");
        } else if (step == null) {
            match = match.withoutLastShot();
        } else {
            match = match.adopt(entry.late() ? step.madeByClock() : step);
        }
        undoable = step != null
                && (step.move() instanceof Move.Shoot
                        || (undoable && !step.move().barsUndo()));
        n = entry.n();
        matchBytes += Json.line(entry).length();
        aim = null;
        pageAsked = false;
        moveSent = false;
        if (step != null
                && !entry.late()
                && !owed.isEmpty()
                && step.move().getClass().isInstance(owed.peek())) {
            owed.remove();
        } else {
            owed.clear();
        }
    }

    /** A move is sent, or sent again, only once the history shows that it has not been played. */
    private void proceed() {
        if (informed && n < state.n() && !pageAsked) {
            pageAsked = true;
            send.accept(new ToServer.History(n));
        } else if (informed && n >= state.n() && !moveSent && !owed.isEmpty()) {
            moveSent = true;
            send.accept(new ToServer.Play(n, owed.element()));
        }
    }
}
