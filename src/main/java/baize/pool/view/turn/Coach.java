package baize.pool.view.turn;

import baize.pool.ai.Plan;
import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hint: asks the search for the best move, shows it, and on a second request sets the cue to it. */
public final class Coach {
    private record Advice(Plan plan, @Nullable Shot shot, String words) {}

    private final TurnState turn;
    private final BackgroundPlanner planner;
    private @Nullable Position askedAbout;
    private @Nullable Future<Plan> search;
    private @Nullable Advice advice;
    private boolean followed;
    private int aimAtAdvice;

    public Coach(TurnState turn, BackgroundPlanner planner) {
        this.turn = turn;
        this.planner = planner;
    }

    public boolean isAvailable() {
        return turn.allowsHelp()
                && (turn.isAiming()
                        || (turn.prompt().isPresent() && turn.position().question() != null));
    }

    public void request() {
        if (advice != null && advice.shot != null) {
            follow(advice.plan);
        } else if (isAvailable() && search == null && advice == null) {
            askedAbout = turn.position();
            search = planner.hint(turn.match());
        }
    }

    /** Returns whether there was a hint to put away. */
    public boolean dismiss() {
        boolean active = search != null || advice != null;
        if (search != null) {
            search.cancel(true);
        }
        search = null;
        advice = null;
        followed = false;
        return active;
    }

    public void update() {
        if (!stillApplies() || turn.phase() instanceof Phase.Rolling || (search != null && search.isCancelled())) {
            dismiss();
        } else if (search != null && search.isDone()) {
            advice = explain(BackgroundPlanner.result(search));
            search = null;
            aimAtAdvice = turn.aim().revision();
            turn.noteHint();
        }
    }

    /** Whether a hinted shot is on show, and the player has changed nothing since it came. */
    public boolean isUntouched() {
        return canBeFollowed() && turn.aim().revision() == aimAtAdvice;
    }

    /** Whether the cue has been set to the hint. */
    public boolean isFollowed() {
        return followed;
    }

    public boolean canBeFollowed() {
        return shot().isPresent();
    }

    /** The hinted shot, until the cue is set to it. */
    public Optional<Shot> shot() {
        return Optional.ofNullable(followed ? null : advice).map(Advice::shot);
    }

    /** What a view must hold for the hint on show to be read: the paths of the cue ball, the first ball that it hits, and any that drops. */
    public List<Point> placesToShow() {
        int cue = turn.position().layout().cueBallId();
        return shot().stream()
                .flatMap(shot -> IntStream.concat(
                                IntStream.concat(IntStream.of(cue), shot.firstContact().stream()),
                                shot.events().stream()
                                        .filter(event -> event.pocket() != null)
                                        .mapToInt(ShotEvent::ball))
                        .boxed()
                        .flatMap(ball -> shot.path(ball, 0, shot.duration()).stream()))
                .toList();
    }

    public Optional<String> words() {
        return search != null
                ? Optional.of("Looking for the best shot…")
                : Optional.ofNullable(advice).map(Advice::words);
    }

    /** A hint that says where to put the cue ball stays while the player takes it there. */
    private boolean stillApplies() {
        Position now = turn.position();
        if (now.equals(askedAbout)) {
            return true;
        }
        return askedAbout != null
                && advice != null
                && !followed
                && advice.plan.moves().stream().anyMatch(Move.Place.class::isInstance)
                && now.withLayout(now.layout()
                                .with(
                                        now.layout().cueBallId(),
                                        askedAbout.layout().cueBall()))
                        .equals(askedAbout);
    }

    private void follow(Plan plan) {
        for (Move move : plan.moves()) {
            if (move instanceof Move.Shoot shoot) {
                turn.aim().adopt(shoot);
            } else if (!followed) {
                turn.play(move);
            }
        }
        askedAbout = turn.position();
        followed = true;
    }

    private Advice explain(Plan plan) {
        List<Move> moves = plan.moves();
        Move.Shoot shoot = plan.shot().orElse(null);
        if (shoot == null) {
            String answer = moves.get(0) instanceof Move.Choose choice
                    ? Commentary.answer(turn.match(), choice)
                    : "rack the balls";
            return new Advice(plan, null, "Hint: " + answer + ".");
        }
        Position ready = turn.match().play(moves.subList(0, moves.size() - 1)).position();
        Simulator simulator = turn.match().referee().simulator();
        Shot shot = simulator.simulate(ready.layout().balls(), shoot.strike());
        return new Advice(plan, shot, HintWords.of(turn.match().referee(), ready, plan, shoot, shot));
    }
}
