package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
