package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CueClearanceTest {
    private static final TableSpec TABLE = TableSpec.tournament();
    private static final double R = TABLE.ballRadius();
    private static final Ball CUE_BALL = Ball.at(0, 0.6, 1.2);

    @Test
    void inTheOpenTheCueIsAlmostLevel() {
        assertThat(degrees(0, 0, CUE_BALL)).isBetween(0.5, 1.5);
    }

    @Test
    void offARailTheCueRisesAndALowTipRaisesItMore() {
        Ball frozen = Ball.at(0, 0.6, R);
        assertThat(degrees(0, 0.5, frozen)).isBetween(3.0, 10.0);
        assertThat(degrees(0, -0.5, frozen)).isGreaterThan(55);
    }

    @Test
    void onlyABallInTheCuesWayRaisesIt() {
        double open = degrees(0, 0, CUE_BALL);
        Ball behind = Ball.at(1, 0.6, 1.2 - 2 * R);
        assertThat(degrees(0, 0, CUE_BALL, behind)).isBetween(37.0, 40.0);
        assertThat(degrees(0, 0, CUE_BALL, behind.pocketedIn(Pocket.HEAD_LEFT))).isEqualTo(open);
        assertThat(degrees(0, 0, CUE_BALL, Ball.at(1, 0.6, 1.3))).isEqualTo(open);
        Ball behindToTheLeft = Ball.at(1, 0.56, 1.1);
        assertThat(degrees(-0.4, 0, CUE_BALL, behindToTheLeft)).isEqualTo(open);
        assertThat(degrees(0.4, 0, CUE_BALL, behindToTheLeft)).isGreaterThan(10);
    }

    @Property(tries = 300, seed = "1")
    void noPartOfTheRaisedCueIsInsideABallOrARail(@ForAll long seed) {
        RandomShot shot = RandomShot.of(PhysicsModel.spin(), seed);
        TableSpec table = shot.simulator().table();
        double radius = table.ballRadius();
        Strike cue = CueClearance.raised(table, shot.balls(), shot.strike().withElevation(0));
        Ball cueBall = shot.balls().get(0);
        double cos = Math.cos(cue.elevation());
        double sin = Math.sin(cue.elevation());
        for (double back = radius; back < table.cueLength(); back += 0.005) {
            double ahead = cue.height() * radius * sin - back * cos;
            double left = cue.side() * radius;
            double x = cueBall.x() + ahead * Math.cos(cue.heading()) - left * Math.sin(cue.heading());
            double y = cueBall.y() + ahead * Math.sin(cue.heading()) + left * Math.cos(cue.heading());
            double up = cue.height() * radius * cos + back * sin;
            for (Ball ball : shot.balls().subList(1, shot.balls().size())) {
                assertThat(Math.hypot(ball.position().distanceTo(new Point(x, y)), up))
                        .isGreaterThan(radius + table.cueTipRadius() - 1e-9);
            }
            if (table.withoutPockets().canRest(cueBall.x(), cueBall.y())
                    && (x < 0 || y < 0 || x > table.width() || y > table.length())) {
                assertThat(radius + up).isGreaterThan(table.railHeight() + table.cueTipRadius());
            }
        }
    }

    private static double degrees(double side, double height, Ball... balls) {
        return Math.toDegrees(CueClearance.leastElevation(TABLE, List.of(balls), Math.PI / 2, side, height));
    }
}
