package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.pool.physics.ShotEvent.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FlightTest {
    private static final TableSpec TABLE = TableSpec.tournament();
    private static final Simulator REAL = new Simulator(TABLE, PhysicsModel.real());
    private static final double RADIUS = TABLE.ballRadius();
    private static final double AHEAD = Math.PI / 2;

    /** Alciatore, TP B.10. */
    @ParameterizedTest
    @CsvSource({"5, 0.2585, 0.1524", "12, 0.581, 0.333"})
    void aBallDrivenIntoTheSlateHopsAsPublished(double degrees, double firstHop, double secondHop) {
        double angle = Math.toRadians(degrees);
        Shot shot = play(Ball.at(0, 0.6, 0.2)
                .withVelocity(0, 5.004 * Math.cos(angle), -5.004 * Math.sin(angle))
                .withSpin(218.9, 0, 0));
        List<ShotEvent> landings = events(shot, Kind.SLATE);
        assertThat(landings.get(0).position().y() - 0.2).isCloseTo(firstHop, within(1e-3));
        assertThat(landings.get(1).position().distanceTo(landings.get(0).position()))
                .isCloseTo(secondHop, within(1e-3));
    }

    /** An elastic tip would give 98 and 195 mm. */
    @ParameterizedTest
    @CsvSource({"30, 0.098", "45, 0.195"})
    void aRaisedCueMakesTheBallJump(double degrees, double elasticHeight) {
        Shot shot = play(Strike.of(3, AHEAD).withElevation(Math.toRadians(degrees)), Ball.at(0, 0.6, 0.2));
        assertThat(top(shot, 0)).isCloseTo(elasticHeight * 0.865 * 0.865, withinPercentage(1));
    }

    @Test
    void aJumpClearsABallAndHitsTheOneBehindIt() {
        Strike jump = Strike.of(3, AHEAD).withElevation(Math.toRadians(45)).withCue(Cue.JUMP);
        Shot shot = play(jump, Ball.at(0, 0.6, 0.4), Ball.at(1, 0.6, 0.65), Ball.at(2, 0.6, 1.8));
        assertThat(shot.firstContact()).hasValue(2);
        assertThat(shot.events().get(0).kind()).isEqualTo(Kind.SLATE);
    }

    @Test
    void aMasseStaysDownAndComesBack() {
        Strike masse = Strike.of(3, AHEAD).withElevation(Math.toRadians(75)).withTip(0, -0.5);
        Shot shot = play(masse, Ball.at(0, 0.6, 2));
        assertThat(top(shot, 0)).isZero();
        assertThat(shot.ballAt(0, 0.05).y()).isGreaterThan(2);
        assertThat(shot.ballAt(0, 2).y()).isLessThan(1.7);
    }

    @Test
    void aMasseCurvesRoundABall() {
        Strike masse = Strike.of(3.5, Math.toRadians(57.5))
                .withElevation(Math.toRadians(55))
                .withTip(0.42, -0.2);
        Shot shot = play(masse, Ball.at(0, 0.635, 0.5), Ball.at(1, 0.635, 0.9), Ball.at(2, 0.635, 1.5));
        assertThat(shot.firstContact()).hasValue(2);
        assertThat(shot.events()).noneMatch(event -> event.kind() == Kind.CUSHION && event.time() < 1);
        assertThat(top(shot, 0)).isLessThan(0.01);
    }

    @Test
    void hopsDoNotChangeTheVelocityAtWhichABallStartsToRoll() {
        Ball flat = Ball.at(0, 0.3, 0.3).withVelocity(0.2, 0.8).withSpin(10, 30, 0);
        Shot hopping = play(flat.withHeight(0.01));
        Ball start = hopping.ballAt(0, 0);
        Ball later = hopping.ballAt(0, events(hopping, Kind.SLATE).get(1).time());
        assertThat(5 * later.vx() + 2 * RADIUS * later.wy())
                .isCloseTo(5 * start.vx() + 2 * RADIUS * start.wy(), within(1e-9));
        assertThat(later.vx()).isGreaterThan(start.vx());
    }

    @ParameterizedTest
    @CsvSource({"0.005, 0.027", "0.01, 0.105"})
    void aHoppingCueBallRisesFromTheBallThatItHits(double gap, double rise) {
        double apart = Math.sqrt(4 * RADIUS * RADIUS - gap * gap);
        Shot shot = play(Ball.at(0, 0.6, 0.3).withHeight(gap).withVelocity(0, 10), Ball.at(1, 0.6, 0.3 + apart));
        double upwards = shot.ballAt(0, 1e-6).vz();
        assertThat(upwards * upwards / (2 * 9.81)).isCloseTo(rise, withinPercentage(35));
    }

    @Test
    void aBallThatMeetsTheNoseFromAboveIsThrownUp() {
        Shot shot = play(Ball.at(0, 1.24, 0.6).withHeight(0.5 * RADIUS).withVelocity(3, 0));
        Ball after = shot.ballAt(0, shot.events().get(0).time());
        assertThat(after.vx()).isCloseTo(-2.32, within(0.25));
        assertThat(after.vz()).isCloseTo(1.01, within(0.15));
    }

    @Test
    void aBallThatClearsTheRailLeavesTheTableAndEndsOnTheFloor() {
        Shot shot = play(Ball.at(0, 1, 0.6).withVelocity(3, 0, 2));
        assertThat(shot.events()).extracting(ShotEvent::kind).containsExactly(Kind.OFF_TABLE);
        assertThat(shot.ball(0).isOffTable()).isTrue();
        assertThat(shot.ball(0).x()).isCloseTo(1.4, within(1e-12));
        assertThat(shot.duration()).isCloseTo(0.4 / 3, within(1e-12));
        Fall fall = shot.fall(0).orElseThrow();
        assertThat(fall.ballAt(0).height())
                .isCloseTo(shot.ballAt(0, shot.duration() - 1e-9).height(), within(1e-6));
        assertThat(fall.bounces()).hasSizeGreaterThan(2);
        assertThat(fall.ballAt(fall.end()).height()).isCloseTo(TABLE.railHeight() - TABLE.height(), within(1e-12));
        assertThat(REAL.outcome(shot.balls()).balls()).isEqualTo(shot.balls());
    }

    @Test
    void aBallThatStaysOnTheWoodIsOffTheTable() {
        Shot shot = play(Ball.at(0, 1.36, 0.6).withHeight(0.1));
        assertThat(shot.ball(0).isOffTable()).isTrue();
        assertThat(shot.events()).hasSizeLessThan(12);
        assertThat(shot.fall(0).orElseThrow().ballAt(99).height()).isCloseTo(TABLE.railHeight(), within(1e-9));
    }

    @Test
    void aBallOnTheSlopeOfACushionRollsBackIntoPlay() {
        Shot shot = play(Ball.at(0, 1.29, 0.6).withHeight(0.05));
        assertThat(shot.ball(0).isInPlay()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Pocket.class)
    void aBallThatComesDownOverAHoleDrops(Pocket pocket) {
        Point hole = TABLE.pocket(pocket).holeCentre();
        assertThat(play(Ball.at(0, hole.x(), hole.y()).withHeight(0.2)).ball(0).pocket())
                .isEqualTo(pocket);
    }

    @ParameterizedTest
    @CsvSource({"0.01, false", "0.08, true"})
    void aLowBallHitsTheBackOfAPocketAndAHighOnePassesOver(double gap, boolean over) {
        Ball end =
                play(Ball.at(0, 0.05, 1.27).withHeight(gap).withVelocity(-6, 0)).ball(0);
        assertThat(end.isOffTable()).isEqualTo(over);
        assertThat(end.isPocketed()).isEqualTo(!over);
    }

    @Test
    void aBallDroppedExactlyOnAnotherFallsOffIt() {
        Shot shot = play(Ball.at(0, 0.6, 1).withHeight(0.2), Ball.at(1, 0.6, 1));
        assertThat(shot.balls()).allMatch(Ball::isInPlay);
        assertThat(shot.events()).hasSizeLessThan(200);
    }

    @Test
    void aBallLaidOnARackPushesItsWayDown() {
        List<Ball> balls = Layouts.rack(TABLE, 0);
        Point nest = new Point(0.635, TABLE.footSpot().y() + 2 * RADIUS / Math.sqrt(3));
        balls.set(0, Ball.at(0, nest.x(), nest.y()).withHeight(0.047));
        Shot shot = play(balls.toArray(Ball[]::new));
        assertThat(shot.ball(0).isInPlay()).isTrue();
    }

    @Test
    void badHeightsAreRefused() {
        Ball ball = Ball.at(0, 0.6, 1);
        for (double height : new double[] {-0.001, 11, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ball.withHeight(height))
                    .withMessageContaining("gap under");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> play(Ball.at(0, 1.3, 0.6).withHeight(0.02)))
                .withMessageContaining("in a cushion");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> play(ball, Ball.at(1, 0.6, 1).withHeight(0.05)))
                .withMessageContaining("overlap");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> play(Strike.of(1, 0), ball.withHeight(0.01)))
                .withMessageContaining("at rest");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Simulator(TABLE, PhysicsModel.spin()).outcome(List.of(ball.withHeight(0.01))))
                .withMessageContaining("real model");
    }

    private static Shot play(Ball... balls) {
        Shot shot = REAL.simulate(List.of(balls));
        Invariants.check(REAL, shot);
        return shot;
    }

    private static Shot play(Strike strike, Ball... balls) {
        Shot shot = REAL.simulate(List.of(balls), strike);
        Invariants.check(REAL, shot, strike);
        return shot;
    }

    private static List<ShotEvent> events(Shot shot, Kind kind) {
        return shot.events().stream().filter(event -> event.kind() == kind).toList();
    }

    private static double top(Shot shot, int id) {
        return shot.statesAlongPath(id, 0, shot.duration()).stream()
                .mapToDouble(Ball::height)
                .max()
                .orElseThrow();
    }
}
