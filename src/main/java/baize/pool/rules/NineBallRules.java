package baize.pool.rules;

import org.jspecify.annotations.Nullable;

/**
 * 9-ball.
 *
 * @param threeBallBreak whether three balls must drop or reach the head string on the break
 */
record NineBallRules(boolean threeBallBreak) implements GameRules {
    static final int NINE = 9;

    @Override
    public BallSet targets(Position position) {
        BallSet left = position.layout().objectBalls();
        return left.isEmpty() ? left : BallSet.of(left.lowest());
    }

    @Override
    public boolean needsCall(Position position) {
        return false;
    }

    @Override
    public boolean allowsSafety(Position position) {
        return false;
    }

    @Override
    public Verdict judge(Position before, Declaration declared, ShotFacts facts) {
        BallSet nineDown = facts.pocketed().and(BallSet.of(NINE));
        Foul foul = foul(before, declared, facts);
        if (foul != null) {
            Verdict verdict = Verdict.of(foul, InHand.ANYWHERE, facts);
            return before.onTwoFouls() ? verdict.ending(Ruling.LOST_THREE_FOULS) : verdict.spotting(nineDown);
        }
        if (declared.pushOut()) {
            return Verdict.of(Ruling.PUSH_OUT, facts).asking(Question.PUSH_OUT).spotting(nineDown);
        }
        if (before.breakShot() && threeBallBreak && !threeBalls(facts)) {
            return Verdict.of(Ruling.WEAK_BREAK, facts)
                    .asking(Question.WEAK_BREAK)
                    .spotting(nineDown);
        }
        if (!nineDown.isEmpty()) {
            return Verdict.of(Ruling.WON, facts);
        }
        return Verdict.of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.POTTED, facts);
    }

    private @Nullable Foul foul(Position before, Declaration declared, ShotFacts facts) {
        if (declared.pushOut()) {
            return facts.scratch() ? Foul.SCRATCH : null;
        }
        return before.breakShot() && !facts.openBreak() ? Foul.ILLEGAL_BREAK : facts.foul(before, targets(before));
    }

    /** A ball that passes the head string on its way into a pocket counts once. */
    private static boolean threeBalls(ShotFacts facts) {
        BallSet pocketed = facts.pocketed();
        return pocketed.size()
                        + facts.objectBallsToHeadString().without(pocketed).size()
                >= 3;
    }
}
