package baize.pool.view.online;

import baize.pool.match.Move;
import baize.pool.online.ToClient;
import baize.pool.online.client.RoomView;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Layout;
import baize.pool.view.session.Attendance;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends our cue to the room a few times a second, and shows the other player's, gliding between what arrives. */
final class CueRelay {
    private static final float SECONDS_BETWEEN_SENDS = 0.12f;
    /** Of the way to the latest aim, per second. */
    private static final double GLIDE = 14;

    private final Attendance room;
    private final TurnState turn;
    private final TableState table;
    private @Nullable List<Object> sent;
    private float sinceSent;
    private @Nullable Point shownBall;
    private double shownHeading;

    CueRelay(Attendance room, TurnState turn, TableState table) {
        this.room = room;
        this.turn = turn;
        this.table = table;
    }

    void update(float tpf) {
        sinceSent += tpf;
        RoomView view = room.view();
        ToClient.Aim theirs = view.aim();
        if (turn.isAiming()) {
            send(view);
        }
        boolean inStep = view.match() != null && view.match().position().equals(turn.position());
        if (theirs != null && inStep && turn.phase() instanceof Phase.Waiting) {
            show(theirs, Math.min(1, GLIDE * tpf));
        } else {
            shownBall = null;
        }
    }

    private void send(RoomView view) {
        Point cueBall = turn.position().layout().cueBall();
        // The state changes with every step, and when someone comes or returns who has not seen the cue yet.
        List<Object> now = List.of(view.state(), turn.aim().revision(), cueBall);
        if (sinceSent >= SECONDS_BETWEEN_SENDS && !now.equals(sent)) {
            sent = now;
            sinceSent = 0;
            room.client().aim(cueBall, turn.aim().move());
        }
    }

    private void show(ToClient.Aim aim, double share) {
        Layout layout = turn.position().layout();
        boolean inHand = turn.match()
                .check(new Move.Place(layout.cueBallId(), aim.cueBall()))
                .isEmpty();
        Point target = inHand ? aim.cueBall() : layout.cueBall();
        Strike strike = aim.shot().strike();
        Point from = shownBall == null ? target : shownBall;
        shownHeading = shownBall == null
                ? strike.heading()
                : shownHeading + share * Math.IEEEremainder(strike.heading() - shownHeading, 2 * Math.PI);
        shownBall = new Point(from.x() + share * (target.x() - from.x()), from.y() + share * (target.y() - from.y()));
        Layout placed = layout.with(layout.cueBallId(), shownBall);
        if (inHand) {
            table.rest(placed);
        }
        Strike posed = strike.withHeading(shownHeading).onBall(layout.cueBallId());
        table.cue().address(placed, posed, 0, 1);
    }
}
