package baize.pool.view.turn;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Step;
import baize.pool.online.ToClient;
import baize.pool.online.client.RoomView;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import baize.pool.view.session.Attendance;
import baize.pool.view.session.PoolSession;
import baize.pool.view.table.CueStick;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Keeps the match on the table in step with the one that a server judges. The table shows the server's steps one at a
 * time, at the pace of play, and adds nothing of its own but the place of a cue ball in hand.
 */
final class Follower {
    /** A result card is not snatched away because the other player has racked, but nor may it keep them waiting. */
    private static final float CARD_SECONDS = 12;

    private final PoolSession session;
    private final Attendance room;
    /** The room as this frame found it. A move then answers the step that the player saw, whatever has arrived since. */
    private RoomView view;

    private float cardSeconds;

    Follower(PoolSession session, Attendance room) {
        this.session = session;
        this.room = room;
        view = room.view();
    }

    /** Has {@code turn} show what the server has judged since the last frame. {@code clock} is the rolling shot's. */
    void lead(TurnState turn, double clock, float tpf) {
        int refusalsSeen = view.refusals();
        view = room.view();
        ToClient.Refused refusal = view.refusal();
        if (refusal != null && view.refusals() != refusalsSeen) {
            turn.remark(refusal.text(), true);
        }
        Match shown = session.match();
        Optional<Step> next = next(shown);
        Optional<Match> earlier = takenBack(shown);
        if (earlier.isPresent()) {
            turn.takeBack(earlier.get());
        } else if (lingers(shown, tpf)) {
            return;
        } else if (next.isPresent()) {
            show(turn, next.get(), clock);
        } else if (isOutdated(turn.phase(), shown)) {
            turn.beginTurn();
        }
    }

    /** With no step to show: whether a move was refused or taken back, or the turn has come or gone without one. */
    boolean isOutdated(Phase phase, Match shown) {
        if (phase instanceof Phase.Rolling) {
            return !isUnanswered();
        }
        boolean waiting = phase instanceof Phase.Waiting;
        // A spectator who has put the result card away waits for the players to rack.
        return shown.position().rackOver()
                ? waiting && view.seat().isPresent() && !isUnanswered()
                : waiting == mayAct(shown);
    }

    private void show(TurnState turn, Step step, double clock) {
        Match confirmed = session.match().upTo(agreed(session.match()));
        Strike struck = step.struck();
        session.update(confirmed);
        if (step.move() instanceof Move.Shoot shoot
                && struck != null
                && confirmed.check(shoot).isEmpty()) {
            if (!(turn.phase() instanceof Phase.Rolling rolling)) {
                turn.roll(shoot, struck, -CueStick.WHOLE_STROKE_SECONDS);
            } else if (!rolling.struck().equals(struck)) {
                turn.roll(shoot, struck, clock);
            }
        } else if (turn.phase() instanceof Phase.Rolling && step.move() instanceof Move.Place) {
            session.update(confirmed.adopt(step));
        } else {
            turn.show(step.move(), confirmed.adopt(step));
        }
    }

    boolean isOurs(Match shown) {
        return view.judged(shown).isPresent()
                && view.seat().equals(OptionalInt.of(shown.position().turn()));
    }

    /** Whether the person here can make the next move. */
    boolean mayAct(Match shown) {
        return isOurs(shown)
                && view.link() != RoomView.Link.ENDED
                && view.state().turn() != null
                && !view.waiting()
                && view.n() >= view.state().n()
                && next(shown).isEmpty();
    }

    boolean allowsHelp() {
        return view.state().allowsHelp();
    }

    boolean mayUndo(Match shown) {
        List<Integer> shots = shown.shotSteps();
        if (!allowsHelp()
                || !view.undoable()
                || shots.isEmpty()
                || !view.isCurrent()
                || view.state().turn() == null) {
            return false;
        }
        Position before = shown.positionBefore(shots.get(shots.size() - 1));
        return view.seat().equals(OptionalInt.of(before.turn()))
                && before.rack() == shown.position().rack();
    }

    void undo() {
        room.client().undo();
    }

    /** Sends a move, after the placing that only this table has seen. False for a placing, which waits for its shot. */
    boolean send(Match shown, Move move) {
        if (move instanceof Move.Place) {
            return false;
        }
        cardSeconds = CARD_SECONDS;
        if (next(shown).isEmpty() && takenBack(shown).isEmpty() && view.seat().isPresent()) {
            Stream<Move> placing = shown.steps().stream().skip(agreed(shown)).map(Step::move);
            room.client().play(view.n(), Stream.concat(placing, Stream.of(move)).toList());
        }
        return true;
    }

    /** Whether a move of ours may still come back as a step. */
    private boolean isUnanswered() {
        return view.waiting() && view.link() != RoomView.Link.ENDED;
    }

    /** The table's match without its last shot, if the server has taken that back. */
    private Optional<Match> takenBack(Match shown) {
        boolean undone = shown.steps().stream().skip(agreed(shown)).anyMatch(step -> step.move() instanceof Move.Shoot);
        return undone ? Optional.of(shown.withoutLastShot()) : Optional.empty();
    }

    /** The server's step that the table is to show next. */
    Optional<Step> next(Match shown) {
        int agreed = agreed(shown);
        List<Step> judged = judgedSteps(shown);
        // A placing here replaces one that the server has, as after an undo.
        boolean placedAgain = judged.size() == agreed + 1
                && shown.steps().size() == agreed + 1
                && isOurs(shown)
                && judged.get(agreed).move() instanceof Move.Place;
        return judged.stream().skip(agreed).findFirst().filter(step -> !placedAgain);
    }

    boolean isNextLate(Match shown) {
        return next(shown).filter(Step::late).isPresent();
    }

    /** Whether the result card is still to be left standing. */
    private boolean lingers(Match shown, float tpf) {
        cardSeconds = shown.position().rackOver() ? cardSeconds + tpf : 0;
        return shown.position().rackOver() && cardSeconds < CARD_SECONDS;
    }

    /** How many steps the table's match has in common with the server's. */
    private int agreed(Match shown) {
        if (view.judged(shown).isEmpty()) {
            return shown.steps().size();
        }
        List<Step> judged = judgedSteps(shown);
        int count = Math.min(judged.size(), shown.steps().size());
        while (count > 0 && !judged.get(count - 1).equals(shown.steps().get(count - 1))) {
            count--;
        }
        return count;
    }

    private List<Step> judgedSteps(Match shown) {
        return view.judged(shown).map(Match::steps).orElse(List.of());
    }
}
