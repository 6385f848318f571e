package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TableSpecTest {
    @ParameterizedTest
    @EnumSource(Pocket.class)
    void thePocketsHaveTheirStatedSizes(Pocket pocket) {
        assertSizes(TableSpec.classic().pocket(pocket), 0.085, pocket.isSide() ? 0.005 : 0.025, 0.085);
        PocketSpec tournament = TableSpec.tournament().pocket(pocket);
        if (pocket.isSide()) {
            assertSizes(tournament, 0.127, 0.005, 0.1017);
        } else {
            assertSizes(tournament, 0.1143, 0.04, 0.0942);
        }
        assertThat(TableSpec.tournament(0.13).pocket(pocket).mouth().length())
                .isCloseTo(pocket.isSide() ? 0.1427 : 0.13, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({
        "head-left, 0, 0", "head-right, 1.27, 0", "side-left, 0, 1.27",
        "side-right, 1.27, 1.27", "foot-left, 0, 2.54", "foot-right, 1.27, 2.54"
    })
    void eachPocketIsWhereItsNameSays(String label, double x, double y) {
        Point hole = TableSpec.tournament().pocket(Pocket.ofLabel(label)).holeCentre();
        assertThat(hole.distanceTo(new Point(x, y))).isLessThan(0.06);
    }

    @ParameterizedTest
    @CsvSource({
        "0.028575, 0.6, true", "0.02857, 0.6, false", "-0.004, 1.27, true", "-0.006, 1.27, false",
        "0.015, 0.015, true", "0.01, 0.01, false", "0.001, 1.32, false", "-0.04, 0.6, false",
        "-0.5, 1.27, false", "1.8, 1.27, false", "0.6, 3, false", "NaN, 1, false"
    })
    void aBallRestsOnTheClothAndOnTheShelves(double x, double y, boolean rests) {
        assertThat(TableSpec.tournament().canRest(x, y)).isEqualTo(rests);
    }

    @Test
    void withoutPocketsThereAreFourCushionsAndNoShelves() {
        TableSpec table = TableSpec.tournament().withoutPockets();
        assertThat(table.cushions()).hasSize(4);
        assertThat(table.canRest(0.015, 1.27)).isFalse();
    }

    @Test
    void theSmallerTablesKeepThePocketsAndMoveTheSpots() {
        TableSpec seven = TableSpec.sevenFoot();
        assertThat(seven.footSpot().distanceTo(new Point(0.4955, 1.48575))).isLessThan(1e-12);
        assertSizes(seven.pocket(Pocket.FOOT_RIGHT), 0.1143, 0.04, 0.0942);
        assertThat(seven.canRest(0.98, 0.5)).isFalse();
        TableSpec eight = TableSpec.eightFoot(0.13);
        assertThat(eight.pocket(Pocket.SIDE_RIGHT).mouth().middle().distanceTo(new Point(1.168, 1.1685)))
                .isLessThan(1e-12);
        assertThat(eight.outerLength()).isCloseTo(2.607, within(1e-12));
    }

    @Test
    void tablesAreEqualOnlyIfEveryMeasurementIs() {
        TableSpec table = TableSpec.tournament();
        assertThat(table.toBuilder().build()).isEqualTo(table).hasSameHashCodeAs(table);
        assertThat(List.of(
                        table.toBuilder().balls(new BallSpec(0.027, table.ballMass())),
                        table.toBuilder().balls(new BallSpec(table.ballRadius(), 0.16)),
                        table.toBuilder().size(1.26, 2.54),
                        table.toBuilder().outerSize(1.6, 2.81),
                        table.toBuilder().height(0.8),
                        table.toBuilder().rails(0.035, table.railHeight(), table.cushionWidth()),
                        table.toBuilder().cueBall(new BallSpec(0.027, 0.15)),
                        table.toBuilder().cloth(TableSpec.carom().cloth()),
                        table.toBuilder().cushion(TableSpec.carom().cushion()),
                        table.toBuilder().ballSurface(TableSpec.carom().ballSurface()),
                        table.toBuilder().noPockets()))
                .noneMatch(changed -> changed.build().equals(table));
    }

    @Test
    void measurementsThatDoNotFitTogetherAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TableSpec.builder("bare").build())
                .withMessageContaining("size and balls");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> TableSpec.classic().toBuilder().size(1.5, 2.54).build())
                .withMessageContaining("side rail");
        Jaws narrow = Jaws.straight(0.05, 0.01, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        TableSpec.classic().toBuilder().pockets(narrow, narrow).build())
                .withMessageContaining("too narrow");
    }

    @ParameterizedTest
    @EnumSource(Pocket.class)
    void curvedJawsTakeAStraightBallAndTurnOneThatClipsThem(Pocket pocket) {
        TableSpec snooker = TableSpec.snooker();
        Segment mouth = snooker.pocket(pocket).mouth();
        assertThat(rollInto(snooker, mouth, 0).events())
                .extracting(ShotEvent::pocket)
                .containsExactly(pocket);
        Shot clipped = rollInto(snooker, mouth, pocket.isSide() ? 0.05 : 0.03);
        Point contact = clipped.events().get(0).position();
        assertThat(snooker.pocket(pocket).knuckles().get(1).distanceTo(contact.x(), contact.y()))
                .isCloseTo(0, within(1e-9));
        assertThat(snooker.cushions()).allMatch(face -> face.distanceTo(contact.x(), contact.y()) > 0.001);
    }

    @Test
    void onlyTheRealModelTakesACueBallOfItsOwnSize() {
        TableSpec pub = RandomShot.smallCueBall();
        assertThat(pub.withoutPockets().ball(0)).isEqualTo(new BallSpec(0.0238, 0.094));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Simulator(pub, PhysicsModel.spin()))
                .withMessageContaining("cue ball");
        Shot shot = new Simulator(pub, PhysicsModel.real())
                .simulate(List.of(Ball.at(0, 0.2, 0.4).withVelocity(-1, 0)));
        assertThat(shot.ballAt(0, shot.events().get(0).time()).x()).isCloseTo(0.0238, within(1e-12));
    }

    private static Shot rollInto(TableSpec table, Segment mouth, double aside) {
        Point from = mouth.beside(mouth.length() / 2 + aside, -0.3);
        Point to = mouth.beside(mouth.length() / 2 + aside, 0.7);
        Ball ball = Ball.at(0, from.x(), from.y()).withVelocity(to.x() - from.x(), to.y() - from.y());
        return new Simulator(table, PhysicsModel.real()).simulate(List.of(ball));
    }

    private static void assertSizes(PocketSpec pocket, double mouth, double shelf, double throat) {
        assertThat(pocket.mouth().length()).isCloseTo(mouth, within(1e-12));
        assertThat(pocket.mouth().middle().distanceTo(pocket.gate().middle())).isCloseTo(shelf, within(1e-12));
        assertThat(pocket.facings()
                        .get(0)
                        .to()
                        .distanceTo(pocket.facings().get(1).from()))
                .isCloseTo(throat, within(1e-4));
    }
}
