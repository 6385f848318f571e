package baize.pool.match;

import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.CueClearance;
import baize.pool.physics.Outcome;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Stage;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about any position of one game on one table: what may be done, and what would come of it. It knows
 * neither the players nor the match's seed, so it is all that a computer player is given. Safe for any thread.
 */
public final class Referee {
    /** Lets an angle or a speed that was computed to its limit pass despite rounding. */
    private static final double ROUNDING = 1e-9;

    private final Game game;
    private final Simulator simulator;
    private final Terms terms;
    private final Flow flow;

    public Referee(Setup setup) {
        game = setup.game();
        simulator = new Simulator(
                setup.table().spec(setup.pocketSize()), setup.physics().model(setup.table(), setup.clothSpeed()));
        terms = new Terms(
                simulator.table(),
                setup.target(),
                setup.options(),
                setup.physics().rackGap());
        flow = new Flow(game, terms);
    }

    public Game game() {
        return game;
    }

    public Terms terms() {
        return terms;
    }

    public Simulator simulator() {
        return simulator;
    }

    public TableSpec table() {
        return simulator.table();
    }

    /** The balls that the player whose turn it is may hit first. */
    public BallSet targets(Position position) {
        return game.targets(position);
    }

    /** The balls that they may call; none if the shot is not called. */
    public BallSet callable(Position position) {
        return game.callable(terms, position);
    }

    /** The balls that they may nominate as the ball on; none if there is no choice. */
    public BallSet nominable(Position position) {
        return game.nominable(position);
    }

    /** The answers to the pending question; none if there is no question. */
    public List<Choice> choices(Position position) {
        return choices(game, position.question());
    }

    public BallSet ballsDown(Position position) {
        return game.balls()
                .without(position.layout().objectBalls())
                .without(position.layout().cueBallId());
    }

    public boolean isCalled(Position position) {
        return !callable(position).isEmpty();
    }

    public boolean allowsSafety(Position position) {
        return game.allowsSafety(position);
    }

    /** Whether {@code ball} may be moved now. */
    public boolean mayPlace(Position position, int ball) {
        return position.awaitsShot()
                && (game.isFreePlay()
                        ? game.hasBall(ball)
                        : ball == position.layout().cueBallId() && position.inHand() != InHand.NONE);
    }

    /** The ball that {@link Move.SpotBall} would spot: of legal targets all in the kitchen, the nearest to the string. */
    public OptionalInt spottable(Position position) {
        Layout layout = position.layout();
        BallSet targets = targets(position);
        if (!position.awaitsShot()
                || position.inHand() != InHand.KITCHEN
                || !targets.without(layout.behind(table().headString())).isEmpty()) {
            return OptionalInt.empty();
        }
        return IntStream.of(targets.ids())
                .reduce((a, b) -> layout.at(b).y() > layout.at(a).y() ? b : a);
    }

    /** The obvious declaration for a shot as aimed. */
    public Declaration infer(Position position, Shot aimed) {
        if (!nominable(position).isEmpty()) {
            return NominationInference.of(table(), position.layout(), targets(position), nominable(position), aimed);
        }
        if (!isCalled(position)) {
            return Declaration.NONE;
        }
        return CallInference.of(
                        table(),
                        targets(position),
                        callable(position),
                        position.layout().cueBallId(),
                        aimed)
                .map(Declaration::calling)
                .orElseGet(() -> withoutCall(position));
    }

    /** What to declare for a shot that is meant to pocket nothing. */
    public Declaration withoutCall(Position position) {
        return isCalled(position) && allowsSafety(position) ? Declaration.SAFETY : Declaration.NONE;
    }

    /** {@code strike} on the cue ball, with the butt raised as far as it must be to clear the rails and the balls. */
    public Strike cleared(Position position, Strike strike) {
        return CueClearance.raised(
                table(),
                position.layout().balls(),
                strike.onBall(position.layout().cueBallId()));
    }

    /** Why {@code move} is refused, if it is. People and the computer pass this same check. */
    public Optional<Refusal> check(Position position, Move move) {
        return Optional.ofNullable(refusal(position, move));
    }

    /** Why {@code ball} may not be put at {@code place}, if it may not. */
    public Optional<Refusal> checkPlacement(Position position, int ball, Point place) {
        return check(position, new Move.Place(ball, place));
    }

    /** How the rules judge {@code shot}, played from {@code before}. */
    public Verdict judge(Position before, Declaration declared, Outcome shot) {
        return judge(before, declared, ShotFacts.of(table(), before.layout(), shot));
    }

    /** The position after a judged shot. {@code racking} is drawn on only if balls are racked. */
    public Position after(Position before, Verdict verdict, Outcome shot, Random racking) {
        return flow.afterShot(before, verdict, Layout.of(shot.balls()), racking);
    }

    /** The position after any move but a shot. */
    public Position after(Position before, Move move, Random racking) {
        if (move instanceof Move.Place place) {
            return before.withLayout(before.layout().with(place.ball(), place.at()));
        }
        if (move instanceof Move.Remove remove) {
            return before.withLayout(before.layout().without(remove.ball()));
        }
        if (move instanceof Move.Arrange arrange) {
            return flow.arrange(before, arrange.layout(), racking);
        }
        if (move instanceof Move.Choose choose) {
            return flow.choose(before, chosen(before, choose).orElseThrow(), racking);
        }
        if (move instanceof Move.SpotBall) {
            return flow.spot(before, spottable(before).orElseThrow(), racking);
        }
        if (move instanceof Move.NextRack) {
            return flow.nextRack(before, racking);
        }
        if (move instanceof Move.Concede) {
            return flow.concede(before, racking);
        }
        throw new IllegalArgumentException("a shot must be simulated and judged first");
    }

    /** The answer that {@code move} gives, if it is on offer. */
    public Optional<Choice> chosen(Position position, Move.Choose move) {
        return choices(position).stream()
                .filter(choice -> choice.id().equals(move.choice()))
                .findFirst();
    }

    /** The answers to the question with this id; none if the game does not ask it. */
    static List<Choice> choices(Game game, @Nullable String question) {
        return Stream.concat(Stream.of(Question.TOSS), game.questions().stream())
                .filter(asked -> asked.id().equals(question))
                .flatMap(asked -> asked.choices().stream())
                .toList();
    }

    Flow flow() {
        return flow;
    }

    Verdict judge(Position before, Declaration declared, ShotFacts facts) {
        return game.judge(terms, before, declared, facts);
    }

    /** Why the balls cannot stand like this, if they cannot. */
    @Nullable
    Refusal refusal(Layout layout) {
        for (Ball ball : layout.balls()) {
            if (!game.hasBall(ball.id())) {
                return Refusal.NO_SUCH_BALL;
            }
            if (!table().canRest(ball.id(), ball.position())) {
                return Refusal.OFF_THE_TABLE;
            }
            if (layout.overlaps(table(), ball.id(), ball.position(), Layout.OVERLAP_TOLERANCE)) {
                return Refusal.OVERLAPS_BALL;
            }
        }
        return layout.has(layout.cueBallId()) ? null : Refusal.NO_CUE_BALL;
    }

    private @Nullable Refusal refusal(Position position, Move move) {
        if (position.stage() == Stage.MATCH_OVER) {
            return Refusal.MATCH_OVER;
        }
        if (move instanceof Move.NextRack) {
            return position.rackOver() || game.isFreePlay() ? null : Refusal.RACK_NOT_OVER;
        }
        if (move instanceof Move.Choose choose) {
            return chosen(position, choose).isPresent() ? null : Refusal.NO_SUCH_CHOICE;
        }
        if (move instanceof Move.Concede && !position.rackOver()) {
            return game.isFreePlay() ? Refusal.NOBODY_TO_CONCEDE_TO : null;
        }
        if (!position.awaitsShot()) {
            return position.rackOver() ? Refusal.RACK_OVER : Refusal.CHOICE_PENDING;
        }
        if (move instanceof Move.Place place) {
            return placementRefusal(position, place.ball(), place.at());
        }
        if (move instanceof Move.Shoot shoot) {
            Refusal stroke = strokeRefusal(position, shoot.strike());
            return stroke != null ? stroke : declarationRefusal(position, shoot.declared());
        }
        if (move instanceof Move.SpotBall) {
            return spottable(position).isPresent() ? null : Refusal.NOTHING_TO_SPOT;
        }
        if (!game.isFreePlay()) {
            return Refusal.PRACTICE_ONLY;
        }
        if (move instanceof Move.Remove remove) {
            return remove.ball() == position.layout().cueBallId() ? Refusal.NO_CUE_BALL : null;
        }
        return refusal(((Move.Arrange) move).layout());
    }

    private @Nullable Refusal placementRefusal(Position position, int ball, Point place) {
        if (!mayPlace(position, ball)) {
            return Refusal.NOT_IN_HAND;
        }
        if (!table().canRest(ball, place)) {
            return Refusal.OFF_THE_TABLE;
        }
        if (!game.isFreePlay() && !position.inHand().covers(table(), place)) {
            return Refusal.outside(position.inHand());
        }
        return position.layout().overlaps(table(), ball, place, 0) ? Refusal.OVERLAPS_BALL : null;
    }

    /** A {@link Strike} past the miscue limit cannot even be made. The classic model has no cue to raise. */
    private @Nullable Refusal strokeRefusal(Position position, Strike strike) {
        if (strike.speed() <= 0) {
            return Refusal.NO_POWER;
        }
        if (strike.speed() > simulator.model().fullPowerSpeed() + ROUNDING) {
            return Refusal.OVER_FULL_POWER;
        }
        if (strike.cue() == Cue.JUMP && !game.allowsJumps()) {
            return Refusal.JUMP_CUE_NOT_ALLOWED;
        }
        boolean blocked =
                simulator.model().hasSpin() && cleared(position, strike).elevation() > strike.elevation() + ROUNDING;
        return blocked ? Refusal.CUE_BLOCKED : null;
    }

    private @Nullable Refusal declarationRefusal(Position position, Declaration declared) {
        if (declared.pushOut() && !position.pushOutAllowed()) {
            return Refusal.PUSH_OUT_NOT_ALLOWED;
        }
        Integer nominated = declared.nominated();
        if (nominated != null && !nominable(position).contains(nominated)) {
            return Refusal.BAD_NOMINATION;
        }
        if (declared.safety()) {
            return allowsSafety(position) ? null : Refusal.SAFETY_NOT_ALLOWED;
        }
        if (!isCalled(position) || declared.pushOut()) {
            return null;
        }
        Call call = declared.call();
        if (call == null) {
            return allowsSafety(position) ? Refusal.CALL_NEEDED : null;
        }
        return callable(position).contains(call.ball()) ? null : Refusal.BAD_CALL;
    }

    /** What the game counts aloud, {@code seconds} into a shot from {@code before}; empty if nothing. */
    public String runningCount(Position before, Outcome shot, double seconds) {
        return game.runningCount(ShotFacts.of(table(), before.layout(), shot), seconds);
    }
}
