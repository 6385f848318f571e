package baize.pool.online.server;

import baize.pool.match.Move;
import baize.pool.match.Refusal;
import baize.pool.online.Fault;
import baize.pool.online.Listing;
import baize.pool.online.Offer;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import baize.store.AtomicFiles;
import baize.store.Json;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two seats, the spectators and their match. Whatever changes is on the disk before anyone is told. Safe for any
 * thread; times are in milliseconds.
 */
final class Room {
    private static final int NO_SEAT = -1;

    /** What a seat has only while the server runs. */
    private static final class Place {
        private @Nullable Guest guest;
        private ToServer.Wish wish = ToServer.Wish.NONE;
        /** How long the other player has waited for this one. */
        private long missed;
    }

    private final Premises premises;
    private final List<Place> places = List.of(new Place(), new Place());
    /** Sending can cut a client off, and so change this list under the loop that sends. */
    private final List<Guest> guests = new CopyOnWriteArrayList<>();

    private RoomFile file;
    private @Nullable Contest contest;
    private long tickedAt;
    private long visitedAt;
    private int statesTold;
    private boolean closed;

    /** A new room, or a stored one. Time for which the server was down does not count against it. */
    Room(Premises premises, RoomFile file, @Nullable Contest contest) {
        this.premises = premises;
        this.file = file;
        this.contest = contest;
        tickedAt = premises.now();
        visitedAt = tickedAt;
    }

    /** Seats the guest, lets them watch, or refuses them. False if the room has just been closed. */
    synchronized boolean admit(Guest guest, ToServer.Hello hello) {
        // A room that both players have left is nobody's, and whoever would make one of its name gets a new one.
        if (closed || (hello.create() != null && file.interrupted() && closeIfVacant())) {
            return false;
        }
        String token = hello.token();
        try {
            if (token != null) {
                seat(guest, hello, RoomFile.digest(token));
            } else if (spectators() < premises.limits().spectators()) {
                enter(guest, null);
            } else {
                guest.refuse(Fault.GALLERY_FULL.refusal());
            }
        } catch (IOException | RuntimeException e) {
            ToClient.Refused refusal = premises.failed(e);
            guest.refuse(new ToClient.Refused(refusal.reason(), refusal.text(), true));
        }
        return true;
    }

    synchronized void hear(Guest guest, ToServer message) {
        if (!guests.contains(guest)) {
            return;
        }
        int seat = seatOf(guest);
        try {
            if (message instanceof ToServer.Chat chat) {
                String line = Json.line(new ToClient.Chat(nameOf(guest), seat == NO_SEAT ? null : seat, chat.text()));
                guests.forEach(each -> each.sendUnlessBehind(line));
            } else if (message instanceof ToServer.History history) {
                guest.send(entries(contest == null ? "" : contest.journal().page(history.after())));
            } else if (seat == NO_SEAT) {
                guest.refuse(Fault.NOT_SEATED.refusal());
            } else {
                hearPlayer(guest, seat, message);
            }
        } catch (IOException | RuntimeException e) {
            guest.refuse(premises.failed(e));
        }
    }

    /** The connection has ended. A seat stays held. */
    synchronized void drop(Guest guest) {
        if (forget(guest)) {
            tellState();
        }
    }

    /** Runs the shot clock and frees what is abandoned. Returns whether the room is now closed, and its files gone. */
    synchronized boolean tick() {
        long since = tickedAt;
        tickedAt = premises.now();
        try {
            boolean anyPlayer = isPresent(0) || isPresent(1);
            visitedAt = anyPlayer ? tickedAt : visitedAt;
            for (int seat = 0; seat < 2; seat++) {
                Place place = places.get(seat);
                place.missed +=
                        isPresent(1 - seat) && file.holder(seat).isPresent() && !isPresent(seat) ? tickedAt - since : 0;
                if (place.missed > premises.limits().absence()) {
                    free(seat);
                }
            }
            Contest running = running();
            if (running != null && isPresent(running.position().turn()) && !premises.hasOutgrown(running.journal())) {
                Optional<Move> due = running.tick(since, tickedAt);
                if (due.isPresent()) {
                    announce(running.play(due.get(), true, tickedAt));
                }
            }
            long kept = running == null
                    ? premises.limits().absence()
                    : premises.limits().storage();
            if (tickedAt - visitedAt > kept) {
                close();
            }
        } catch (IOException | RuntimeException e) {
            premises.failed(e);
        }
        return closed || (file.interrupted() && guests.isEmpty() && closeIfVacant());
    }

    synchronized long storedBytes() {
        return contest == null ? 0 : contest.journal().bytes();
    }

    synchronized Optional<Listing.Room> listing() {
        Offer offer = file.offer();
        if (offer.unlisted() || !(isPresent(0) || isPresent(1))) {
            return Optional.empty();
        }
        List<String> players = Stream.of(file.holder(0), file.holder(1))
                .flatMap(Optional::stream)
                .map(holder -> holder.player().name())
                .toList();
        return Optional.of(new Listing.Room(
                file.name(),
                offer.game(),
                Objects.requireNonNull(offer.target()),
                offer.clock(),
                players,
                spectators()));
    }

    private void seat(Guest guest, ToServer.Hello hello, String digest) throws IOException {
        int seat = seatWhere(each -> file.holder(each)
                .filter(holder -> holder.digest().equals(digest))
                .isPresent());
        if (seat == NO_SEAT) {
            seat = seatWhere(each -> file.holder(each).isEmpty());
            if (hello.returning() || seat == NO_SEAT) {
                guest.refuse((hello.returning() ? Fault.SEAT_LOST : Fault.ROOM_FULL).refusal());
                return;
            }
            store(file.with(seat, new RoomFile.Holder(hello.player(), digest, latest())));
        }
        Place place = places.get(seat);
        Guest earlier = place.guest;
        if (earlier != null) {
            forget(earlier);
            earlier.refuse(Fault.REPLACED.refusal());
        }
        place.guest = guest;
        place.wish = ToServer.Wish.NONE;
        place.missed = 0;
        visitedAt = premises.now();
        enter(guest, seat);
        if ((contest == null || file.interrupted()) && isPresent(0) && isPresent(1)) {
            begin();
        }
    }

    private void enter(Guest guest, @Nullable Integer seat) {
        guests.add(guest);
        guest.send(Json.line(new ToClient.Welcome(seat, file.offer())));
        tellState();
    }

    private void hearPlayer(Guest guest, int seat, ToServer message) throws IOException {
        Contest running = running();
        if (message instanceof ToServer.Leave) {
            free(seat);
            guest.refuse(Fault.LEFT.refusal());
        } else if (message instanceof ToServer.Wish wish) {
            wish(seat, wish);
        } else if (message instanceof ToServer.Aim aim) {
            if (running != null && running.position().turn() == seat && aim.after() == latest()) {
                String line = Json.line(new ToClient.Aim(aim.after(), aim.cueBall(), aim.shot()));
                guests.stream().filter(other -> !other.equals(guest)).forEach(other -> other.sendUnlessBehind(line));
            }
        } else if (running == null) {
            guest.refuse(Fault.NO_MATCH.refusal());
        } else {
            change(running, seat, message).ifPresent(guest::refuse);
        }
    }

    /** Plays a move or an undo, or says why not. */
    private Optional<ToClient.Refused> change(Contest running, int seat, ToServer message) throws IOException {
        int after = message instanceof ToServer.Play play ? play.after() : ((ToServer.Undo) message).after();
        if (after != latest()) {
            return Optional.of(Fault.STALE.refusal());
        }
        if (premises.hasOutgrown(running.journal())) {
            return Optional.of(Fault.MATCH_TOO_LONG.refusal());
        }
        if (!(message instanceof ToServer.Play play)) {
            Optional<String> undone =
                    places.stream().allMatch(place -> place.wish.help()) ? running.undo(seat) : Optional.empty();
            undone.ifPresent(this::announce);
            return undone.isPresent() ? Optional.empty() : Optional.of(Fault.NO_UNDO.refusal());
        }
        // Either player may rack, so that neither waits on the other's result card.
        if (running.position().turn() != seat && !(play.move() instanceof Move.NextRack)) {
            return Optional.of(Fault.OUT_OF_TURN.refusal());
        }
        Optional<Refusal> illegal = running.check(play.move());
        if (illegal.isEmpty()) {
            announce(running.play(play.move(), false, premises.now()));
        }
        return illegal.map(
                why -> new ToClient.Refused(why.id(), "The rules do not allow that move (" + why.id() + ").", false));
    }

    private void wish(int seat, ToServer.Wish wish) throws IOException {
        boolean over = contest != null && contest.isOver();
        places.get(seat).wish = new ToServer.Wish(wish.help(), wish.rematch() && over);
        if (places.stream().allMatch(place -> place.wish.rematch())) {
            begin();
        } else {
            tellState();
        }
    }

    /** The room's file names the new journal only once that exists, so a kill leaves one match or the other. */
    private void begin() throws IOException {
        RoomFile next = file.startingAt(latest() + 1);
        Contest fresh = Contest.begin(next, premises.folder(), premises.chance());
        Contest old = contest;
        store(next);
        contest = fresh;
        places.forEach(place -> place.wish = new ToServer.Wish(place.wish.help(), false));
        announce(fresh.journal().page(0));
        if (old != null) {
            old.journal().delete();
        }
    }

    private void free(int seat) throws IOException {
        store(file.with(seat, null));
        Place place = places.get(seat);
        Optional.ofNullable(place.guest).ifPresent(this::forget);
        place.missed = 0;
        place.wish = ToServer.Wish.NONE;
        tellState();
    }

    private boolean closeIfVacant() {
        try {
            if (file.holder(0).isEmpty() && file.holder(1).isEmpty()) {
                close();
            }
        } catch (IOException e) {
            premises.failed(e);
        }
        return closed;
    }

    private void close() throws IOException {
        AtomicFiles.delete(file.pathIn(premises.folder()));
        closed = true;
        guests.forEach(guest -> guest.refuse(Fault.NO_SUCH_ROOM.refusal()));
        if (contest != null) {
            contest.journal().delete();
        }
    }

    private void store(RoomFile next) throws IOException {
        RoomFile.FORMAT.write(next.pathIn(premises.folder()), next);
        file = next;
    }

    private boolean forget(Guest guest) {
        places.stream().filter(place -> guest.equals(place.guest)).forEach(place -> place.guest = null);
        return guests.remove(guest);
    }

    private void announce(String line) {
        String message = entries(line);
        guests.forEach(guest -> guest.send(message));
        tellState();
    }

    private void tellState() {
        Contest running = running();
        String message = Json.line(new ToClient.State(
                latest(),
                described(0),
                described(1),
                spectators(),
                contest == null ? null : contest.position(),
                running == null
                        ? null
                        : running.turn(
                                premises.now(), isPresent(running.position().turn()))));
        int told = ++statesTold;
        for (Guest guest : guests) {
            // Sending can cut a client off, of which everyone is told at once. This older state must not follow that.
            if (told == statesTold) {
                guest.send(message);
            }
        }
    }

    private ToClient.@Nullable Seat described(int seat) {
        ToServer.Wish wish = places.get(seat).wish;
        return file.holder(seat)
                .map(holder -> new ToClient.Seat(
                        holder.player().name(),
                        isPresent(seat),
                        holder.seatedAfter() >= file.firstEntry(),
                        wish.help(),
                        wish.rematch()))
                .orElse(null);
    }

    private @Nullable Contest running() {
        return contest == null || contest.isOver() || file.interrupted() ? null : contest;
    }

    private int latest() {
        return contest == null ? 0 : contest.journal().latest();
    }

    private String nameOf(Guest guest) {
        int seat = seatOf(guest);
        return seat == NO_SEAT
                ? guest.name()
                : file.holder(seat).orElseThrow().player().name();
    }

    private int spectators() {
        return (int) guests.stream().filter(guest -> seatOf(guest) == NO_SEAT).count();
    }

    private boolean isPresent(int seat) {
        return places.get(seat).guest != null;
    }

    private int seatOf(Guest guest) {
        return seatWhere(seat -> guest.equals(places.get(seat).guest));
    }

    private static int seatWhere(IntPredicate test) {
        return IntStream.of(0, 1).filter(test).findFirst().orElse(NO_SEAT);
    }

    /** A {@link ToClient.Entries} of entries that are JSON already. */
    private static String entries(String entries) {
        return "{\"type\":\"entries\",\"entries\":[" + entries + "]}";
    }
}
