package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PooltoolAgreementTest {
    private static final double EXACT = 1e-9;
    private static final TableSpec TABLE = TableSpec.tournament().withoutPockets();

    private final RigidImpacts impacts = new SpinImpacts(TABLE);

    @Test
    void aLoneBallSlidesRollsAndSpinsDown() {
        Cloth cloth = new Cloth(PhysicsModel.spin(), TABLE, TABLE.ballRadius());
        assertThat(ReferenceData.cases("single-ball")).hasSize(14).allSatisfy(expected -> {
            Motion ball = motion(expected.get("initial"));
            cloth.launch(ball);
            double time = 0;
            for (Motion.Phase phase : List.of(Motion.Phase.SLIDING, Motion.Phase.ROLLING)) {
                if (ball.phase == phase) {
                    time += ball.span;
                    cloth.advance(ball, ball.span);
                    cloth.nextPhase(ball);
                    JsonNode end = expected.get(phase == Motion.Phase.SLIDING ? "roll_start" : "roll_end");
                    if (end != null && !end.isNull()) {
                        assertThat(time).isCloseTo(end.get("t").asDouble(), within(EXACT));
                        assertState(ball, end, EXACT, EXACT);
                    }
                }
            }
            double spinning = cloth.spinSeconds(ball);
            cloth.advance(ball, spinning);
            assertThat(time + spinning).isCloseTo(expected.at("/rest/t").asDouble(), within(EXACT));
            assertState(ball, expected.get("rest"), EXACT, EXACT);
        });
    }

    @Test
    void cushionsFollowHan() {
        assertThat(ReferenceData.cases("cushion-han2005")).hasSize(16).allSatisfy(expected -> {
            Body ball = motion(expected.get("before"));
            impacts.bounce(
                    ball,
                    expected.at("/normal/0").asDouble(),
                    expected.at("/normal/1").asDouble());
            assertState(ball, expected.get("after"), EXACT, EXACT);
        });
    }

    @Test
    void strikesSpinAndSquirt() {
        assertThat(ReferenceData.cases("cue-strike")).hasSize(12).allSatisfy(expected -> {
            Strike strike = Strike.of(
                            expected.get("cue_speed").asDouble(),
                            Math.toRadians(expected.get("phi_deg").asDouble()))
                    .withElevation(Math.toRadians(expected.get("theta_deg").asDouble()))
                    .withTip(expected.get("a").asDouble(), expected.get("b").asDouble());
            Body ball = body(Ball.at(0, 0, 0));
            impacts.strike(ball, strike);
            assertState(ball, expected.get("after"), EXACT, EXACT);
        });
    }

    /** pooltool caps friction 2.6% lower than Coulomb's law does, which the tolerances allow for. */
    @Test
    void ballsThrowEachOther() {
        assertThat(ReferenceData.cases("ball-ball")).hasSize(24).allSatisfy(expected -> {
            Body first = motion(expected.at("/before/0"));
            Body second = motion(expected.at("/before/1"));
            double distance = Math.hypot(second.x - first.x, second.y - first.y);
            impacts.collide(first, second, (second.x - first.x) / distance, (second.y - first.y) / distance, 0);
            assertState(first, expected.at("/after/0"), 3e-3, 0.25);
            assertState(second, expected.at("/after/1"), 3e-3, 0.25);
        });
    }

    @Test
    void wholeShotsHaveTheSameImpactsAndEndInTheSamePlaces() {
        Simulator simulator = new Simulator(TABLE, PhysicsModel.spin());
        assertThat(ReferenceData.cases("whole-shots")).hasSize(8).allSatisfy(expected -> {
            List<Ball> balls = new ArrayList<>();
            expected.get("initial").forEach(state -> balls.add(ReferenceData.ball(balls.size(), state)));
            Outcome outcome = simulator.outcome(balls);
            // The lower cap on friction moves a thrown ball by millimetres over the length of the table.
            double metres = outcome.firstContact().isPresent() ? 6e-3 : 3e-5;
            double seconds = outcome.firstContact().isPresent() ? 2e-2 : 1e-4;
            assertThat(outcome.events()).hasSize(expected.get("impact_times").size());
            for (int i = 0; i < outcome.events().size(); i++) {
                ShotEvent event = outcome.events().get(i);
                assertThat(event.time())
                        .isCloseTo(expected.at("/impact_times/" + i).asDouble(), within(seconds));
                assertThat(event.kind() == ShotEvent.Kind.BALL)
                        .isEqualTo(expected.at("/impact_is_ball_ball/" + i).asInt() == 1);
            }
            for (Ball ball : outcome.balls()) {
                JsonNode rest = expected.get("rest").get(ball.id());
                Point place = new Point(rest.get(0).asDouble(), rest.get(1).asDouble());
                assertThat(ball.position().distanceTo(place)).isLessThan(metres);
            }
            assertThat(outcome.duration()).isCloseTo(expected.get("t_end").asDouble(), within(seconds));
        });
    }

    private static Body motion(JsonNode state) {
        return body(ReferenceData.ball(0, state));
    }

    private static Body body(Ball ball) {
        return new Body(ball, 0, BallKind.of(TABLE.ball(0), TABLE, PhysicsModel.spin()));
    }

    private static void assertState(Motion actual, JsonNode state, double speedError, double spinError) {
        Motion expected = motion(state);
        assertThat(new double[] {actual.x, actual.y})
                .containsExactly(new double[] {expected.x, expected.y}, within(EXACT));
        assertThat(new double[] {actual.vx, actual.vy})
                .containsExactly(new double[] {expected.vx, expected.vy}, within(speedError));
        assertThat(new double[] {actual.wx, actual.wy, actual.wz})
                .containsExactly(new double[] {expected.wx, expected.wy, expected.wz}, within(spinError));
    }
}
