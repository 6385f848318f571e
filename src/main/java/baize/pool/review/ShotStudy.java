package baize.pool.review;

import baize.pool.ai.Planner;
import baize.pool.ai.Rehearsal;
import baize.pool.ai.TableReader;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.Step;
import baize.pool.match.StrokeError;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * The coach at work on one shot. Four chances of winning are compared: from the coach's shot, from the shot that was
 * meant, from strokes very near the one that came out, and from what happened. The three steps between them are the
 * cost of the choice, of the stroke and of luck.
 */
final class ShotStudy {
    private static final int DRAWS = 96;
    private static final int NEAR_DRAWS = 32;

    /** Strokes within this share of a player's error are the same stroke to them. */
    private static final double NEAR = 0.15;

    /** A shot that loses less than this share of what was {@linkplain WinChance#stake at stake} is no mistake. */
    private static final double MISTAKE = 0.15;

    /** To miss a shot that is made less often than this takes no bad stroke. */
    private static final double LONG_ODDS = 0.25;

    private final TableReader reader;
    private final Referee referee;
    private final WinChance chances;
    private final List<StrokeError> errors;

    private final Step step;
    private final Strike struck;
    private final Position from;
    private final int player;
    private final WeighedShot own;
    private WeighedShot best;

    ShotStudy(
            TableReader reader,
            WinChance chances,
            List<StrokeError> errors,
            Position from,
            Step step,
            Move.Shoot meant) {
        this.reader = reader;
        referee = reader.referee();
        this.chances = chances;
        this.errors = errors;
        this.step = step;
        struck = Objects.requireNonNull(step.struck());
        this.from = from;
        player = from.turn();
        own = weigh(from, meant);
        best = own;
    }

    /** Has the planner search with about {@code budget} simulations, and keeps its shot if it is the best so far. */
    void consult(Planner planner, int budget) {
        Position ready = from;
        for (Move move : planner.advise(from, errors.get(player), budget).moves()) {
            if (move instanceof Move.Shoot shot) {
                WeighedShot advised = weigh(ready, shot);
                best = advised.wins() > best.wins() ? advised : best;
            } else {
                ready = referee.after(ready, move, new Random(0));
            }
        }
    }

    /** {@code index} is the place of the step in its match. */
    ReviewedShot result(int index) {
        double after = chances.of(player, step.after());
        return new ReviewedShot(index, player, chances.of(player, from), after, best, finding(after));
    }

    private Finding finding(double after) {
        double telling = MISTAKE * chances.stake(from);
        double choice = best.wins() - own.wins();
        Verdict verdict = Objects.requireNonNull(step.verdict());
        Explanation explanation = new Explanation(new ShotPhrases(reader, errors, from), own, best, choice < telling);
        if (best.wins() - after < telling) {
            return explanation.ofNoLoss(verdict);
        }
        Move.Shoot played = new Move.Shoot(struck, own.move().declared());
        double near = Rehearsal.mean(
                Rehearsal.under(errors.get(player).times(NEAR), NEAR_DRAWS, referee, from, played), this::wins);
        double stroke = own.wins() - near;
        double luck = near - after;
        if (choice >= Math.max(stroke, luck)) {
            return explanation.ofChoice();
        }
        boolean missed = own.exact().scored() && !verdict.ruling().isSuccess() && !from.breakShot();
        if (missed && own.scores() < LONG_ODDS) {
            return choice < telling ? explanation.ofLongOdds(verdict, step.after()) : explanation.ofChoice();
        }
        // A fair chance that was missed is the stroke's fault, however narrowly.
        return stroke >= luck || (missed && verdict.foul() == null)
                ? explanation.ofStroke(slip(), struck, verdict, step.after())
                : explanation.ofLuck(verdict, step.after());
    }

    /** The part of the stroke whose correction alone would have helped most. */
    private Explanation.Slip slip() {
        Strike meant = own.strike();
        Map<Explanation.Slip, Strike> corrected = new EnumMap<>(Explanation.Slip.class);
        if (struck.heading() != meant.heading()) {
            corrected.put(Explanation.Slip.AIM, struck.withHeading(meant.heading()));
        }
        if (struck.speed() != meant.speed()) {
            corrected.put(Explanation.Slip.SPEED, struck.withSpeed(meant.speed()));
        }
        if (struck.side() != meant.side() && referee.simulator().model().hasSpin()) {
            corrected.put(Explanation.Slip.TIP, struck.withTip(meant.side(), meant.height()));
        }
        return corrected.entrySet().stream()
                .max(Comparator.comparingDouble(each -> wins(
                        Rehearsal.of(referee, from, each.getValue(), own.move().declared()))))
                .map(Map.Entry::getKey)
                .orElse(Explanation.Slip.NONE);
    }

    private WeighedShot weigh(Position ready, Move.Shoot shot) {
        List<Rehearsal> draws = Rehearsal.under(errors.get(player), DRAWS, referee, ready, shot);
        return new WeighedShot(
                ready,
                shot,
                Rehearsal.of(referee, ready, shot.strike(), shot.declared()),
                Rehearsal.mean(draws, this::wins),
                Rehearsal.mean(draws, draw -> draw.scored() ? 1 : 0),
                Rehearsal.mean(draws, draw -> ShotPhrases.isFaulty(draw.verdict()) ? 1 : 0));
    }

    private double wins(Rehearsal outcome) {
        return chances.of(player, outcome.after());
    }
}
