package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.GameState;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.LoneRequest;
import baize.pool.rules.LoneStart;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** 8-ball. In the casual game nothing is called, and the first ball pocketed on an open table gives the group. */
final class EightBall extends PoolGame {
    /** Who has which balls: {@code firstGroup} is player 0's. */
    record Groups(Group firstGroup) implements GameState {
        Groups {
            Objects.requireNonNull(firstGroup, "firstGroup");
        }
    }

    private static final int EIGHT = 8;

    static final Choice BALL_IN_HAND =
            new Choice("ball-in-hand", "Take ball in hand", next -> next.giveBallInHand(InHand.KITCHEN));
    static final Choice SPOT_EIGHT = new Choice("spot-eight", "Spot the 8", next -> next.spot(BallSet.of(EIGHT)));

    private static final Question ILLEGAL_BREAK =
            Question.of("illegal-break", Choice.PLAY_AS_IT_LIES, Choice.RERACK_AND_BREAK, Choice.RERACK_FOR_BREAKER);
    private static final Question EIGHT_ON_BREAK = Question.of("eight-on-break", SPOT_EIGHT, Choice.RERACK_AND_BREAK);
    private static final Question EIGHT_ON_FOUL_BREAK =
            Question.of("eight-on-foul-break", SPOT_EIGHT, Choice.RERACK_AND_BREAK);
    private static final Question FOUL_BREAK = Question.of("foul-break", Choice.PLAY_AS_IT_LIES, BALL_IN_HAND);

    // Why a rack was lost. A pot that takes a group has that group's id for its detail.
    static final String EIGHT_EARLY = "eight-early";
    static final String EIGHT_ON_FOUL = "eight-on-foul";
    static final String EIGHT_OFF_TABLE = "eight-off-table";
    static final String EIGHT_UNCALLED = "eight-uncalled";

    EightBall() {
        super("eight-ball", "8-ball", 15);
    }

    static Group group(Position position, int player) {
        Group first = ((Groups) position.state()).firstGroup();
        return player == 0 ? first : first.opposite();
    }

    @Override
    public List<RuleOption> options() {
        return List.of(CASUAL);
    }

    @Override
    public List<Question> questions() {
        return List.of(ILLEGAL_BREAK, EIGHT_ON_BREAK, EIGHT_ON_FOUL_BREAK, FOUL_BREAK);
    }

    @Override
    public GameState freshState() {
        return new Groups(Group.OPEN);
    }

    @Override
    public BallSet ballsOf(Position position, int player) {
        Group group = group(position, player);
        return group == Group.OPEN ? BallSet.EMPTY : group.balls();
    }

    @Override
    public BallSet emblem() {
        return BallSet.of(3, 8, 10);
    }

    @Override
    public List<String> primer() {
        return List.of(
                "The first group that you pot after the break is yours: solids, 1 to 7, or stripes, 9 to 15.",
                "Hit one of yours first. You shoot again as long as you pot the ball that you call.",
                "Clear your group, then pot the 8 to win. Potting it early loses.",
                "After a foul the opponent puts the cue ball anywhere.");
    }

    @Override
    public Optional<LoneStart> loneStart(LoneRequest request) {
        return Optional.of(request.withoutPushOut(id())
                .withoutBallOn(id())
                .startingIn(new Groups(request.groupAmong(Group.values()))));
    }

    /** The 8 in the middle, and a ball of each group in the back corners. */
    @Override
    Layout rack(Terms terms, Random random) {
        Rack rack = new Rack(balls(), random);
        boolean solidLeft = random.nextBoolean();
        return rack.put(EIGHT, RackShape.MIDDLE)
                .putAny(Group.SOLIDS.balls(), solidLeft ? RackShape.BACK_LEFT : RackShape.BACK_RIGHT)
                .putAny(Group.STRIPES.balls(), solidLeft ? RackShape.BACK_RIGHT : RackShape.BACK_LEFT)
                .standIn(RackShape.FIFTEEN, terms);
    }

    @Override
    public BallSet targets(Position position) {
        if (position.breakShot()) {
            return position.layout().objectBalls();
        }
        return mayPlayEight(position) ? ownBalls(position).with(EIGHT) : ownBalls(position);
    }

    @Override
    public BallSet callable(Terms terms, Position position) {
        return terms.has(CASUAL) || position.breakShot() ? BallSet.EMPTY : targets(position);
    }

    @Override
    public boolean allowsSafety(Position position) {
        return !position.breakShot();
    }

    @Override
    public boolean isPlayable(Position position) {
        boolean eightWaits = EIGHT_ON_BREAK.isAskedIn(position) || EIGHT_ON_FOUL_BREAK.isAskedIn(position);
        return position.layout().has(EIGHT) || eightWaits;
    }

    @Override
    Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        if (before.breakShot()) {
            return judgeBreak(before, facts).spotting(facts.offTable().and(BallSet.of(EIGHT)));
        }
        boolean casual = terms.has(CASUAL);
        boolean onEight = onEight(casual, before, declared, facts);
        BallSet targets = onEight ? BallSet.of(EIGHT) : ownBalls(before);
        Foul foul = facts.foul(before, targets);
        boolean safety = declared.safety() || (!casual && declared.call() == null);
        Call scored = safety ? null : scored(casual, targets, declared, facts);
        Verdict verdict;
        if (foul != null) {
            verdict = Verdict.of(foul, InHand.ANYWHERE, facts);
        } else if (scored == null) {
            verdict = Verdict.turnOver(safety, facts);
        } else {
            verdict = Verdict.of(Ruling.POTTED, facts);
        }
        if (facts.offTable().contains(EIGHT)) {
            return verdict.ending(Ruling.LOST).because(EIGHT_OFF_TABLE);
        }
        if (facts.pocketed().contains(EIGHT)) {
            return eightDown(onEight, verdict);
        }
        boolean claims = foul == null && group(before, 0) == Group.OPEN;
        return claims && scored != null
                ? verdict.because(Group.of(scored.ball()).id())
                : verdict;
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        claimed(verdict).ifPresent(group -> next.setState(new Groups(before.turn() == 0 ? group : group.opposite())));
        boolean cueBallLost = !next.layout().has(Ball.CUE);
        super.afterShot(next, before, verdict);
        // A cue ball that is gone cannot be played as it lies, so both answers come to the same.
        if (FOUL_BREAK.isAskedBy(verdict) && cueBallLost) {
            next.ask(null);
        }
    }

    @Override
    InHand ballInHand(PositionDraft next, Verdict verdict) {
        return FOUL_BREAK.isAskedBy(verdict) && next.layout().has(Ball.CUE) ? InHand.NONE : verdict.ballInHand();
    }

    @Override
    String sentence(ShotReport shot) {
        Verdict verdict = shot.verdict();
        String potted = shot.shooter() + " potted ";
        if (EIGHT_ON_BREAK.isAskedBy(verdict)) {
            return potted + "the 8 on the break.";
        }
        return switch (Objects.requireNonNullElse(verdict.detail(), "")) {
            case EIGHT_EARLY -> potted + "the 8 too early, and loses.";
            case EIGHT_ON_FOUL -> potted + "the 8 on a foul, and loses: " + foul(shot) + ".";
            case EIGHT_OFF_TABLE -> shot.shooter() + " drove the 8 off the table, and loses.";
            case EIGHT_UNCALLED -> potted + "the 8 in a pocket that was not called, and loses.";
            default ->
                claimed(verdict)
                        .map(group -> potted + names(verdict.pocketed()) + " and takes the " + group.id() + ".")
                        .orElseGet(() -> super.sentence(shot));
        };
    }

    @Override
    public String standing(Position position, int player) {
        Group group = group(position, player);
        if (group == Group.OPEN) {
            return "Open table";
        }
        int left = group.balls().and(position.layout().objectBalls()).size();
        return (group == Group.SOLIDS ? "Solids" : "Stripes") + " · " + (left == 0 ? "on the 8" : left + " left");
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        BallSet own = ownBalls(position);
        return group(position, position.turn()) == Group.OPEN
                ? Math.max(
                        Runs.groupThen(own.and(Group.SOLIDS.balls()), EIGHT, outlook),
                        Runs.groupThen(own.and(Group.STRIPES.balls()), EIGHT, outlook))
                : Runs.groupThen(own, EIGHT, outlook);
    }

    private static Verdict judgeBreak(Position before, ShotFacts facts) {
        if (!facts.openBreak()) {
            return Verdict.of(Foul.ILLEGAL_BREAK, facts.cueBallLost() ? InHand.KITCHEN : InHand.NONE, facts)
                    .asking(ILLEGAL_BREAK);
        }
        boolean eightDown = facts.pocketed().contains(EIGHT);
        Foul foul = facts.foul(before, before.layout().objectBalls());
        if (foul != null) {
            return Verdict.of(foul, InHand.KITCHEN, facts).asking(eightDown ? EIGHT_ON_FOUL_BREAK : FOUL_BREAK);
        }
        return eightDown ? Verdict.byAnyBall(facts).asking(EIGHT_ON_BREAK) : Verdict.byAnyBall(facts);
    }

    private static Verdict eightDown(boolean onEight, Verdict otherwise) {
        Verdict lost = otherwise.ending(Ruling.LOST);
        if (!onEight) {
            return lost.because(EIGHT_EARLY);
        }
        return switch (otherwise.ruling()) {
            case POTTED -> otherwise.ending(Ruling.WON);
            case FOUL -> lost.because(EIGHT_ON_FOUL);
            default -> lost.because(EIGHT_UNCALLED);
        };
    }

    private static Optional<Group> claimed(Verdict verdict) {
        return verdict.detail() == null
                ? Optional.empty()
                : Stream.of(Group.SOLIDS, Group.STRIPES)
                        .filter(group -> verdict.isBecause(group.id()))
                        .findFirst();
    }

    private static @Nullable Call scored(boolean casual, BallSet targets, Declaration declared, ShotFacts facts) {
        for (Call drop : facts.drops()) {
            if (targets.contains(drop.ball()) && (casual || drop.equals(declared.call()))) {
                return drop;
            }
        }
        return null;
    }

    /** On an open table a cleared group is claimed by calling the 8 or, where nothing is called, by hitting it first. */
    private static boolean onEight(boolean casual, Position before, Declaration declared, ShotFacts facts) {
        Call call = declared.call();
        boolean claims = casual ? facts.firstHits().contains(EIGHT) : call != null && call.ball() == EIGHT;
        return ownBalls(before).isEmpty() || (claims && mayPlayEight(before));
    }

    private static boolean mayPlayEight(Position position) {
        BallSet left = position.layout().objectBalls();
        Group group = group(position, position.turn());
        return (group != Group.STRIPES && left.and(Group.SOLIDS.balls()).isEmpty())
                || (group != Group.SOLIDS && left.and(Group.STRIPES.balls()).isEmpty());
    }

    private static BallSet ownBalls(Position position) {
        return position.layout()
                .objectBalls()
                .and(group(position, position.turn()).balls());
    }
}
