package baize.pool.online.server;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Refusal;
import baize.pool.online.Entry;
import baize.pool.online.Offer;
import baize.pool.online.ToClient;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Headings;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * The match in a room: its present position, its journal and its shot clock. Times are in milliseconds.
 *
 * <p>Each step draws on a fresh secret seed. One seed for the match could be worked out from the racks and strokes that
 * clients see, and whoever knows it can cancel their stroke's error.
 */
final class Contest {
    /** For watching a stroke, besides the time that its balls run. */
    private static final long STROKE_TIME = 2000;

    private static final long RESULT_TIME = 15_000;
    /** In m/s: the cue ball moves a millimetre or so. */
    private static final double NUDGE = 0.01;

    private final Journal journal;
    private final LongSupplier chance;
    private final long allowed;
    private Standing standing;
    /** When the clients will have shown every step so far. A bot's shots come faster than they can be watched. */
    private long shownAt;

    private long used;

    private Contest(Journal journal, Standing standing, Offer offer, LongSupplier chance) {
        this.journal = journal;
        this.standing = standing;
        this.chance = chance;
        allowed = offer.clock() * 1000L;
    }

    /** Begins the match that {@code room} is about to have. */
    static Contest begin(RoomFile room, Path folder, LongSupplier chance) throws IOException {
        Player first = room.holder(0).orElseThrow().player();
        Player second = room.holder(1).orElseThrow().player();
        Match match = Match.start(room.offer()
                .setup()
                .players(first, second)
                .seed(chance.getAsLong())
                .build());
        Entry.Start start =
                new Entry.Start((int) (chance.getAsLong() >>> 33), room.offer(), first, second, match.position());
        Journal journal = new Journal(room.journalIn(folder), room.firstEntry());
        Entry entry = new Entry(room.firstEntry(), start, null, null, false);
        journal.append(entry);
        return new Contest(journal, Standing.at(entry), room.offer(), chance);
    }

    /** @throws BadInputException if the journal is damaged */
    static Contest resume(RoomFile room, Path folder, LongSupplier chance) throws IOException {
        Journal journal = new Journal(room.journalIn(folder), room.firstEntry());
        AtomicReference<Standing> standing = new AtomicReference<>();
        journal.readBack(
                entry -> standing.updateAndGet(before -> before == null ? Standing.at(entry) : before.after(entry)));
        return new Contest(journal, Objects.requireNonNull(standing.get()), room.offer(), chance);
    }

    Journal journal() {
        return journal;
    }

    Position position() {
        return standing.match().position();
    }

    boolean isOver() {
        return position().matchWinner().isPresent();
    }

    Optional<Refusal> check(Move move) {
        return standing.match().check(move);
    }

    /** Plays a move that has passed {@link #check}, and returns its entry's line. */
    String play(Move move, boolean late, long now) throws IOException {
        Match from = standing.match().reseeded(chance.getAsLong());
        Match next;
        long showing = 0;
        if (move instanceof Move.Shoot shoot) {
            Shot shot = from.referee().simulator().simulate(position().layout().balls(), from.struck(shoot));
            next = from.play(shoot, shot);
            showing = STROKE_TIME + Math.round(1000 * shot.duration());
        } else {
            next = from.play(move);
        }
        String line = record(new Entry(journal.latest() + 1, null, next.steps().get(0), null, late));
        // Moving the cue ball about must not win time.
        if (!(move instanceof Move.Place || move instanceof Move.SpotBall)) {
            shownAt = Math.max(now, shownAt) + showing + (position().rackOver() ? RESULT_TIME : 0);
            used = 0;
        }
        return line;
    }

    /** Takes the last shot back if it was {@code seat}'s, and returns the entry's line. */
    Optional<String> undo(int seat) throws IOException {
        Position before = standing.beforeLastShot();
        if (before == null || before.turn() != seat) {
            return Optional.empty();
        }
        String line = record(new Entry(journal.latest() + 1, null, null, before, false));
        used = 0;
        return Optional.of(line);
    }

    /** Runs the clock on from {@code since}, and returns the move that is due if it has run out. */
    Optional<Move> tick(long since, long now) {
        used += Math.max(0, now - Math.max(since, shownAt));
        return allowed > 0 && used >= allowed ? Optional.of(forfeit()) : Optional.empty();
    }

    /** The clock stands still for a player who is not {@code attending}. */
    ToClient.Turn turn(long now, boolean attending) {
        Referee referee = standing.match().referee();
        Position position = position();
        return new ToClient.Turn(
                position.turn(),
                position.layout().cueBallId(),
                referee.choices(position).stream().map(Choice::id).toList(),
                position.awaitsShot() ? referee.targets(position) : BallSet.EMPTY,
                position.awaitsShot() ? referee.callable(position) : BallSet.EMPTY,
                allowed == 0 || !attending
                        ? null
                        : Double.valueOf((Math.max(0, shownAt - now) + Math.max(0, allowed - used)) / 1000.0));
    }

    /** Changes nothing unless the entry is both sound and on the disk. */
    private String record(Entry entry) throws IOException {
        Standing next = standing.after(entry);
        String line = journal.append(entry);
        standing = next;
        return line;
    }

    /** The first answer to a question, or else a touch on the cue ball, away from its nearest neighbour, for the game to judge. */
    private Move forfeit() {
        Position position = position();
        Referee referee = standing.match().referee();
        if (!position.awaitsShot()) {
            return position.rackOver()
                    ? new Move.NextRack()
                    : Move.Choose.of(referee.choices(position).get(0));
        }
        Layout layout = position.layout();
        Point cue = layout.cueBall();
        Point nearest = IntStream.of(layout.objectBalls().ids())
                .mapToObj(layout::at)
                .min(Comparator.comparingDouble(cue::distanceTo))
                .orElseThrow();
        Strike touch = Strike.of(NUDGE, Headings.of(nearest, cue));
        return new Move.Shoot(referee.cleared(position, touch), referee.withoutCall(position));
    }
}
