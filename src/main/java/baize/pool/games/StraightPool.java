package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Spots;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Straight pool (14.1 continuous). In the casual game nothing is called and every ball legally pocketed scores. */
final class StraightPool extends PoolGame {
    /** The detail of a third foul in a row. */
    static final String THIRD_FOUL = "third-foul";

    private static final Race POINTS = Race.ofPoints("points", 25, List.of(15, 25, 50, 100, 150));
    private static final Question BREAKING_FOUL =
            Question.of("breaking-foul", Choice.PLAY_AS_IT_LIES, Choice.RERACK_FOR_BREAKER);
    private static final int FOUL_POINTS = -1;
    private static final int BREAKING_FOUL_POINTS = -2;
    private static final int THIRD_FOUL_EXTRA_POINTS = -15;

    /** The opening break is a burden. */
    private static final double BREAK_WORTH = 0.45;

    private static final double POINT_WORTH = 0.04;

    StraightPool() {
        super("straight", "Straight pool", 15);
    }

    @Override
    public Race race() {
        return POINTS;
    }

    @Override
    public List<RuleOption> options() {
        return List.of(CASUAL);
    }

    @Override
    public List<Question> questions() {
        return List.of(BREAKING_FOUL);
    }

    @Override
    Layout rack(Terms terms, Random random) {
        return new Rack(balls(), random).standIn(RackShape.FIFTEEN, terms);
    }

    @Override
    public BallSet targets(Position position) {
        return position.layout().objectBalls();
    }

    @Override
    public BallSet callable(Terms terms, Position position) {
        return terms.has(CASUAL) ? BallSet.EMPTY : targets(position);
    }

    @Override
    public boolean allowsSafety(Position position) {
        return true;
    }

    @Override
    public boolean isPlayable(Position position) {
        return !targets(position).isEmpty();
    }

    @Override
    Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        BallSet down = facts.pocketed();
        boolean scores = !declared.safety() && (terms.has(CASUAL) ? !down.isEmpty() : facts.made(declared.call()));
        if (before.breakShot() && !scores && !isOpeningBreak(facts)) {
            return Verdict.of(Foul.ILLEGAL_BREAK, facts.cueBallLost() ? InHand.KITCHEN : InHand.NONE, facts)
                    .scoring(BREAKING_FOUL_POINTS)
                    .spotting(facts.gone())
                    .asking(BREAKING_FOUL);
        }
        Foul foul = facts.foul(before, targets(before));
        if (foul != null && before.onTwoFouls()) {
            return Verdict.of(foul, InHand.KITCHEN, facts)
                    .scoring(FOUL_POINTS + THIRD_FOUL_EXTRA_POINTS)
                    .because(THIRD_FOUL);
        }
        if (foul != null) {
            InHand inHand = facts.cueBallLost() || foul == Foul.KITCHEN ? InHand.KITCHEN : InHand.NONE;
            return Verdict.of(foul, inHand, facts).scoring(FOUL_POINTS).spotting(facts.gone());
        }
        if (!scores) {
            return Verdict.turnOver(declared.safety(), facts).spotting(facts.gone());
        }
        boolean wins = before.score().of(before.turn()) + down.size() >= terms.target();
        return Verdict.of(wins ? Ruling.WON : Ruling.POTTED, facts).scoring(down.size());
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        if (verdict.isBecause(THIRD_FOUL)) {
            next.clearFouls(before.turn());
            next.rack(before.turn());
            return;
        }
        if (!BREAKING_FOUL.isAskedBy(verdict)) {
            countFouls(next, before, verdict);
        }
        super.afterShot(next, before, verdict);
        if (verdict.ruling() == Ruling.POTTED && next.layout().objectBalls().size() <= 1) {
            rackAgain(next);
        }
    }

    @Override
    void afterStalemate(PositionDraft next, Position before) {
        next.toss();
    }

    @Override
    String sentence(ShotReport shot) {
        return shot.verdict().isBecause(THIRD_FOUL)
                ? "Third foul in a row: " + foul(shot) + ". " + shot.shooter() + " must break again."
                : super.sentence(shot);
    }

    @Override
    String foul(ShotReport shot) {
        return shot.verdict().foul() == Foul.ILLEGAL_BREAK
                ? "the break must pot a called ball, or send the cue ball and two others to a rail"
                : super.foul(shot);
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        return new StraightRun(position.layout(), outlook).chance();
    }

    @Override
    public double breakWorth() {
        return BREAK_WORTH;
    }

    @Override
    public boolean breaksHard() {
        return false;
    }

    @Override
    public double leadWorth() {
        return POINT_WORTH;
    }

    private static boolean isOpeningBreak(ShotFacts facts) {
        return facts.toRailAfterContact().contains(Ball.CUE)
                && facts.objectBallsToRail().size() >= 2;
    }

    /** Racks the balls that are down, and moves a ball that is in the way. */
    private void rackAgain(PositionDraft next) {
        next.countRack();
        TableSpec table = next.terms().table();
        Triangle triangle = Triangle.on(table, next.terms().rackGap());
        Point cueBall = next.layout().cueBall();
        boolean cueInRack = triangle.covers(cueBall);
        BallSet left = next.layout().objectBalls();
        if (left.isEmpty() || (cueInRack && triangle.covers(next.layout().at(left.lowest())))) {
            if (cueInRack) {
                setUp(next);
            } else {
                next.setLayout(rack(next.terms(), next.random()).with(Ball.CUE, cueBall));
            }
            return;
        }
        int last = left.lowest();
        Point place = next.layout().at(last);
        Layout fourteen = new Rack(balls().without(last), next.random()).standIn(RackShape.FIFTEEN, next.terms());
        next.setLayout(fourteen.with(last, place).with(Ball.CUE, cueBall));
        if (triangle.covers(place)) {
            next.setLayout(new Spots(table).onHeadSpot(next.layout(), last));
        } else if (cueInRack && place.y() < table.headString()) {
            next.setLayout(new Spots(table).onHeadSpot(next.layout(), Ball.CUE));
        } else if (cueInRack) {
            next.giveBallInHand(InHand.KITCHEN);
        }
    }

    @Override
    public BallSet emblem() {
        return BallSet.of(12, 13, 14);
    }

    @Override
    public String visitName() {
        return "inning";
    }

    @Override
    public Optional<String> feat(Visit visit) {
        return Phrases.run(visit, 2 * RUN_WORTH_NAMING);
    }

    @Override
    public List<String> primer() {
        return List.of(
                "Call any ball. Each that you pot is a point, and you shoot again.",
                "When one ball is left, the other fourteen are racked: pot it and open them with the same shot.",
                "A foul costs a point. The first to the target wins.");
    }
}
