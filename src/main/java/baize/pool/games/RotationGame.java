package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.LoneRequest;
import baize.pool.rules.LoneStart;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Stage;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A game in which the lowest ball is hit first and the highest wins. It has a push-out after the break, ball in hand
 * after a foul, and the loss of the rack for three fouls in a row.
 */
abstract class RotationGame extends PoolGame {
    static final Question PUSH_OUT = Question.of("push-out", Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);

    /** The chance of losing position for each metre between one ball and the next. */
    private static final double TRAVEL_COST = 0.02;

    private final int lastBall;
    private final RackShape shape;

    RotationGame(String id, String title, int lastBall, RackShape shape) {
        super(id, title, lastBall);
        this.lastBall = lastBall;
        this.shape = shape;
    }

    @Override
    public final double shotsToWin(Terms terms, Position position, int player) {
        return position.layout().objectBalls().size();
    }

    @Override
    public final boolean sharesProgress() {
        return true;
    }

    /** Judges a shot that is neither a foul nor a push-out. Unless it wins, the last ball is spotted if it dropped. */
    abstract Verdict judgeLegalShot(Terms terms, Position before, Declaration declared, ShotFacts facts);

    @Override
    public Optional<LoneStart> loneStart(LoneRequest request) {
        // A group means nothing here, but a script may send the same fields for every game.
        request.groupAmong(Group.values());
        return Optional.of(request.withoutBallOn(id()).startingIn(freshState()));
    }

    @Override
    final Layout rack(Terms terms, Random random) {
        return new Rack(balls(), random)
                .put(1, RackShape.APEX)
                .put(lastBall, RackShape.MIDDLE)
                .standIn(shape, terms);
    }

    @Override
    public final BallSet targets(Position position) {
        BallSet left = position.layout().objectBalls();
        return left.isEmpty() ? left : BallSet.of(left.lowest());
    }

    @Override
    public final boolean allowsSafety(Position position) {
        return false;
    }

    @Override
    public final boolean isPlayable(Position position) {
        return position.layout().has(lastBall);
    }

    @Override
    final Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        Foul foul = foul(before, declared, facts);
        Verdict verdict;
        if (foul != null) {
            verdict = Verdict.of(foul, InHand.ANYWHERE, facts);
            verdict = before.onTwoFouls() ? verdict.ending(Ruling.LOST) : verdict;
        } else if (declared.pushOut()) {
            verdict = Verdict.of(Ruling.PUSH_OUT, facts).asking(PUSH_OUT);
        } else {
            verdict = judgeLegalShot(terms, before, declared, facts);
        }
        return verdict.ruling().endsRack()
                ? verdict
                : verdict.spotting(facts.gone().and(BallSet.of(lastBall)));
    }

    @Override
    public final void afterShot(PositionDraft next, Position before, Verdict verdict) {
        countFouls(next, before, verdict);
        if (before.breakShot() && verdict.foul() == null) {
            next.setStage(Stage.AFTER_BREAK);
        }
        super.afterShot(next, before, verdict);
    }

    @Override
    String sentence(ShotReport shot) {
        return shot.verdict().ruling() == Ruling.LOST
                ? shot.shooter() + " loses on a third foul in a row: " + foul(shot) + "."
                : super.sentence(shot);
    }

    @Override
    final String foul(ShotReport shot) {
        return shot.verdict().foul() == Foul.WRONG_BALL
                ? Phrases.hitFirst(this, shot) + ", and " + names(targets(shot.before())) + " is the lowest"
                : super.foul(shot);
    }

    @Override
    public final double runChance(Position position, Outlook outlook) {
        int[] order = position.layout().objectBalls().ids();
        double next = outlook.nextShot(BallSet.of(order[0]), order.length == 1);
        double rest = 1;
        for (int i = 1; i < order.length && next > 0; i++) {
            rest *= Runs.through(outlook.ease(order[i], BallSet.range(1, order[i] - 1)), i - 1);
            rest *= 1 - TRAVEL_COST * outlook.distance(order[i - 1], order[i]);
        }
        return Runs.of(next, rest);
    }

    private @Nullable Foul foul(Position before, Declaration declared, ShotFacts facts) {
        if (declared.pushOut()) {
            return facts.strokeFoul();
        }
        return before.breakShot() && !facts.openBreak() ? Foul.ILLEGAL_BREAK : facts.foul(before, targets(before));
    }
}
