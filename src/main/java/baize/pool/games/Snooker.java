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
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Sight;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Snooker and six-red: the course of a frame. {@link SnookerStroke} prices each stroke. */
final class Snooker extends NamedGame {
    static final RuleOption CLUB_MISS =
            new RuleOption("clubMiss", "Foul and a miss", "Always called", "Not when snookered");

    static final Choice PLAY_ON = new Choice(
            Choice.PLAY_AS_IT_LIES.id(),
            "Play on",
            next -> next.setState(frame(next).withMiss(null)));
    static final Choice PLAY_AGAIN = new Choice(Choice.HAND_BACK.id(), "Make them play again", Snooker::playAgain);
    static final Choice PUT_BACK = new Choice("put-back", "Put the balls back", Snooker::putBack);
    static final Choice BALL_IN_HAND = new Choice("ball-in-hand", "Take ball in hand", Snooker::takeBallInHand);
    static final Choice PLAY_FIRST = new Choice("play-first", "Play first", next -> {});
    static final Choice PLAY_SECOND =
            new Choice("play-second", "Let the opponent play first", next -> next.passTo(next.opponent()));

    static final Question FOUL = Question.of("foul", PLAY_ON, PLAY_AGAIN);
    static final Question MISS = Question.of("miss", PLAY_ON, PLAY_AGAIN, PUT_BACK);
    static final Question FIFTH_MISS = Question.of("fifth-miss", PLAY_ON, PLAY_AGAIN, BALL_IN_HAND);
    static final Question RESPOTTED_BLACK = Question.of("respotted-black", PLAY_FIRST, PLAY_SECOND);

    // A verdict's details.
    static final String THIRD_MISS = "third-miss";
    static final String LEVEL = "level";
    static final String IDLE = "idle";

    /** So many misses with a full ball in sight lose the frame. */
    static final int MISSES_THAT_LOSE = 3;

    static final int STALEMATE_SHOTS = 12;

    private static final int SIX_RED_MISS_LIMIT = 5;
    private static final Race FRAMES = Race.ofRacks("frames");

    /** In metres: a shot that moves no ball farther than this does nothing to break a stalemate. */
    private static final double NUDGE = 0.15;

    private final int rows;
    private final boolean sixRed;

    private Snooker(String id, String title, int rows, boolean sixRed) {
        super(id, title, BallSet.range(1, rows * (rows + 1) / 2).or(SnookerBalls.COLOURS));
        this.rows = rows;
        this.sixRed = sixRed;
    }

    static Snooker full() {
        return new Snooker("snooker", "Snooker", 5, false);
    }

    static Snooker sixRed() {
        return new Snooker("six-red", "Six-red", 3, true);
    }

    @Override
    public String ballLooks() {
        return "snooker";
    }

    @Override
    public List<Table> tables() {
        return List.of(Table.SNOOKER);
    }

    @Override
    public List<RuleOption> options() {
        return List.of(CLUB_MISS);
    }

    @Override
    public Race race() {
        return FRAMES;
    }

    @Override
    public Optional<Tally> rackPoints(Position position) {
        return Optional.of(Frame.of(position).points());
    }

    @Override
    public GameState freshState() {
        return Frame.START;
    }

    @Override
    public List<Question> questions() {
        return List.of(FOUL, MISS, FIFTH_MISS, RESPOTTED_BLACK);
    }

    @Override
    public void setUp(PositionDraft next) {
        next.setLayout(SnookerBalls.rack(rows, next.terms(), next.random()));
        next.giveBallInHand(InHand.D);
    }

    @Override
    public Layout spot(TableSpec table, Layout layout, BallSet colours) {
        return SnookerBalls.spot(table, layout, colours);
    }

    @Override
    public BallSet targets(Position position) {
        return Frame.of(position).ballsOn(position.layout()).or(nominable(position));
    }

    @Override
    public BallSet nominable(Position position) {
        return SnookerStroke.nominable(position);
    }

    @Override
    public boolean allowsJumps() {
        return false;
    }

    @Override
    public boolean isPlayable(Position position) {
        Frame frame = Frame.of(position);
        Frame.Miss miss = frame.miss();
        boolean canPutBack = miss == null ? !MISS.isAskedIn(position) : canStand(miss.layout());
        return position.layout().has(SnookerBalls.BLACK) && !(frame.colourNext() && frame.freeBall()) && canPutBack;
    }

    @Override
    public Optional<LoneStart> loneStart(LoneRequest request) {
        String name = request.withoutPushOut(id()).withoutGroup(id()).on();
        int colour = name == null ? -1 : SnookerBalls.named(name);
        if (name != null
                && colour < 0
                && request.layout().objectBalls().and(SnookerBalls.REDS).isEmpty()) {
            throw new IllegalArgumentException("game.on: no red is on the table");
        }
        if (colour < 0 || Frame.START.ballsOn(request.layout()).contains(colour)) {
            return Optional.of(request.startingIn(Frame.START));
        }
        if (!request.layout().has(colour)) {
            throw new IllegalArgumentException(
                    "game.on: " + ballName(colour) + ", ball " + colour + ", is not on the table");
        }
        return Optional.of(new LoneStart(Frame.START.withBallOn(true, false), Declaration.nominating(colour)));
    }

    @Override
    public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        SnookerStroke stroke = new SnookerStroke(terms.table(), before, declared, facts);
        Foul foul = stroke.foul();
        if (foul == null && hidesBehindNominated(terms.table(), before, stroke, facts)) {
            foul = Foul.SNOOKERED_BY_NOMINATED;
        }
        Verdict verdict = foul == null
                ? Verdict.byAnyBall(facts).scoring(stroke.points())
                : Verdict.of(foul, facts.cueBallLost() ? InHand.D : InHand.NONE, facts)
                        .costing(stroke.penalty());
        verdict = verdict.spotting(stroke.spotted(foul == null));
        Frame frame = Frame.of(before);
        if (verdict.ruling() == Ruling.MISSED) {
            return judgeIdleness(before, verdict, facts);
        }
        if (before.layout().objectBalls().equals(BallSet.of(SnookerBalls.BLACK)) && !frame.colourNext()) {
            int lead = frame.lead(before.turn()) + verdict.points() - verdict.penalty();
            return lead == 0
                    ? verdict.because(LEVEL)
                            .inHand(InHand.D)
                            .spotting(BallSet.EMPTY)
                            .asking(RESPOTTED_BLACK)
                    : verdict.ending(lead > 0 ? Ruling.WON : Ruling.LOST);
        }
        return foul == null ? verdict : judgeMiss(terms, before, stroke, verdict, facts);
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        Frame frame = Frame.of(before);
        Tally points = frame.points().plus(before.turn(), verdict.points()).plus(before.opponent(), verdict.penalty());
        int idleShots = verdict.isBecause(IDLE) ? frame.idleShots() + 1 : 0;
        boolean pottedRed = verdict.points() > 0
                && !frame.colourNext()
                && !before.layout().objectBalls().and(SnookerBalls.REDS).isEmpty();
        int run = verdict.points() > 0 && !verdict.isBecause(LEVEL) ? frame.run() + verdict.points() : 0;
        next.setState(new Frame(points, run, pottedRed, false, idleShots, null));
        if (verdict.ruling().endsRack()) {
            next.award(verdict.ruling() == Ruling.WON ? before.turn() : before.opponent(), race());
        } else if (verdict.ruling() == Ruling.STALEMATE) {
            next.rack(before.breaker());
        } else if (verdict.isBecause(LEVEL)) {
            next.setLayout(spot(next.terms().table(), Layout.of(List.of()), BallSet.of(SnookerBalls.BLACK)));
            next.passTo(next.random().nextBoolean() ? 1 : 0);
            next.giveBallInHand(InHand.D);
            next.ask(verdict.question());
        } else {
            next.passTo(verdict.ruling() == Ruling.POTTED ? before.turn() : before.opponent());
            next.giveBallInHand(verdict.ballInHand());
            next.ask(verdict.question());
            if (verdict.foul() != null) {
                next.setState(afterFoul(next, before, verdict));
            }
        }
    }

    @Override
    public BallSet emblem() {
        return sixRed ? BallSet.of(1, 2, SnookerBalls.PINK) : BallSet.of(1, SnookerBalls.PINK, SnookerBalls.BLACK);
    }

    @Override
    public double shotsToWin(Terms terms, Position position, int player) {
        return Frame.of(position).potsToWin(position.layout(), player);
    }

    @Override
    public boolean isOutOfReach(Position position, int player) {
        int other = 1 - player;
        return Frame.of(position).snookersNeeded(position.layout(), other, position.turn() == other) > 0;
    }

    @Override
    public String runName() {
        return "break";
    }

    @Override
    public Optional<String> feat(Visit visit) {
        return SnookerWording.feat(visit.points(), sixRed);
    }

    @Override
    public List<String> primer() {
        return SnookerWording.primer(sixRed);
    }

    @Override
    public String rackName() {
        return "frame";
    }

    @Override
    String names(BallSet some) {
        return Phrases.coloured(some, SnookerBalls.REDS, SnookerBalls::name);
    }

    @Override
    public String describe(ShotReport shot) {
        return SnookerWording.describe(this, shot);
    }

    @Override
    public String standing(Position position, int player) {
        return SnookerWording.standing(position, player);
    }

    @Override
    public List<String> figures(Position position) {
        return SnookerWording.figures(position);
    }

    @Override
    public String notice(Terms terms, Position position) {
        return SnookerWording.notice(this, terms.table(), position);
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        return new SnookerRun(position, outlook).chance();
    }

    @Override
    public double rackPointsWorth(Position position) {
        return SnookerTactics.pointsWorth(position);
    }

    @Override
    public double worthWithoutPot(Position position, Outlook outlook, double usual) {
        return SnookerTactics.worthWithoutPot(position, targets(position), outlook);
    }

    @Override
    public double errorScale() {
        return SnookerTactics.ERROR_SCALE;
    }

    @Override
    public boolean concedes(Position position) {
        return SnookerTactics.isHopeless(position);
    }

    @Override
    public double breakWorth() {
        return 0.5;
    }

    @Override
    public boolean breaksHard() {
        return false;
    }

    /** A stroke that scores nothing may not leave a snooker behind the free ball or, in six-red, the chosen colour. */
    private boolean hidesBehindNominated(TableSpec table, Position before, SnookerStroke stroke, ShotFacts facts) {
        BallSet nominated = stroke.nominatedBall();
        boolean applies =
                Frame.of(before).freeBall() ? before.layout().objectBalls().size() > 2 : sixRed;
        if (nominated.isEmpty() || !applies || !facts.pocketed().isEmpty()) {
            return false;
        }
        BallSet on = Frame.START.ballsOn(facts.rest());
        return on.and(nominated).isEmpty() && new Sight(table, facts.rest(), on).isHiddenFirstBy(nominated.lowest());
    }

    private static Verdict judgeIdleness(Position before, Verdict verdict, ShotFacts facts) {
        for (Ball ball : facts.rest().balls()) {
            if (ball.position().distanceTo(before.layout().at(ball.id())) > NUDGE) {
                return verdict;
            }
        }
        boolean stalemate = Frame.of(before).idleShots() + 1 >= STALEMATE_SHOTS;
        return stalemate ? verdict.ending(Ruling.STALEMATE).inHand(InHand.D) : verdict.because(IDLE);
    }

    /** What the opponent is asked after a foul, unless the foul loses the frame. */
    private Verdict judgeMiss(Terms terms, Position before, SnookerStroke stroke, Verdict verdict, ShotFacts facts) {
        if (stroke.hitBallOn()) {
            return verdict.asking(FOUL);
        }
        Frame frame = Frame.of(before);
        Frame.Miss earlier = frame.miss();
        if (earlier != null && earlier.fullBall()) {
            return earlier.count() + 1 >= MISSES_THAT_LOSE
                    ? verdict.ending(Ruling.LOST).because(THIRD_MISS)
                    : verdict.asking(MISS);
        }
        Frame afterwards = frame.atStartOfVisit().withPoints(frame.points().plus(before.opponent(), verdict.penalty()));
        Sight sight = new Sight(terms.table(), before.layout(), stroke.toHit());
        boolean excused = frame.snookersRequired(before.layout(), before.turn())
                || afterwards.snookersRequired(spot(terms.table(), facts.rest(), verdict.spotted()), before.opponent())
                || (terms.has(CLUB_MISS) ? !sight.seesAnyPart() : sight.isImpossible());
        if (excused) {
            return verdict.asking(FOUL);
        }
        return verdict.asking(sixRed && frame.misses() + 1 >= SIX_RED_MISS_LIMIT ? FIFTH_MISS : MISS);
    }

    private Frame afterFoul(PositionDraft next, Position before, Verdict verdict) {
        TableSpec table = next.terms().table();
        Frame frame = frame(next);
        boolean snookered =
                new Sight(table, next.layout(), frame.ballsOn(next.layout())).isSnookered(verdict.ballInHand());
        Frame was = Frame.of(before);
        Frame.Miss miss = MISS.isAskedBy(verdict)
                ? new Frame.Miss(
                        before.layout(),
                        before.inHand(),
                        was.colourNext(),
                        was.freeBall(),
                        was.misses() + 1,
                        new Sight(table, before.layout(), targets(before)).seesFullBall())
                : null;
        return frame.withBallOn(false, snookered).withMiss(miss);
    }

    private boolean canStand(Layout layout) {
        TableSpec table = Table.SNOOKER.spec();
        return layout.has(Ball.CUE)
                && layout.has(SnookerBalls.BLACK)
                && layout.balls().stream()
                        .allMatch(ball -> hasBall(ball.id())
                                && table.canRest(ball.id(), ball.position())
                                && !layout.overlaps(table, ball.id(), ball.position(), Layout.OVERLAP_TOLERANCE));
    }

    private static Frame frame(PositionDraft next) {
        return (Frame) next.state();
    }

    private static void playAgain(PositionDraft next) {
        next.setState(frame(next).atStartOfVisit());
        next.passTo(next.opponent());
    }

    private static void takeBallInHand(PositionDraft next) {
        next.setState(frame(next).atStartOfVisit());
        next.giveBallInHand(InHand.ANYWHERE);
    }

    private static void putBack(PositionDraft next) {
        Frame.Miss miss = Objects.requireNonNull(frame(next).miss());
        next.setState(frame(next).withBallOn(miss.colourNext(), miss.freeBall()));
        next.setLayout(miss.layout());
        next.passTo(next.opponent());
        next.giveBallInHand(miss.inHand());
    }
}
