package baize.pool.view.stroke;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.InHand;
import baize.pool.rules.Table;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandAreaTest {
    @ParameterizedTest
    @CsvSource({"SNOOKER, D", "SNOOKER, ANYWHERE", "BLACKBALL, BAULK", "TOURNAMENT, KITCHEN"})
    void whereverThePointerGoesTheBallStaysInItsArea(Table kind, InHand area) {
        TableSpec table = kind.spec();
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Point wanted = new Point(random.nextDouble(-1, 3), random.nextDouble(-1, 5));

            Point place = HandArea.nearest(table, area, Ball.CUE, wanted);

            assertThat(area.covers(table, place) && table.canRest(Ball.CUE, place))
                    .as("%s", wanted)
                    .isTrue();
        }
    }
}
