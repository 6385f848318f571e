package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.TestGames;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Stage;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position, by default on the tournament table, that a test builds by hand and advances with made-up events, without physics. */
public final class Scene {
    public static final TableSpec TABLE = TableSpec.tournament();
    public static final double RADIUS = TABLE.ballRadius();
    public static final Pocket CALLED = Pocket.FOOT_LEFT;
    public static final Pocket OTHER = Pocket.SIDE_RIGHT;

    public final Referee referee;
    public Position now;
    public Verdict verdict;
    public String words;

    private final Random racking = new Random(1);

    /** Player 0 is to shoot. The balls stand apart, beyond the head string and clear of the spots and the rack. */
    public Scene(Setup.Builder setup, int... balls) {
        this(setup, Physics.SPIN, balls);
    }

    public Scene(Setup.Builder setup, Physics physics, int... balls) {
        referee = new Referee(setup.physics(physics).table(Table.TOURNAMENT).build());
        Layout layout = Layout.of(List.of(Ball.at(Ball.CUE, 0.3, 0.9)));
        for (int ball : balls) {
            layout = layout.with(ball, new Point(0.07 * ball + 0.1, 1.5));
        }
        now = Position.of(layout, Stage.PLAY, InHand.NONE, referee.game().freshState());
    }

    private Scene(Setup setup) {
        referee = new Referee(setup);
        now = referee.flow().start(racking);
    }

    /** Player 0 is to break, on the game's own table. */
    public static Scene opening(Setup.Builder setup) {
        Scene scene = new Scene(setup.build());
        return scene.choose(scene.now.turn() == 0 ? Choice.BREAK_FIRST : Choice.OPPONENT_BREAKS_FIRST);
    }

    /** The break is over, the cue ball lies at (x, y), and of the object balls only {@code kept} are left. */
    public Scene inPlay(double x, double y, int... kept) {
        for (int ball : now.layout().objectBalls().without(BallSet.of(kept)).ids()) {
            now = now.withLayout(now.layout().without(ball));
        }
        return put(now.layout().cueBallId(), x, y).inHand(InHand.NONE).change(draft -> draft.setStage(Stage.PLAY));
    }

    public String question() {
        return now.question();
    }

    public String notice() {
        return referee.game().notice(referee.terms(), now);
    }

    public static Scene of(Game game, int... balls) {
        return new Scene(Setup.of(game), balls);
    }

    /** Player 0 is to break a full rack. */
    public static Scene breaking(Setup.Builder setup) {
        Scene scene = new Scene(setup);
        scene.now = scene.referee.flow().start(scene.racking);
        return scene.choose(scene.now.turn() == 0 ? Choice.BREAK_FIRST : Choice.OPPONENT_BREAKS_FIRST);
    }

    public static Scene breaking(Game game) {
        return breaking(Setup.of(game));
    }

    public static Declaration call(int ball) {
        return Declaration.calling(ball, CALLED);
    }

    /** A hit on {@code first} that sends {@code balls} to a rail each. */
    public static UnaryOperator<ShotFacts> hit(int first, int... balls) {
        return facts -> {
            facts.hit(first, 1);
            IntStream.of(balls).forEach(ball -> facts.rail(ball, 1));
            return facts;
        };
    }

    /** A hit on {@code first} that drops {@code balls} in the pocket that {@link #call} names. */
    public static UnaryOperator<ShotFacts> pot(int first, int... balls) {
        return facts -> {
            facts.hit(first, 1);
            IntStream.of(balls).forEach(ball -> facts.drop(ball, CALLED));
            return facts;
        };
    }

    public Scene change(Consumer<PositionDraft> change) {
        PositionDraft draft = new PositionDraft(referee.game(), referee.terms(), now, racking);
        change.accept(draft);
        now = draft.build();
        return this;
    }

    public Scene onSolids() {
        return change(draft -> draft.setState(TestGames.groups("solids")));
    }

    public Scene inHand(InHand where) {
        return change(draft -> draft.giveBallInHand(where));
    }

    public Scene put(int ball, double x, double y) {
        now = now.withLayout(now.layout().with(ball, new Point(x, y)));
        return this;
    }

    public Scene shoot(UnaryOperator<ShotFacts> events) {
        return shoot(Declaration.NONE, events);
    }

    /** Balls that do not drop stay where they are. */
    public Scene shoot(Declaration declared, UnaryOperator<ShotFacts> events) {
        ShotFacts facts = events.apply(new ShotFacts(referee.table(), now.layout()));
        verdict = referee.judge(now, declared, facts);
        Position before = now;
        now = referee.flow().afterShot(now, verdict, facts.rest(), racking);
        words = referee.game().describe(new ShotReport("Ann", referee.terms(), before, declared, facts, verdict, now));
        assertThat(referee.refusal(now.layout())).isNull();
        return this;
    }

    public Scene play(Move move) {
        assertThat(referee.check(now, move)).isEmpty();
        now = referee.after(now, move, racking);
        assertThat(referee.refusal(now.layout())).isNull();
        return this;
    }

    public Scene choose(Choice choice) {
        return play(Move.Choose.of(choice));
    }

    public Optional<Refusal> check(Declaration declared) {
        return referee.check(now, new Move.Shoot(referee.cleared(now, Strike.of(1, 0)), declared));
    }

    public Optional<Refusal> checkPlacement(double x, double y) {
        return referee.checkPlacement(now, Ball.CUE, new Point(x, y));
    }

    public Point at(int ball) {
        return now.layout().at(ball);
    }

    public int ballsUp() {
        return now.layout().objectBalls().size();
    }

    public Scene expectTurn(int player, InHand inHand) {
        assertThat(now.rackOver()).as("rack over").isFalse();
        assertThat(now.turn()).as("turn").isEqualTo(player);
        assertThat(now.inHand()).isEqualTo(inHand);
        if (inHand != InHand.NONE) {
            assertThat(inHand.covers(referee.table(), now.layout().cueBall())).isTrue();
        }
        return this;
    }

    public Scene expectFoul(Foul foul) {
        assertThat(verdict.foul()).isEqualTo(foul);
        return this;
    }

    public Scene expectLegal() {
        return expectFoul(null);
    }

    public Scene expect(Ruling ruling) {
        assertThat(verdict.ruling()).isEqualTo(ruling);
        return this;
    }

    public Scene expect(Ruling ruling, String detail) {
        assertThat(verdict.detail()).isEqualTo(detail);
        return expect(ruling);
    }

    public Scene expectChoices(Choice... choices) {
        assertThat(referee.choices(now))
                .extracting(Choice::id)
                .containsExactlyElementsOf(Stream.of(choices).map(Choice::id).toList());
        return this;
    }

    public Scene expectBreakBy(int player) {
        assertThat(now.breakShot()).as("a break is due").isTrue();
        assertThat(now.layout().objectBalls()).isEqualTo(referee.game().balls());
        assertThat(now.inHand()).isNotIn(InHand.NONE, InHand.ANYWHERE);
        return expectTurn(player, now.inHand()).expectChoices();
    }

    public Scene expectWinner(int player) {
        assertThat(now.rackWinner()).hasValue(player);
        return this;
    }

    public Scene expectScore(int first, int second) {
        assertThat(now.score()).isEqualTo(new Tally(first, second));
        return this;
    }

    public Scene expectGroup(String ofFirstPlayer) {
        assertThat(now.state()).isEqualTo(TestGames.groups(ofFirstPlayer));
        return this;
    }
}
