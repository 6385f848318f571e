package baize.pool.view;

import baize.pool.ai.Plan;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.rules.Match;
import baize.pool.rules.Move;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The hint: asks the search for the best move, shows it, and on a second request sets the cue to it. */
final class Coach {
    private record Advice(Plan plan, @Nullable Shot shot, String words) {}

    private final TurnState turn;
    private final Thinker thinker;
    private @Nullable Match askedAbout;
    private @Nullable Future<Plan> search;
    private @Nullable Advice advice;
    private boolean followed;

    Coach(TurnState turn, Thinker thinker) {
        this.turn = turn;
        this.thinker = thinker;
    }

    boolean isAvailable() {
        return turn.isAiming() || (turn.prompt().isPresent() && turn.position().question() != null);
    }

    void request() {
        if (advice != null && advice.shot != null) {
            follow(advice.plan);
        } else if (isAvailable() && search == null && advice == null) {
            askedAbout = turn.match();
            search = thinker.hint(turn.match());
        }
    }

    /** Returns whether there was a hint to put away. */
    boolean dismiss() {
        boolean active = search != null || advice != null;
        if (search != null) {
            search.cancel(true);
        }
        search = null;
        advice = null;
        followed = false;
        return active;
    }

    void update() {
        if (!turn.match().equals(askedAbout)) {
            dismiss();
        } else if (search != null && search.isDone()) {
            advice = explain(Thinker.result(search));
            search = null;
        }
    }

    boolean canBeFollowed() {
        return shot().isPresent();
    }

    /** The hinted shot, until the cue is set to it. */
    Optional<Shot> shot() {
        return Optional.ofNullable(followed ? null : advice).map(Advice::shot);
    }

    Optional<String> words() {
        return search != null
                ? Optional.of("Looking for the best shot…")
                : Optional.ofNullable(advice).map(Advice::words);
    }

    private void follow(Plan plan) {
        for (Move move : plan.moves()) {
            if (move instanceof Move.Shoot shoot) {
                turn.aim().adopt(shoot);
            } else if (!followed) {
                turn.play(move);
            }
        }
        askedAbout = turn.match();
        followed = true;
    }

    private Advice explain(Plan plan) {
        List<Move> moves = plan.moves();
        Move last = moves.get(moves.size() - 1);
        if (!(last instanceof Move.Shoot shoot)) {
            return new Advice(
                    plan,
                    null,
                    "Hint: " + Commentary.choice(((Move.Choose) last).choice()).toLowerCase(Locale.ROOT) + ".");
        }
        Position ready = turn.match().play(moves.subList(0, moves.size() - 1)).position();
        Simulator simulator = turn.match().referee().simulator();
        Shot shot = simulator.simulate(ready.layout().balls(), shoot.strike());
        String aim = Commentary.declaration(shoot.declared());
        if (aim.isEmpty()) {
            aim = ready.breakShot()
                    ? "break"
                    : shot.firstContact().stream()
                            .mapToObj(ball -> "hit the " + ball)
                            .findFirst()
                            .orElse("roll");
        }
        return new Advice(
                plan,
                shot,
                "Hint: " + aim + ", " + Commentary.stroke(shoot.strike(), simulator.model()) + ". Chance of success "
                        + Math.round(100 * plan.chance()) + "%.");
    }
}
