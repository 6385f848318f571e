package baize.pool.rules;

import org.jspecify.annotations.Nullable;

/** 8-ball. In the casual game nothing is called, and the first ball pocketed on an open table gives the group. */
record EightBallRules(boolean casual) implements GameRules {
    static final int EIGHT = 8;

    @Override
    public BallSet targets(Position position) {
        if (position.breakShot()) {
            return position.layout().objectBalls();
        }
        return mayPlayEight(position) ? ownBalls(position).with(EIGHT) : ownBalls(position);
    }

    @Override
    public boolean needsCall(Position position) {
        return !casual && !position.breakShot();
    }

    @Override
    public boolean allowsSafety(Position position) {
        return !position.breakShot();
    }

    @Override
    public Verdict judge(Position before, Declaration declared, ShotFacts facts) {
        if (before.breakShot()) {
            return judgeBreak(before, facts);
        }
        boolean onEight = onEight(before, declared, facts);
        BallSet targets = onEight ? BallSet.of(EIGHT) : ownBalls(before);
        Foul foul = facts.foul(before, targets);
        boolean safety = declared.safety() || (!casual && declared.call() == null);
        Call scored = safety ? null : scored(targets, declared, facts);
        Verdict verdict;
        if (foul != null) {
            verdict = Verdict.of(foul, InHand.ANYWHERE, facts);
        } else if (scored == null) {
            verdict = Verdict.turnOver(safety, facts);
        } else {
            verdict = Verdict.of(Ruling.POTTED, facts);
        }
        if (facts.pocketed().contains(EIGHT)) {
            return verdict.ending(eightDown(onEight, verdict));
        }
        boolean claims = foul == null && before.firstGroup() == Group.OPEN;
        return claims && scored != null ? verdict.claiming(Group.of(scored.ball())) : verdict;
    }

    private static Ruling eightDown(boolean onEight, Verdict otherwise) {
        if (!onEight) {
            return Ruling.LOST_EIGHT_EARLY;
        }
        return switch (otherwise.ruling()) {
            case POTTED -> Ruling.WON;
            case FOUL -> Ruling.LOST_EIGHT_ON_FOUL;
            default -> Ruling.LOST_EIGHT_UNCALLED;
        };
    }

    private @Nullable Call scored(BallSet targets, Declaration declared, ShotFacts facts) {
        for (Call drop : facts.drops()) {
            if (targets.contains(drop.ball()) && (casual || drop.equals(declared.call()))) {
                return drop;
            }
        }
        return null;
    }

    /** On an open table a cleared group is claimed by calling the 8 or, where nothing is called, by hitting it first. */
    private boolean onEight(Position before, Declaration declared, ShotFacts facts) {
        Call call = declared.call();
        boolean claims = casual ? facts.firstHits().contains(EIGHT) : call != null && call.ball() == EIGHT;
        return ownBalls(before).isEmpty() || (claims && mayPlayEight(before));
    }

    private static boolean mayPlayEight(Position position) {
        BallSet left = position.layout().objectBalls();
        Group group = position.group(position.turn());
        return (group != Group.STRIPES && left.and(Group.SOLIDS.balls()).isEmpty())
                || (group != Group.SOLIDS && left.and(Group.STRIPES.balls()).isEmpty());
    }

    private static BallSet ownBalls(Position position) {
        return position.layout()
                .objectBalls()
                .and(position.group(position.turn()).balls());
    }

    private static Verdict judgeBreak(Position before, ShotFacts facts) {
        if (!facts.openBreak()) {
            return Verdict.of(Foul.ILLEGAL_BREAK, facts.scratch() ? InHand.KITCHEN : InHand.NONE, facts)
                    .asking(Question.ILLEGAL_BREAK);
        }
        boolean eightDown = facts.pocketed().contains(EIGHT);
        Foul foul = facts.foul(before, before.layout().objectBalls());
        if (foul != null) {
            return Verdict.of(foul, InHand.KITCHEN, facts)
                    .asking(eightDown ? Question.EIGHT_ON_FOUL_BREAK : Question.FOUL_BREAK);
        }
        if (eightDown) {
            return Verdict.of(Ruling.EIGHT_ON_BREAK, facts).asking(Question.EIGHT_ON_BREAK);
        }
        return Verdict.of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.POTTED, facts);
    }
}
