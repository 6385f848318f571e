package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.physics.ShotEvent.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases that break event-based simulators. Every shot here also passes all the {@link Invariants}. */
class TrapsTest {
    private static final Simulator SPIN = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
    private static final double R = SPIN.table().ballRadius();

    static Stream<Simulator> simulators() {
        return Stream.of(TableSpec.classic(), TableSpec.tournament())
                .flatMap(table -> Stream.of(PhysicsModel.classic(), PhysicsModel.spin())
                        .map(model -> new Simulator(table, model)));
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aBallFrozenToARailBouncesAtOnce(Simulator simulator) {
        double radius = simulator.table().ballRadius();
        ShotEvent first = play(simulator, Ball.at(0, radius, 0.6).withVelocity(-2, 0.3))
                .events()
                .get(0);
        assertThat(first.time()).isZero();
        assertThat(first.kind()).isEqualTo(Kind.CUSHION);
        assertThat(first.wasFrozenToCushion()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aBallRollsAlongARailWithoutTouchingIt(Simulator simulator) {
        Shot shot = simulator.simulate(
                List.of(Ball.at(0, simulator.table().ballRadius(), 0.2)), Strike.of(0.25, Math.PI / 2));
        assertThat(shot.events()).isEmpty();
        assertThat(shot.ball(0).y()).isGreaterThan(0.3);
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aBallMeetsTwoCushionsAtOnce(Simulator pocketed) {
        Simulator simulator = new Simulator(pocketed.table().withoutPockets(), pocketed.model());
        List<ShotEvent> events =
                play(simulator, Ball.at(0, 0.3, 0.3).withVelocity(-0.6, -0.6)).events();
        assertThat(events.get(1).time()).isCloseTo(events.get(0).time(), within(1e-12));
        assertThat(events.get(1).cushion()).isNotEqualTo(events.get(0).cushion());
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aBallMeetsTwoBallsAtOnce(Simulator simulator) {
        double radius = simulator.table().ballRadius();
        List<ShotEvent> events = play(
                        simulator,
                        Ball.at(0, 0.6, 0.5).withVelocity(0, 1),
                        Ball.at(1, 0.6 - 1.2 * radius, 0.8),
                        Ball.at(2, 0.6 + 1.2 * radius, 0.8))
                .events();
        assertThat(events.subList(0, 2)).extracting(ShotEvent::otherBall).containsExactlyInAnyOrder(1, 2);
        assertThat(events.get(1).time()).isCloseTo(events.get(0).time(), within(1e-12));
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aGrazeOfANanometreCountsAndAMissByOneDoesNot(Simulator simulator) {
        double edge = 0.6 + 2 * simulator.table().ballRadius();
        Ball cueBall = Ball.at(0, 0.6, 0.5).withVelocity(0, 0.9);
        assertThat(play(simulator, cueBall, Ball.at(1, edge - 1e-9, 0.9)).firstContact())
                .hasValue(1);
        assertThat(play(simulator, cueBall, Ball.at(1, edge + 1e-9, 0.9)).firstContact())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void ballsWithEqualAccelerationsStillMeet(Simulator simulator) {
        Shot shot = play(
                simulator,
                Ball.at(0, 0.6, 0.5).withVelocity(0, 2),
                Ball.at(1, 0.6, 0.6).withVelocity(0, 1));
        assertThat(shot.events().get(0).time())
                .isCloseTo(0.1 - 2 * simulator.table().ballRadius(), within(1e-11));
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aPerfectlyTightRackBreaks(Simulator simulator) {
        List<Ball> rack = Layouts.rack(simulator.table(), 0);
        rack.set(0, rack.get(0).withVelocity(0, 8));
        assertThat(play(simulator, rack.toArray(Ball[]::new)).events()).hasSizeBetween(30, 200);
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aRowFrozenFromRailToRailComesToRest(Simulator simulator) {
        double radius = simulator.table().ballRadius();
        int count = (int) (simulator.table().width() / (2 * radius)) + 1;
        double pitch = (simulator.table().width() - 2 * radius) / (count - 1);
        double zigzag = Math.sqrt(4 * radius * radius - pitch * pitch);
        List<Ball> row = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            row.add(Ball.at(i, radius + i * pitch, 0.6 + i % 2 * zigzag).withVelocity(i == 0 ? 5 : 0, 0));
        }
        assertThat(play(simulator, row.toArray(Ball[]::new)).events()).hasSizeBetween(count - 1, 1000);
    }

    @ParameterizedTest
    @MethodSource("simulators")
    void aBallWedgedInTheJawsByAnotherGetsFree(Simulator simulator) {
        double radius = simulator.table().ballRadius();
        Point tip = simulator.table().pocket(Pocket.HEAD_LEFT).mouth().to();
        Shot shot = play(
                simulator,
                Ball.at(0, tip.x(), 3 * radius).withVelocity(0, -3).withSpin(200, 0, 0),
                Ball.at(1, tip.x(), radius));
        assertThat(shot.events()).hasSizeBetween(3, 500);
    }

    @Test
    void classicBallsThatLeanOnEachOtherPartWithoutEndlessImpacts() {
        Simulator classic = new Simulator(SPIN.table(), PhysicsModel.classic());
        Shot shot = play(
                classic,
                Ball.at(0, 0.5, 0.5).withVelocity(0.1, 0.05),
                Ball.at(1, 0.5 + 2 * R, 0.5).withVelocity(0.1, 0));
        assertThat(shot.events()).hasSizeBetween(1, 200);
    }

    @Test
    void topspinPressedIntoARailDiesAway() {
        assertThat(play(SPIN, Ball.at(0, R, 0.6).withSpin(0, -100, 0)).events()).hasSizeBetween(2, 500);
    }

    @Test
    void topspinPressedIntoABallDiesAway() {
        Shot shot = play(SPIN, Ball.at(0, 0.6, 0.6).withSpin(-60, 0, 0), Ball.at(1, 0.6, 0.6 + 2 * R));
        assertThat(shot.events()).hasSizeBetween(2, 500);
        assertThat(shot.ball(1).y()).isGreaterThan(0.7);
    }

    @Test
    void aRollIntoThreeFrozenBallsEnds() {
        Shot shot = play(
                SPIN,
                Ball.at(0, 0.6, 0.5).withVelocity(0, 1).withSpin(-1 / R, 0, 0),
                Ball.at(1, 0.6, 0.8),
                Ball.at(2, 0.6, 0.8 + 2 * R),
                Ball.at(3, 0.6, 0.8 + 4 * R));
        assertThat(shot.events()).hasSizeBetween(4, 200);
    }

    @Test
    void aSteepMasseComesBackPastItsStart() {
        Shot shot = SPIN.simulate(
                List.of(Ball.at(0, 0.6, 1.2)),
                Strike.of(3, Math.PI / 2).withElevation(Math.toRadians(80)).withTip(0.1, -0.45));
        assertThat(shot.ballAt(0, 0.2).y()).isGreaterThan(1.25);
        assertThat(shot.ballAt(0, 1.5).y()).isLessThan(1.2);
        assertThat(shot.ballAt(0, 1.5).x()).isLessThan(0.55);
    }

    @Test
    void theJawsRattleAFastBallOutAndLetASlowOneIn() {
        Ball ball = Ball.at(0, 0.1, 0.5);
        double heading = Math.toRadians(-100.5);
        assertThat(SPIN.outcome(List.of(ball), Strike.of(0.5, heading)).ball(0).pocket())
                .isEqualTo(Pocket.HEAD_LEFT);
        Outcome fast = SPIN.outcome(List.of(ball), Strike.of(4, heading));
        assertThat(fast.ball(0).pocket()).isNotEqualTo(Pocket.HEAD_LEFT);
        assertThat(fast.events())
                .extracting(ShotEvent::cushion)
                .containsAll(SPIN.table().pocket(Pocket.HEAD_LEFT).facings());
    }

    @Test
    void noPairChattersInABreak() {
        for (List<Ball> balls : ReferenceData.workload("break")) {
            var impacts = SPIN.outcome(balls).events().stream()
                    .filter(event -> event.kind() == Kind.BALL)
                    .collect(Collectors.groupingBy(
                            event -> List.of(event.ball(), event.otherBall()), Collectors.counting()));
            assertThat(impacts.values()).allMatch(count -> count < 30);
        }
    }

    @Test
    void aShotThatReachesTheCapIsStoppedAndSaysSo() {
        Simulator slick = new Simulator(SPIN.table().withoutPockets(), PhysicsModel.classic(0.05));
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            balls.add(Ball.at(i, 0.1 + 0.07 * i, 0.2 + 0.1 * i).withVelocity(30, 40));
        }
        Outcome outcome = slick.outcome(balls);
        assertThat(outcome.isCapped()).isTrue();
        assertThat(outcome.events()).hasSize(Simulator.MAX_EVENTS);
        assertThat(slick.outcome(outcome.balls()).duration()).isZero();
    }

    private static Shot play(Simulator simulator, Ball... balls) {
        Shot shot = simulator.simulate(List.of(balls));
        Invariants.check(simulator, shot);
        Invariants.checkClosely(simulator, shot);
        return shot;
    }
}
