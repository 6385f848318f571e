package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.SelfPlay;
import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.GameState;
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
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The match, the referee and the computer play a game unlike any of pool, which they know only by its definition. */
class ForeignGameTest {
    /** Twenty-two balls and a cue ball each. A shot scores if it meets a cushion between its first two balls. */
    private static final class Cannons implements Game {
        private static final int YELLOW = 21;

        record Cannoned(int times) implements GameState {}

        @Override
        public String id() {
            return "cannons";
        }

        @Override
        public String title() {
            return "Cannons";
        }

        @Override
        public BallSet balls() {
            return BallSet.range(1, YELLOW);
        }

        @Override
        public String ballLooks() {
            return "pool";
        }

        @Override
        public List<Table> tables() {
            return List.of(Table.EIGHT_FOOT);
        }

        @Override
        public List<RuleOption> options() {
            return List.of();
        }

        @Override
        public Race race() {
            return Race.ofPoints("points", 6, List.of(6));
        }

        @Override
        public List<String> primer() {
            return List.of("Hit two balls in a row.");
        }

        @Override
        public int cueBall(int player, int breaker) {
            return player * YELLOW;
        }

        @Override
        public GameState freshState() {
            return new Cannoned(0);
        }

        @Override
        public void setUp(PositionDraft next) {
            next.setLayout(Layout.of(IntStream.rangeClosed(0, YELLOW)
                    .mapToObj(id -> Ball.at(id, 0.25 + 0.2 * (id % 4), 0.3 + 0.08 * id))
                    .toList()));
        }

        @Override
        public BallSet targets(Position position) {
            return position.layout().objectBalls();
        }

        @Override
        public BallSet callable(Terms terms, Position position) {
            return BallSet.EMPTY;
        }

        @Override
        public boolean allowsSafety(Position position) {
            return false;
        }

        @Override
        public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
            String order = facts.contacts().stream()
                    .map(contact -> contact.ball() == ShotFacts.Contact.CUSHION ? "c" : "b")
                    .collect(Collectors.joining());
            boolean cannon = order.matches("c*bc+b.*");
            return Verdict.of(cannon ? Ruling.POTTED : Ruling.MISSED, facts)
                    .scoring(cannon ? 1 : 0)
                    .spotting(facts.pocketed());
        }

        @Override
        public void afterShot(PositionDraft next, Position before, Verdict verdict) {
            next.giveBallInHand(InHand.NONE);
            next.setState(new Cannoned(((Cannoned) before.state()).times() + verdict.points()));
            if (before.score().of(before.turn()) + verdict.points()
                    >= next.terms().target()) {
                next.endRack(before.turn());
            } else if (verdict.points() == 0) {
                next.passTo(before.opponent());
            }
        }

        @Override
        public List<Question> questions() {
            return List.of();
        }

        @Override
        public boolean isPlayable(Position position) {
            return true;
        }

        @Override
        public String ballName(int ball) {
            return "ball " + ball;
        }

        @Override
        public String describe(ShotReport shot) {
            return shot.verdict().ruling().id();
        }

        @Override
        public String standing(Position position, int player) {
            return "";
        }

        @Override
        public double runChance(Position position, Outlook outlook) {
            return 0.5;
        }

        @Override
        public double breakWorth() {
            return 0.5;
        }

        @Override
        public boolean breaksHard() {
            return false;
        }

        @Override
        public double leadWorth() {
            return 0.1;
        }
    }

    @Test
    void eachPlayerStrikesTheirOwnBallAndPointsWinTheMatch() {
        Setup setup = Setup.of(new Cannons())
                .physics(Physics.SPIN)
                .players(Player.computer(Level.BEGINNER), Player.computer(Level.BEGINNER))
                .seed(2)
                .build();

        Match match = new SelfPlay(setup, OptionalInt.of(8)).playRack();

        Position end = match.position();
        assertThat(end.score().of(end.matchWinner().orElseThrow())).isEqualTo(6);
        assertThat(end.state())
                .isEqualTo(
                        new Cannons.Cannoned(end.score().first() + end.score().second()));
        assertThat(end.layout().balls()).hasSize(22);
        assertThat(match.steps())
                .allMatch(step -> match.referee().ballsDown(step.after()).isEmpty());
        assertThat(match.shotSteps().stream().map(match::shot))
                .allSatisfy(shot -> assertThat(shot.shot()
                                .ballAt(shot.shooter() * Cannons.YELLOW, 0)
                                .speed())
                        .isPositive())
                .extracting(PlayedShot::shooter)
                .contains(0, 1);
    }
}
