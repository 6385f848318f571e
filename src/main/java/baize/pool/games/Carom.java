package baize.pool.games;

import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.CaromCount;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.GameState;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.LoneRequest;
import baize.pool.rules.LoneStart;
import baize.pool.rules.Markings;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Race;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Stage;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Three-cushion, one-cushion and straight rail. */
final class Carom extends NamedGame {
    static final Choice PLAY_AWAY = new Choice(Choice.PLAY_AS_IT_LIES.id(), "Play away from it", next -> {});
    static final Choice SPOT_BALLS = new Choice(
            "spot-balls",
            "Spot the touching balls",
            next -> next.spot(next.layout()
                    .touchingCueBall(next.terms().table())
                    .with(next.layout().cueBallId())));
    static final Choice BREAK_POSITION = new Choice("break-position", "Take the break position", Carom::setUpBreak);

    // A verdict's details.
    static final String CORNERED = "cornered";
    static final String STAYED_IN_CORNER = "stayed-in-corner";

    private static final Race CAROMS = Race.ofPoints("caroms", 15, List.of(5, 10, 15, 25, 40));
    private static final int THREE = 3;

    private final int cushions;

    /** What a striker whose ball touches another is asked. In straight rail there is no choice. */
    private final @Nullable Question frozen;

    private Carom(String id, String title, int cushions, @Nullable Question frozen) {
        super(id, title, BallSet.of(CaromBalls.YELLOW, CaromBalls.RED));
        this.cushions = cushions;
        this.frozen = frozen;
    }

    static Carom threeCushion() {
        return new Carom("three-cushion", "Three-cushion", THREE, Question.of("frozen", PLAY_AWAY, SPOT_BALLS));
    }

    static Carom oneCushion() {
        return new Carom("one-cushion", "One-cushion", 1, Question.of("frozen", PLAY_AWAY, BREAK_POSITION));
    }

    static Carom straightRail() {
        return new Carom("straight-rail", "Straight rail", 0, null);
    }

    /** How many cushions the cue ball must touch before the second ball. */
    int cushions() {
        return cushions;
    }

    boolean scores(ShotFacts facts) {
        return CaromCount.of(facts).scores(cushions);
    }

    @Override
    public String ballLooks() {
        return "carom";
    }

    @Override
    public List<Table> tables() {
        return List.of(Table.CAROM);
    }

    @Override
    public Race race() {
        return CAROMS;
    }

    @Override
    public int cueBall(int player, int breaker) {
        return player == breaker ? CaromBalls.WHITE : CaromBalls.YELLOW;
    }

    @Override
    public BallSet ballsOf(Position position, int player) {
        return BallSet.of(cueBall(player, position.breaker()));
    }

    @Override
    public GameState freshState() {
        return Innings.START;
    }

    @Override
    public List<Question> questions() {
        return Stream.ofNullable(frozen).toList();
    }

    @Override
    public void setUp(PositionDraft next) {
        next.setLayout(CaromBalls.breakPosition(next.terms().table(), CaromBalls.WHITE));
    }

    @Override
    public Layout spot(TableSpec table, Layout layout, BallSet balls) {
        return CaromBalls.spot(table, layout, balls);
    }

    @Override
    public BallSet targets(Position position) {
        return position.breakShot()
                ? BallSet.of(CaromBalls.RED)
                : position.layout().objectBalls();
    }

    @Override
    public boolean isPlayable(Position position) {
        return position.layout().balls().size() == CaromBalls.ALL.size() && position.inHand() == InHand.NONE;
    }

    @Override
    public Optional<LoneStart> loneStart(LoneRequest request) {
        return Optional.of(request.withoutPushOut(id())
                .withoutGroup(id())
                .withoutBallOn(id())
                .startingIn(Innings.START));
    }

    @Override
    public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        Verdict verdict = judgeStroke(terms.table(), before, facts);
        Ruling end = ending(terms, before, verdict);
        if (end != null) {
            return verdict.ending(end);
        }
        if (frozen == null || !facts.offTable().isEmpty() || nextPhase(terms, before, verdict) != null) {
            return verdict;
        }
        int cueBall = verdict.points() > 0 ? facts.cueBallId() : CaromBalls.otherCueBall(facts.cueBallId());
        boolean touching = facts.rest().has(cueBall)
                && !facts.rest()
                        .striking(cueBall)
                        .touchingCueBall(terms.table())
                        .isEmpty();
        return touching ? verdict.asking(frozen) : verdict;
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        Innings innings = Innings.of(before);
        Innings.Phase phase = nextPhase(next.terms(), before, verdict);
        if (verdict.ruling() == Ruling.POTTED && phase == null) {
            next.setState(
                    new Innings(innings.phase(), innings.played(), innings.run() + 1, verdict.isBecause(CORNERED)));
        } else {
            next.setState(innings.finishedBy(before.turn(), phase == null ? innings.phase() : phase));
            next.passTo(before.opponent());
        }
        BallSet lost = BallSet.of(IntStream.of(CaromBalls.ALL.ids())
                .filter(ball -> !next.layout().has(ball))
                .toArray());
        next.spot(lost);
        if (verdict.ruling().endsRack()) {
            next.award(verdict.ruling() == Ruling.WON ? before.turn() : before.opponent(), race());
        } else if (phase != null || (!lost.isEmpty() && cushions < THREE) || (frozen == null && isFrozen(next))) {
            setUpBreak(next);
        } else {
            next.ask(verdict.question());
        }
    }

    @Override
    public BallSet emblem() {
        return CaromBalls.ALL;
    }

    @Override
    public String visitName() {
        return "inning";
    }

    @Override
    public Optional<String> feat(Visit visit) {
        return Phrases.run(visit, RUN_WORTH_NAMING);
    }

    @Override
    public List<String> primer() {
        return CaromWording.primer(cushions);
    }

    @Override
    public String rackName() {
        return "game";
    }

    @Override
    String names(BallSet some) {
        return Phrases.coloured(some, BallSet.EMPTY, CaromBalls::name);
    }

    @Override
    public String describe(ShotReport shot) {
        return CaromWording.describe(this, shot);
    }

    @Override
    public String standing(Position position, int player) {
        return CaromWording.average(position, player);
    }

    @Override
    public List<String> figures(Position position) {
        return CaromWording.figures(position);
    }

    @Override
    public String notice(Terms terms, Position position) {
        return CaromWording.notice(this, terms.table(), position);
    }

    @Override
    public String runningCount(ShotFacts facts, double seconds) {
        return CaromWording.runningCount(CaromCount.until(facts, seconds), cushions);
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        CaromTactics tactics = new CaromTactics(position.layout());
        return cushions == THREE
                ? tactics.roundTheTable()
                : tactics.gathered(Innings.of(position).cornered());
    }

    @Override
    public double leadWorth() {
        return CaromTactics.POINT_WORTH;
    }

    @Override
    public double misjudgement() {
        return cushions == THREE ? CaromTactics.THREE_CUSHION_MISJUDGEMENT : 0;
    }

    @Override
    public double breakWorth() {
        return CaromTactics.BREAK_WORTH;
    }

    @Override
    public boolean breaksHard() {
        return false;
    }

    private Verdict judgeStroke(TableSpec table, Position before, ShotFacts facts) {
        Foul foul = foul(before, facts);
        if (foul != null) {
            return Verdict.of(foul, InHand.NONE, facts);
        }
        if (!scores(facts)) {
            return Verdict.of(Ruling.MISSED, facts);
        }
        Verdict point = Verdict.of(Ruling.POTTED, facts).scoring(1);
        if (cushions > 0 || !staysInCorner(table, before.layout(), facts)) {
            return point;
        }
        return Innings.of(before).cornered()
                ? Verdict.of(Ruling.MISSED, facts).because(STAYED_IN_CORNER)
                : point.because(CORNERED);
    }

    private static @Nullable Foul foul(Position before, ShotFacts facts) {
        if (before.breakShot()
                && (facts.contacts().isEmpty() || facts.contacts().get(0).ball() != CaromBalls.RED)) {
            return Foul.ILLEGAL_BREAK;
        }
        Foul ofStroke = facts.strokeFoul();
        if (ofStroke != null) {
            return ofStroke;
        }
        return facts.pushed().isEmpty() && !facts.wasPlayedIntoFrozenCushion() ? null : Foul.PUSH;
    }

    /** Whether both object balls began in one corner, and neither left it. */
    private static boolean staysInCorner(TableSpec table, Layout before, ShotFacts facts) {
        return Markings.cornerLines(table).stream()
                .filter(line -> IntStream.of(before.objectBalls().ids())
                        .allMatch(ball -> Markings.isInCorner(line, before.at(ball))))
                .anyMatch(line -> facts.objectBallsReaching(place -> !Markings.isInCorner(line, place))
                        .isEmpty());
    }

    /** How this stroke ends the game, if it does. Only the second player's strokes can. */
    private static @Nullable Ruling ending(Terms terms, Position before, Verdict verdict) {
        if (before.turn() == before.breaker()) {
            return null;
        }
        int own = before.score().of(before.turn()) + verdict.points();
        int other = before.score().of(before.opponent());
        if (Innings.of(before).phase() == Innings.Phase.OPEN) {
            return own >= terms.target() ? Ruling.WON : null;
        }
        if (own > other) {
            return Ruling.WON;
        }
        return verdict.points() == 0 && own < other ? Ruling.LOST : null;
    }

    /** The phase in which the opponent starts from the break position after this stroke, if they do. */
    private static Innings.@Nullable Phase nextPhase(Terms terms, Position before, Verdict verdict) {
        boolean reached = before.score().of(before.turn()) + verdict.points() >= terms.target();
        return switch (Innings.of(before).phase()) {
            case OPEN -> reached && before.turn() == before.breaker() ? Innings.Phase.EQUALISING : null;
            case EQUALISING -> reached ? Innings.Phase.SHOOT_OUT : null;
            case SHOOT_OUT -> verdict.points() == 0 ? Innings.Phase.SHOOT_OUT : null;
        };
    }

    private static boolean isFrozen(PositionDraft next) {
        return !next.layout().touchingCueBall(next.terms().table()).isEmpty();
    }

    private static void setUpBreak(PositionDraft next) {
        Innings innings = (Innings) next.state();
        next.setState(new Innings(innings.phase(), innings.played(), innings.run(), false));
        next.setLayout(
                CaromBalls.breakPosition(next.terms().table(), next.layout().cueBallId()));
        next.setStage(Stage.BREAK);
    }
}
