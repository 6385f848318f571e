package baize.pool.view.session;

import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.online.Invitation;
import baize.pool.online.Offer;
import baize.pool.online.ToServer;
import baize.pool.online.client.RoomClient;
import baize.pool.online.client.RoomView;
import baize.pool.online.client.Ticket;
import baize.shell.Profile;
import baize.threads.Daemons;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player's stay in a room, which lasts through visits to the other modes. */
public final class Attendance {
    /** A room that was never entered, and why not, in a sentence. */
    public record TurnedAway(Invitation room, String reason) {}

    private static final long AWAITED_SEED = -1;

    private static final Player FREE_SEAT = Player.human("Free seat");

    private final RoomClient client;
    private final @Nullable Ticket ticket;
    private final @Nullable Hosting hosting;
    private final Player player;
    private int chatRead;
    private boolean muted;
    private @Nullable Thread lookout;
    private @Nullable Match awaited;

    private Attendance(
            Profile profile,
            Invitation room,
            @Nullable Ticket ticket,
            @Nullable Offer create,
            @Nullable Hosting hosting) {
        this.ticket = ticket;
        this.hosting = hosting;
        player = MatchSettings.person(profile.settings(), MatchSettings.FIRST_NAME);
        client = RoomClient.connect(
                room,
                ToServer.Hello.of(player, ticket == null ? null : ticket.token(), create),
                RoomClient.Patience.PERSON);
    }

    /** Takes a seat, or returns to one. With {@code create}, a room that is absent is made. */
    public static Attendance play(Profile profile, Invitation room, @Nullable Offer create, @Nullable Hosting hosting) {
        return new Attendance(
                profile, room, Ticket.take(profile.home(), room, Level.HUMAN, profile.warn()), create, hosting);
    }

    public static Attendance watch(Profile profile, Invitation room) {
        return new Attendance(profile, room, null, null, null);
    }

    /** Whether this is only the rack that stands on a room's table until a second player comes. */
    public static boolean isAwaited(Setup setup) {
        return setup.seed() == AWAITED_SEED && setup.second().equals(FREE_SEAT);
    }

    public Optional<TurnedAway> turnedAway() {
        RoomView view = view();
        return Optional.ofNullable(view.trouble())
                .filter(trouble -> view.link() == RoomView.Link.ENDED && view.welcome() == null)
                .map(trouble -> new TurnedAway(client.invitation(), trouble.text()));
    }

    public RoomClient client() {
        return client;
    }

    public RoomView view() {
        return client.view();
    }

    /** What to send a friend. */
    public Invitation invitation() {
        return hosting == null ? client.invitation() : hosting.forGuests();
    }

    /** Empty unless this game is the server. */
    public Optional<Hosting.Reach> reach() {
        return Optional.ofNullable(hosting).map(Hosting::reach);
    }

    /** What should be on the table: the match, or while that is awaited its rack. Empty until the server has told all. */
    public Optional<Match> table() {
        RoomView view = view();
        if (view.n() < view.state().n()) {
            return Optional.empty();
        }
        return view.judged().or(() -> Optional.ofNullable(view.welcome()).map(welcome -> rackOf(welcome.offer())));
    }

    /** Kept, since it is asked for in every frame of the wait. */
    private Match rackOf(Offer offer) {
        RoomView view = view();
        Player first = view.seat().isPresent()
                ? player
                : view.state()
                        .seat(0)
                        .or(() -> view.state().seat(1))
                        .map(seat -> Player.human(seat.name()))
                        .orElse(FREE_SEAT);
        Setup setup = offer.setup().players(first, FREE_SEAT).seed(AWAITED_SEED).build();
        if (awaited == null || !awaited.setup().equals(setup)) {
            awaited = Match.start(setup);
        }
        return awaited;
    }

    /** Whether leaving now would end a match under way. */
    public boolean isPlaying() {
        RoomView view = view();
        return view.link() == RoomView.Link.LIVE && hasMatchToReturnTo(view);
    }

    public boolean isMuted() {
        return muted;
    }

    public void setMuted(boolean mute) {
        muted = mute;
    }

    public int unreadLines() {
        return muted ? 0 : view().chatLines() - chatRead;
    }

    public void markRead() {
        chatRead = view().chatLines();
    }

    /**
     * The player leaves the table for a replay, a review or another mode. {@code tell} hears once, on another thread,
     * that it is their turn; with {@code turnSeen}, only of a later turn than the present one.
     */
    public void lookAway(boolean turnSeen, Consumer<String> tell) {
        lookBack();
        int seen = turnSeen ? view().n() : -1;
        lookout = Daemons.start("turn lookout", () -> awaitTurn(seen, tell));
    }

    public void lookBack() {
        if (lookout != null) {
            lookout.interrupt();
            lookout = null;
        }
    }

    private void awaitTurn(int seen, Consumer<String> tell) {
        try {
            RoomView view = client.await(now -> now.isOurTurn() && now.n() > seen);
            if (view.isOurTurn() && !Thread.currentThread().isInterrupted()) {
                tell.accept("It is your turn at the online table"
                        + (view.deadline().isPresent() ? ", and the shot clock is running." : "."));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Gives the seat up, unless the server went out of reach in mid-match. Waits a moment at most. */
    void leave() {
        RoomView view = view();
        boolean mayReturn = view.mayReturn() && hasMatchToReturnTo(view);
        client.leave();
        if (ticket != null && mayReturn) {
            ticket.putBack();
        } else if (ticket != null) {
            ticket.tearUp();
        }
        if (hosting != null) {
            awaitFarewell();
            hosting.close();
        }
    }

    /** The game ends. A seat in a match under way stays held for the next start. */
    void quit() {
        if (!hasMatchToReturnTo(view())) {
            leave();
            awaitFarewell();
        }
    }

    /** As far as is known: a server that has not answered may still hold the seat of an earlier start. */
    private boolean hasMatchToReturnTo(RoomView view) {
        if (ticket == null || (view.link() == RoomView.Link.ENDED && !view.mayReturn())) {
            return false;
        }
        return view.welcome() == null ? ticket.isUsed() : view.state().turn() != null;
    }

    private void awaitFarewell() {
        try {
            client.awaitFarewell();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
