package baize.pool.rules;

import baize.pool.physics.Ball;

/**
 * Straight pool (14.1 continuous). In the casual game nothing is called and every ball legally pocketed scores.
 *
 * @param target the score that wins
 */
record StraightPoolRules(boolean casual, int target) implements GameRules {
    private static final int FOUL_POINTS = -1;
    private static final int BREAKING_FOUL_POINTS = -2;
    private static final int THIRD_FOUL_EXTRA_POINTS = -15;

    @Override
    public BallSet targets(Position position) {
        return position.layout().objectBalls();
    }

    @Override
    public boolean needsCall(Position position) {
        return !casual;
    }

    @Override
    public boolean allowsSafety(Position position) {
        return true;
    }

    @Override
    public Verdict judge(Position before, Declaration declared, ShotFacts facts) {
        BallSet down = facts.pocketed();
        boolean scores = !declared.safety() && (casual ? !down.isEmpty() : facts.made(declared.call()));
        InHand afterFoul = facts.scratch() ? InHand.KITCHEN : InHand.NONE;
        if (before.breakShot() && !scores && !openingBreak(facts)) {
            return Verdict.of(Foul.ILLEGAL_BREAK, afterFoul, facts)
                    .scoring(BREAKING_FOUL_POINTS)
                    .spotting(down)
                    .asking(Question.BREAKING_FOUL);
        }
        Foul foul = facts.foul(before, targets(before));
        if (foul != null) {
            Verdict verdict = Verdict.of(foul, afterFoul, facts);
            return before.onTwoFouls()
                    ? verdict.scoring(FOUL_POINTS + THIRD_FOUL_EXTRA_POINTS)
                            .ending(Ruling.THIRD_FOUL)
                            .inHand(InHand.KITCHEN)
                    : verdict.scoring(FOUL_POINTS).spotting(down);
        }
        if (!scores) {
            return Verdict.turnOver(declared.safety(), facts).spotting(down);
        }
        boolean wins = before.score().of(before.turn()) + down.size() >= target;
        return Verdict.of(wins ? Ruling.WON : Ruling.POTTED, facts).scoring(down.size());
    }

    private static boolean openingBreak(ShotFacts facts) {
        return facts.toRailAfterContact().contains(Ball.CUE)
                && facts.objectBallsToRail().size() >= 2;
    }
}
