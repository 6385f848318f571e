package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.RuleOption;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Random;

/** No rules: the one player always shoots again, and a scratched cue ball or a ball off the table comes back. */
class Practice extends PoolGame {
    Practice() {
        this("practice", 15);
    }

    Practice(String id, int highestBall) {
        super(id, "Practice", highestBall);
    }

    @Override
    public boolean isFreePlay() {
        return true;
    }

    @Override
    public List<RuleOption> options() {
        return List.of();
    }

    @Override
    public List<Question> questions() {
        return List.of();
    }

    @Override
    Layout rack(Terms terms, Random random) {
        return EightBall.triangle(balls(), terms, random);
    }

    @Override
    public void setUp(PositionDraft next) {
        super.setUp(next);
        next.giveBallInHand(InHand.ANYWHERE);
    }

    @Override
    public BallSet targets(Position position) {
        return position.layout().objectBalls();
    }

    @Override
    public BallSet callable(Terms terms, Position position) {
        return BallSet.EMPTY;
    }

    @Override
    public boolean allowsSafety(Position position) {
        return false;
    }

    @Override
    public boolean isPlayable(Position position) {
        return position.awaitsShot() && position.turn() == 0;
    }

    /** Practice has no stalemate. */
    @Override
    public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        return judgeShot(terms, before, declared, facts);
    }

    @Override
    Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        Foul foul = facts.strokeFoul();
        return foul == null
                ? Verdict.byAnyBall(facts)
                : Verdict.of(foul, InHand.ANYWHERE, facts)
                        .spotting(facts.offTable().without(Ball.CUE));
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        next.giveBallInHand(InHand.ANYWHERE);
    }

    @Override
    public String describe(ShotReport shot) {
        BallSet pocketed = shot.verdict().pocketed();
        String potted = pocketed.isEmpty() ? "Nothing potted." : "Potted " + Phrases.balls(pocketed) + ".";
        Foul foul = shot.verdict().foul();
        String fault = foul == null ? "" : " In a match that is a foul: " + foul(shot) + ".";
        return potted
                + (foul == Foul.SCRATCH ? " The cue ball dropped, and is back on the table." : fault)
                + Phrases.consequences(shot);
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        return Runs.inAnyOrder(targets(position), outlook);
    }
}
