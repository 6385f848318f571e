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
    private float cardSeconds;
    private int refusalsSeen;

    Follower(PoolSession session, Attendance room) {
        this.session = session;
        this.room = room;
        refusalsSeen = room.view().refusals();
    }

    /** Has {@code turn} show what the server has judged since the last frame. {@code clock} is the rolling shot's. */
    void lead(TurnState turn, double clock, float tpf) {
        takeRefusal().ifPresent(why -> turn.remark(why, true));
        Match shown = session.match();
        // Asked first, since the answer may arrive at any instant.
        boolean unanswered = isWaiting();
        Optional<Step> next = next(shown);
        Optional<Match> earlier = takenBack(shown);
        boolean rolling = turn.phase() instanceof Phase.Rolling;
        if (earlier.isPresent()) {
            turn.takeBack(earlier.get());
        } else if (lingers(shown, tpf)) {
            return;
        } else if (next.isPresent()) {
            show(turn, next.get(), clock);
        } else if (rolling
                ? !unanswered
                : !shown.position().rackOver() && (turn.phase() instanceof Phase.Waiting) == mayAct(shown)) {
            // Our shot was refused, or the turn has come or gone without a step.
            turn.beginTurn();
        }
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
        return room.isShownBy(shown)
                && room.view().seat().equals(OptionalInt.of(shown.position().turn()));
    }

    /** Whether the person here can make the next move. */
    boolean mayAct(Match shown) {
        RoomView view = room.view();
        return isOurs(shown)
                && view.link() != RoomView.Link.ENDED
                && view.state().turn() != null
                && !view.waiting()
                && view.n() >= view.state().n()
                && next(shown).isEmpty();
    }

    boolean allowsHelp() {
        return room.view().state().allowsHelp();
    }

    boolean mayUndo(Match shown) {
        List<Integer> shots = shown.shotSteps();
        if (!allowsHelp()
                || shots.isEmpty()
                || !room.view().isCurrent()
                || room.view().state().turn() == null) {
            return false;
        }
        Position before = shown.positionBefore(shots.get(shots.size() - 1));
        return room.view().seat().equals(OptionalInt.of(before.turn()))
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
        if (next(shown).isEmpty() && room.view().seat().isPresent()) {
            Stream<Move> placing = shown.steps().stream().skip(agreed(shown)).map(Step::move);
            room.client()
                    .play(
                            room.view().n(),
                            Stream.concat(placing, Stream.of(move)).toList());
        }
        return true;
    }

    /** A refusal that has not been told yet. */
    private Optional<String> takeRefusal() {
        RoomView view = room.view();
        boolean fresh = view.refusals() != refusalsSeen;
        refusalsSeen = view.refusals();
        return Optional.ofNullable(fresh ? view.refusal() : null).map(ToClient.Refused::text);
    }

    /** Whether a move of ours may still come back as a step. */
    private boolean isWaiting() {
        return room.view().waiting() && room.view().link() != RoomView.Link.ENDED;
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
        return room.view().lateSteps().contains(agreed(shown));
    }

    /** Whether the result card is still to be left standing. */
    private boolean lingers(Match shown, float tpf) {
        cardSeconds = shown.position().rackOver() ? cardSeconds + tpf : 0;
        return shown.position().rackOver() && cardSeconds < CARD_SECONDS;
    }

    /** How many steps the table's match has in common with the server's. */
    private int agreed(Match shown) {
        if (!room.isShownBy(shown)) {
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
        return room.judged()
                .filter(match -> match.setup().equals(shown.setup()))
                .map(Match::steps)
                .orElse(List.of());
    }
}
