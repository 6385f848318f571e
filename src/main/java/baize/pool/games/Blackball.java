package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.GameState;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.LoneRequest;
import baize.pool.rules.LoneStart;
import baize.pool.rules.Named;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Sight;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** English pool by the WPA's blackball rules. Nothing is called. */
final class Blackball extends PoolGame {
    /** A player's balls. They have the numbers of 8-ball's groups. */
    enum Colour implements Named {
        OPEN(Group.OPEN),
        REDS(Group.SOLIDS),
        YELLOWS(Group.STRIPES);

        private final Group group;

        Colour(Group group) {
            this.group = group;
        }

        BallSet balls() {
            return group.balls();
        }

        Colour opposite() {
            return this == OPEN ? OPEN : this == REDS ? YELLOWS : REDS;
        }
    }

    /** {@code firstColour} is player 0's. With a {@code freeShot} any ball may be played, and a visit follows. */
    record Sides(Colour firstColour, boolean freeShot) implements GameState {
        Sides {
            Objects.requireNonNull(firstColour, "firstColour");
        }
    }

    static final int BLACK = 8;

    static final Choice FROM_BAULK =
            new Choice("from-baulk", "Play from baulk", next -> next.giveBallInHand(InHand.BAULK));

    // A verdict's details. A pot that takes a colour has that colour's id.
    static final String BLACK_ON_BREAK = "black-on-break";
    static final String FREE_SHOT = "free-shot";
    static final String NO_LEGAL_SHOT = "no-legal-shot";

    private static final Question FOUL = Question.of("foul", Choice.PLAY_AS_IT_LIES, FROM_BAULK);
    private static final Question ILLEGAL_BREAK =
            Question.of("illegal-break", Choice.PLAY_AS_IT_LIES, FROM_BAULK, Choice.RERACK_AND_BREAK);
    private static final Question ILLEGAL_BREAK_IN_HAND =
            Question.of("illegal-break-in-hand", FROM_BAULK, Choice.RERACK_AND_BREAK);

    /** The black stands on the foot spot. */
    private static final RackShape TRIANGLE = new RackShape(RackShape.FIFTEEN.rows(), 2);

    private static final List<Integer> PLACES_OF_REDS = List.of(0, 2, 3, 7, 9, 10, 13);

    /** A free shot finds position or frees a ball: it saves this share of the clearances that would fail. */
    private static final double FREE_SHOT_SHARE = 0.55;

    Blackball() {
        super("blackball", "Blackball", 15);
    }

    static Colour colour(Position position, int player) {
        Colour first = ((Sides) position.state()).firstColour();
        return player == 0 ? first : first.opposite();
    }

    static boolean hasFreeShot(Position position) {
        return ((Sides) position.state()).freeShot();
    }

    @Override
    public String ballLooks() {
        return "blackball";
    }

    @Override
    public List<Table> tables() {
        return List.of(Table.BLACKBALL);
    }

    @Override
    public List<Question> questions() {
        return List.of(FOUL, ILLEGAL_BREAK, ILLEGAL_BREAK_IN_HAND);
    }

    @Override
    public GameState freshState() {
        return new Sides(Colour.OPEN, false);
    }

    @Override
    public boolean allowsJumps() {
        return false;
    }

    @Override
    InHand breakArea() {
        return InHand.BAULK;
    }

    @Override
    Layout rack(Terms terms, Random random) {
        Rack rack = new Rack(balls(), random).put(BLACK, RackShape.MIDDLE);
        int[] reds = Colour.REDS.balls().ids();
        for (int i = 0; i < reds.length; i++) {
            rack.put(reds[i], PLACES_OF_REDS.get(i));
        }
        return rack.standIn(TRIANGLE, terms);
    }

    @Override
    public BallSet ballsOf(Position position, int player) {
        Colour colour = colour(position, player);
        return colour == Colour.OPEN ? BallSet.EMPTY : colour.balls();
    }

    @Override
    public BallSet targets(Position position) {
        BallSet standing = position.layout().objectBalls();
        return position.breakShot() || hasFreeShot(position)
                ? standing
                : ballsOn(colour(position, position.turn()), standing);
    }

    @Override
    public boolean isPlayable(Position position) {
        return position.layout().has(BLACK);
    }

    @Override
    public Optional<LoneStart> loneStart(LoneRequest request) {
        Colour colour = request.withoutPushOut(id()).withoutBallOn(id()).groupAmong(Colour.values());
        return Optional.of(request.startingIn(new Sides(colour, false)));
    }

    @Override
    Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        if (before.breakShot()) {
            return judgeBreak(terms.table(), facts);
        }
        Colour own = colour(before, before.turn());
        boolean blackWins =
                facts.pocketed().contains(BLACK) && isOnBlack(own, facts.rest().objectBalls());
        Foul foul = foul(terms.table(), before, facts);
        if (foul == null
                && !blackWins
                && !facts.pocketed().isEmpty()
                && facts.pocketed().and(targets(before)).isEmpty()) {
            foul = Foul.WRONG_POT;
        }
        Verdict verdict = foul == null ? Verdict.byAnyBall(facts) : fouled(foul, facts);
        if (facts.pocketed().contains(BLACK)) {
            return verdict.ending(foul == null && blackWins ? Ruling.WON : Ruling.LOST);
        }
        if (foul != null) {
            return verdict;
        }
        if (hasFreeShot(before)) {
            verdict = Verdict.of(Ruling.POTTED, facts).because(FREE_SHOT);
        }
        Colour next = verdict.ruling() == Ruling.POTTED ? own : own.opposite();
        if (new Sight(terms.table(), facts.rest(), ballsOn(next, facts.rest().objectBalls())).isImpossible()) {
            return verdict.ending(Ruling.STALEMATE).inHand(InHand.BAULK).because(NO_LEGAL_SHOT);
        }
        return own == Colour.OPEN && !hasFreeShot(before)
                ? onlyColour(facts.pocketed())
                        .map(Colour::id)
                        .map(verdict::because)
                        .orElse(verdict)
                : verdict;
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        if (verdict.isBecause(BLACK_ON_BREAK)) {
            next.rack(before.turn());
            return;
        }
        Colour first = taken(verdict)
                .map(colour -> before.turn() == 0 ? colour : colour.opposite())
                .orElse(colour(before, 0));
        next.setState(new Sides(first, verdict.ruling() == Ruling.FOUL));
        super.afterShot(next, before, verdict);
    }

    /** A cue ball that is still on the table stays where it is until the incoming player has chosen. */
    @Override
    InHand ballInHand(PositionDraft next, Verdict verdict) {
        return next.layout().has(Ball.CUE) ? InHand.NONE : verdict.ballInHand();
    }

    @Override
    public BallSet emblem() {
        return BallSet.of(1, BLACK, 9);
    }

    @Override
    public List<String> primer() {
        return List.of(
                "The first colour that you pot after the break is yours: reds or yellows. Nothing is called.",
                "Hit one of yours first. You shoot again as long as one of yours drops.",
                "Clear your colour, then pot the black to win. Potting it early loses.",
                "A foul gives the opponent a free shot at any ball, and then a visit.");
    }

    @Override
    public String rackName() {
        return "frame";
    }

    @Override
    String names(BallSet some) {
        return Phrases.coloured(some, Colour.OPEN.balls(), ball -> switch (Group.of(ball)) {
            case SOLIDS -> "red";
            case STRIPES -> "yellow";
            case OPEN -> ball == BLACK ? "black" : "cue ball";
        });
    }

    @Override
    String sentence(ShotReport shot) {
        Verdict verdict = shot.verdict();
        String who = shot.shooter();
        String potted = who + " potted " + names(verdict.pocketed());
        if (verdict.isBecause(BLACK_ON_BREAK)) {
            return "The black dropped on the break.";
        }
        if (verdict.isBecause(NO_LEGAL_SHOT)) {
            return "Stalemate: no legal shot is possible.";
        }
        if (verdict.isBecause(FREE_SHOT) && verdict.ruling() != Ruling.STALEMATE) {
            return (verdict.pocketed().isEmpty() ? who + " played the free shot" : potted + " with the free shot")
                    + ", and now has a visit.";
        }
        if (verdict.ruling() == Ruling.LOST) {
            boolean early = verdict.foul() == null || verdict.foul() == Foul.WRONG_POT;
            return who + " loses the frame: the black dropped "
                    + (early ? "too early." : "on a foul, as " + foul(shot) + ".");
        }
        return taken(verdict)
                .map(colour -> potted + " and takes the " + colour.id() + ".")
                .orElseGet(() -> super.sentence(shot));
    }

    @Override
    String foul(ShotReport shot) {
        Foul foul = shot.verdict().foul();
        if (foul == Foul.ILLEGAL_BREAK) {
            return "the break must pot a ball or send two past the middle pockets";
        }
        return foul == Foul.WRONG_POT ? "only the opponent's colour dropped" : super.foul(shot);
    }

    @Override
    public String standing(Position position, int player) {
        Colour colour = colour(position, player);
        if (colour == Colour.OPEN) {
            return "Open table";
        }
        return isOnBlack(colour, position.layout().objectBalls()) ? "On the black" : Named.capitalised(colour.id());
    }

    @Override
    public String notice(Terms terms, Position position) {
        if (position.rackOver()) {
            return "";
        }
        String free = hasFreeShot(position) ? "Free shot: play any ball, and then have a visit. " : "";
        BallSet touching = position.layout().touchingCueBall(terms.table());
        return (free + (touching.isEmpty() ? "" : "Touching ball: play away from " + names(touching) + ".")).strip();
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        Colour own = colour(position, position.turn());
        BallSet standing = position.layout().objectBalls();
        double run = 0;
        for (Colour colour : own == Colour.OPEN ? List.of(Colour.REDS, Colour.YELLOWS) : List.of(own)) {
            run = Math.max(run, Runs.groupThen(standing.and(colour.balls()), BLACK, outlook));
        }
        return hasFreeShot(position) ? run + (1 - run) * FREE_SHOT_SHARE : run;
    }

    private static Verdict judgeBreak(TableSpec table, ShotFacts facts) {
        if (facts.pocketed().contains(BLACK)) {
            return Verdict.of(Ruling.POTTED, facts).because(BLACK_ON_BREAK).inHand(InHand.BAULK);
        }
        double pastMiddle = table.length() / 2 - table.ballRadius();
        if (facts.pocketed().isEmpty()
                && facts.objectBallsReaching(place -> place.y() < pastMiddle).size() < 2) {
            return fouled(Foul.ILLEGAL_BREAK, facts)
                    .asking(facts.cueBallLost() ? ILLEGAL_BREAK_IN_HAND : ILLEGAL_BREAK);
        }
        Foul foul = facts.strokeFoul();
        return foul == null ? Verdict.byAnyBall(facts) : fouled(foul, facts);
    }

    private @Nullable Foul foul(TableSpec table, Position before, ShotFacts facts) {
        BallSet on = targets(before);
        Foul foul = facts.foul(before, on);
        boolean aboutTheHit = foul == Foul.NO_CONTACT || foul == Foul.WRONG_BALL || foul == Foul.NO_RAIL;
        if (aboutTheHit && !before.layout().touchingCueBall(table).and(on).isEmpty()) {
            foul = facts.reachedAnyRail() ? null : Foul.NO_RAIL;
        }
        if (foul == Foul.NO_RAIL && !new Sight(table, before.layout(), on).seesAnyPart()) {
            foul = null;
        }
        if (foul == null && !facts.pushed().isEmpty()) {
            return Foul.PUSH;
        }
        return foul == null && facts.jumpedOverBall() ? Foul.JUMP : foul;
    }

    private static Verdict fouled(Foul foul, ShotFacts facts) {
        Verdict verdict =
                Verdict.of(foul, InHand.BAULK, facts).spotting(facts.offTable().without(Ball.CUE));
        return facts.cueBallLost() ? verdict : verdict.asking(FOUL);
    }

    private static BallSet ballsOn(Colour own, BallSet standing) {
        BallSet on = standing.and(own.balls());
        return isOnBlack(own, standing) ? on.or(standing.and(BallSet.of(BLACK))) : on;
    }

    /** On an open table it is enough that either colour is down. */
    private static boolean isOnBlack(Colour own, BallSet standing) {
        return own == Colour.OPEN
                ? isOnBlack(Colour.REDS, standing) || isOnBlack(Colour.YELLOWS, standing)
                : standing.and(own.balls()).isEmpty();
    }

    private static Optional<Colour> onlyColour(BallSet potted) {
        return Stream.of(Colour.REDS, Colour.YELLOWS)
                .filter(colour ->
                        !potted.isEmpty() && potted.without(colour.balls()).isEmpty())
                .findFirst();
    }

    private static Optional<Colour> taken(Verdict verdict) {
        return Stream.of(Colour.REDS, Colour.YELLOWS)
                .filter(colour -> verdict.isBecause(colour.id()))
                .findFirst();
    }
}
