package baize.pool.rules;

/** No rules: the one player always shoots again, and a scratched cue ball comes back. */
record PracticeRules() implements GameRules {
    @Override
    public BallSet targets(Position position) {
        return position.layout().objectBalls();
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
        if (facts.scratch()) {
            return Verdict.of(Foul.SCRATCH, InHand.ANYWHERE, facts);
        }
        return Verdict.of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.POTTED, facts);
    }
}
