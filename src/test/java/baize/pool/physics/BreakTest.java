package baize.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What players know about breaks has to follow from the law of force alone. */
class BreakTest {
    private static final double TIGHT = 2e-5;
    private static final double LOOSE = 2e-4;

    @Test
    void aTightEightBallRackScatters() {
        Breaks breaks = Breaks.eightBall(TIGHT);
        assertThat(breaks.illegal()).isLessThan(0.01);
        assertThat(breaks.leftAtRack()).isLessThanOrEqualTo(1.5);
    }

    @Test
    void theWingBallDropsWithTheOneOnTheSpot() {
        Breaks breaks = Breaks.nineBall(0, TIGHT);
        assertThat(breaks.illegal()).isLessThan(0.01);
        assertThat(breaks.wingBallDown()).isGreaterThanOrEqualTo(0.7);
    }

    @Test
    void theNineOnTheSpotStopsTheWingBall() {
        Breaks breaks = Breaks.nineBall(2, TIGHT);
        assertThat(breaks.illegal()).isLessThan(0.01);
        assertThat(breaks.wingBallDown()).isLessThan(0.3);
    }

    @Test
    void soDoesALooseRack() {
        assertThat(Breaks.nineBall(0, LOOSE).wingBallDown()).isLessThan(0.5);
    }
}
