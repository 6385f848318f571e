package baize.pool.view.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwingTest {
    private static final double BACKSWING = 200;
    private static final double PUSH_BEGINS = 1;

    /** The same hand, whether it is seen once in each frame of a slow window or at every report of a fast mouse. */
    @ParameterizedTest
    @ValueSource(ints = {10, 24, 30, 60, 144, 500, 1000})
    void anEvenPushGivesTheSameStrokeHoweverOftenItIsSeen(int looksASecond) {
        List<Swing.Contact> contacts = follow(looksASecond, pushed -> 700 * pushed, 0.1);

        assertThat(contacts).hasSize(1);
        assertThat(contacts.get(0).speed()).isCloseTo(700, within(1e-6));
        assertThat(contacts.get(0).drift()).isCloseTo(Math.atan(0.1), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 125, 500, 1000})
    void aPushThatGathersSpeedIsMeasuredAtTheBall(int looksASecond) {
        double acceleration = 3000;
        double atTheBall = Math.sqrt(2 * acceleration * BACKSWING);

        Swing.Contact contact = follow(looksASecond, pushed -> acceleration * pushed * pushed / 2, -0.05)
                .get(0);

        assertThat(contact.speed()).isBetween(0.9 * atTheBall, atTheBall);
        assertThat(contact.drift()).isNegative();
    }

    @Test
    void featheringAndCreepingUpToTheBallStrikeNothing() {
        assertThat(follow(125, pushed -> 0.45 * BACKSWING * (1 - Math.cos(9 * pushed)), 0))
                .isEmpty();
        assertThat(follow(125, pushed -> 20 * pushed, 0)).isEmpty();
    }

    @Test
    void aHandThatFirstGoesForwardOnlyMakesRoom() {
        Swing swing = new Swing();
        swing.reach(0, 0, 0);

        assertThat(swing.reach(0.1, 150, 0)).isEmpty();
        assertThat(swing.reach(0.2, 50, 0)).isEmpty();
        assertThat(swing.backswing()).isEqualTo(100);
        assertThat(swing.reach(0.3, 160, 0)).isPresent();
    }

    /** Draws back, and then covers {@code push} of the seconds since, {@code slope} to the right for each unit forward. */
    private static List<Swing.Contact> follow(int looksASecond, DoubleUnaryOperator push, double slope) {
        Swing swing = new Swing();
        List<Swing.Contact> contacts = new ArrayList<>();
        for (int look = 0; look < 15 * looksASecond; look++) {
            double seconds = (double) look / looksASecond;
            double pushed = push.applyAsDouble(Math.max(0, seconds - PUSH_BEGINS));
            double drawn = BACKSWING * Math.min(1, seconds / PUSH_BEGINS);
            swing.reach(seconds, pushed - drawn, slope * pushed).ifPresent(contacts::add);
        }
        return contacts;
    }
}
