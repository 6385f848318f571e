package baize.pool.rules;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A position on the tournament table that a test builds by hand and advances with made-up events, without physics. */
final class Scene {
    static final TableSpec TABLE = TableSpec.tournament();
    static final double RADIUS = TABLE.ballRadius();
    static final Pocket CALLED = Pocket.FOOT_LEFT;
    static final Pocket OTHER = Pocket.SIDE_RIGHT;

    final Referee referee;
    Position now;
    Verdict verdict;

    private final Random racking = new Random(1);

    /** Player 0 is to shoot. The balls stand apart, beyond the head string and clear of the spots and the rack. */
    Scene(Setup.Builder setup, int... balls) {
        referee =
                new Referee(setup.physics(Physics.SPIN).table(Table.TOURNAMENT).build());
        Layout layout = Layout.of(List.of(Ball.at(Ball.CUE, 0.3, 0.9)));
        for (int ball : balls) {
            layout = layout.with(ball, new Point(0.07 * ball + 0.1, 1.5));
        }
        now = Position.of(layout);
    }

    static Scene of(Game game, int... balls) {
        return new Scene(Setup.of(game), balls);
    }

    /** Player 0 is to break a full rack. */
    static Scene breaking(Setup.Builder setup) {
        Scene scene = new Scene(setup);
        scene.now = scene.referee.flow().start(scene.racking);
        return scene.choose(scene.now.turn() == 0 ? Choice.BREAK_FIRST : Choice.OPPONENT_BREAKS_FIRST);
    }

    static Scene breaking(Game game) {
        return breaking(Setup.of(game));
    }

    static Declaration call(int ball) {
        return Declaration.calling(ball, CALLED);
    }

    /** A hit on {@code first} that sends {@code balls} to a rail each. */
    static UnaryOperator<ShotFacts> hit(int first, int... balls) {
        return facts -> {
            facts.hit(first, 1);
            IntStream.of(balls).forEach(facts::rail);
            return facts;
        };
    }

    /** A hit on {@code first} that drops {@code balls} in the pocket that {@link #call} names. */
    static UnaryOperator<ShotFacts> pot(int first, int... balls) {
        return facts -> {
            facts.hit(first, 1);
            IntStream.of(balls).forEach(ball -> facts.drop(ball, CALLED));
            return facts;
        };
    }

    Scene change(Consumer<Draft> change) {
        Draft draft = new Draft(now);
        change.accept(draft);
        now = draft.done();
        return this;
    }

    Scene onSolids() {
        return change(draft -> draft.firstGroup = Group.SOLIDS);
    }

    Scene inHand(InHand where) {
        return change(draft -> draft.inHand = where);
    }

    Scene put(int ball, double x, double y) {
        now = now.withLayout(now.layout().with(ball, new Point(x, y)));
        return this;
    }

    Scene shoot(UnaryOperator<ShotFacts> events) {
        return shoot(Declaration.NONE, events);
    }

    /** Balls that do not drop stay where they are. */
    Scene shoot(Declaration declared, UnaryOperator<ShotFacts> events) {
        ShotFacts facts = events.apply(new ShotFacts(now.layout().behind(TABLE.headString())));
        Layout rest = facts.scratch() ? now.layout().without(Ball.CUE) : now.layout();
        for (int ball : facts.pocketed().ids()) {
            rest = rest.without(ball);
        }
        verdict = referee.judge(now, declared, facts);
        now = referee.flow().afterShot(now, verdict, rest, racking);
        assertThat(referee.refusal(now.layout())).isNull();
        return this;
    }

    Scene play(Move move) {
        assertThat(referee.check(now, move)).isEmpty();
        now = referee.after(now, move, racking);
        assertThat(referee.refusal(now.layout())).isNull();
        return this;
    }

    Scene choose(Choice choice) {
        return play(new Move.Choose(choice));
    }

    Optional<Refusal> check(Declaration declared) {
        return referee.check(now, new Move.Shoot(referee.cleared(now, Strike.of(1, 0)), declared));
    }

    Optional<Refusal> checkPlacement(double x, double y) {
        return referee.checkPlacement(now, Ball.CUE, new Point(x, y));
    }

    Point at(int ball) {
        return now.layout().at(ball);
    }

    int ballsUp() {
        return now.layout().objectBalls().size();
    }

    Scene expectTurn(int player, InHand inHand) {
        assertThat(now.rackOver()).as("rack over").isFalse();
        assertThat(now.turn()).as("turn").isEqualTo(player);
        assertThat(now.inHand()).isEqualTo(inHand);
        if (inHand == InHand.KITCHEN) {
            assertThat(at(Ball.CUE).y()).isLessThan(TABLE.headString());
        }
        return this;
    }

    Scene expectFoul(Foul foul) {
        assertThat(verdict.foul()).isEqualTo(foul);
        return this;
    }

    Scene expectLegal() {
        return expectFoul(null);
    }

    Scene expect(Ruling ruling) {
        assertThat(verdict.ruling()).isEqualTo(ruling);
        return this;
    }

    Scene expectChoices(Choice... choices) {
        assertThat(now.choices()).containsExactly(choices);
        return this;
    }

    Scene expectBreakBy(int player) {
        assertThat(now.breakShot()).as("a break is due").isTrue();
        assertThat(now.layout().objectBalls()).isEqualTo(referee.game().balls());
        return expectTurn(player, InHand.KITCHEN).expectChoices();
    }

    Scene expectWinner(int player) {
        assertThat(now.rackWinner()).hasValue(player);
        return this;
    }

    Scene expectScore(int first, int second) {
        assertThat(now.score()).isEqualTo(new Tally(first, second));
        return this;
    }

    Scene expectGroup(Group ofFirstPlayer) {
        assertThat(now.group(0)).isEqualTo(ofFirstPlayer);
        assertThat(now.group(1)).isEqualTo(ofFirstPlayer.opposite());
        return this;
    }
}
