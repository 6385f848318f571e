package baize.pool.table;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Rgb;
import baize.mesh.Vec3;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class BallsTest {
    private static final BallSetLook POOL = BallCatalogue.set("pool");

    @Test
    void aNumberReadsTheSameWayOnBothSides() {
        BufferedImage seven = BallSkin.paint(POOL.ball(7), NumberSheet.read().pixels());
        int width = seven.getWidth();
        int middle = seven.getHeight() / 2;
        for (int centre : new int[] {width / 4, 3 * width / 4}) {
            // The stroke of a 7 leans to the right on its way up.
            assertThat(inkCentre(seven, centre, middle - 5)).isGreaterThan(inkCentre(seven, centre, middle + 15) + 5);
        }
    }

    @Test
    void onlyStripesHaveIvoryEnds() {
        BufferedImage numbers = NumberSheet.read().pixels();
        assertThat(BallSkin.paint(POOL.ball(3), numbers).getRGB(0, 0) & 0xffffff)
                .isEqualTo(POOL.ball(3).colour(false).packed());
        BufferedImage eleven = BallSkin.paint(POOL.ball(11), numbers);
        assertThat(eleven.getRGB(0, 0) & 0xffffff).isEqualTo(BallLook.IVORY.packed());
        assertThat(eleven.getRGB(0, eleven.getHeight() / 2) & 0xffffff)
                .isEqualTo(POOL.ball(3).colour(false).packed());
    }

    @Test
    void theColourBlindSetIsFartherApartWithoutRedOrGreenCones() {
        // Vienot, Brettel and Mollon (1999): the share of red in what a protanope and a deuteranope see as yellow.
        for (double red : new double[] {0.11238, 0.29275}) {
            assertThat(closestPair(true, red)).isGreaterThan(0.14).isGreaterThan(1.3 * closestPair(false, red));
        }
    }

    private static double closestPair(boolean colourBlind, double red) {
        double closest = Double.POSITIVE_INFINITY;
        for (int a = 0; a <= 8; a++) {
            for (int b = 0; b < a; b++) {
                Vec3 difference = seen(POOL.ball(a).colour(colourBlind), red)
                        .minus(seen(POOL.ball(b).colour(colourBlind), red));
                closest = Math.min(closest, difference.length());
            }
        }
        return closest;
    }

    private static Vec3 seen(Rgb colour, double red) {
        double yellow = Math.pow(red * Math.pow(colour.r(), 2.2) + (1 - red) * Math.pow(colour.g(), 2.2), 1 / 2.2);
        return new Vec3(yellow, yellow, colour.b());
    }

    private static double inkCentre(BufferedImage image, int centre, int row) {
        double sum = 0;
        int count = 0;
        for (int x = centre - 25; x <= centre + 25; x++) {
            if ((image.getRGB(x, row) >> 16 & 255) < 60) {
                sum += x;
                count++;
            }
        }
        return sum / count;
    }
}
