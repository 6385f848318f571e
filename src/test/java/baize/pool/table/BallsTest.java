package baize.pool.table;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.Rgb;
import baize.hall.TablePart;
import baize.mesh.Vec3;
import baize.pool.physics.Cue;
import baize.pool.physics.TableSpec;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    /** Normal sight, then a protanope's and a deuteranope's with the colour-blind balls. */
    @ParameterizedTest
    @CsvSource({
        "snooker, -1",
        "snooker, 0.11238",
        "snooker, 0.29275",
        "blackball, -1",
        "blackball, 0.11238",
        "blackball, 0.29275",
        "carom, -1",
        "carom, 0.11238",
        "carom, 0.29275"
    })
    void plainBallsDifferFromEachOtherAndFromTheirClothByColourOrBySign(String id, double red) {
        boolean colourBlind = red > 0;
        Rgb cloth = TableKind.valueOf(id.toUpperCase(Locale.ROOT))
                .finishOf(TablePart.CLOTH, Hall.standard().table())
                .diffuse();
        List<BallLook> balls = BallCatalogue.set(id).balls();
        for (BallLook ball : balls) {
            if (ball.sign(colourBlind) == BallLook.Sign.NONE) {
                assertThat(apart(ball.colour(colourBlind), cloth, red))
                        .as(ball.name())
                        .isGreaterThan(0.24);
            }
            for (BallLook other : balls) {
                if (!other.name().equals(ball.name()) && other.sign(colourBlind) == ball.sign(colourBlind)) {
                    assertThat(apart(ball.colour(colourBlind), other.colour(colourBlind), red))
                            .as("%s and %s", ball.name(), other.name())
                            .isGreaterThan(0.24);
                }
            }
        }
    }

    @Test
    void theSixStandsOutFromGreenClothAndFromTheEight() {
        for (BallStyle style : BallStyle.values()) {
            Rgb six = POOL.in(style).ball(6).colour();
            assertThat(apart(six, TablePart.CLOTH.original().diffuse(), -1)).isGreaterThan(0.25);
            assertThat(apart(six, POOL.in(style).ball(8).colour(), -1)).isGreaterThan(0.4);
        }
    }

    @Test
    void eachGameHasItsOwnCueInEachStyleAndNoneIsLargerThanTheSimulators() {
        TableSpec table = TableSpec.tournament();
        List<CueLook> playing = new ArrayList<>();
        for (CueStyle style : CueStyle.values()) {
            for (BallSetLook set : BallCatalogue.sets(BallStyle.MATCH)) {
                playing.add(CueCatalogue.playing(set, style));
                for (Cue cue : Cue.values()) {
                    CueLook look = CueCatalogue.of(cue, set, style);
                    assertThat(look.length()).isLessThanOrEqualTo(table.cueLength());
                    assertThat(look.tipRadius()).isLessThanOrEqualTo(table.cueTipRadius());
                    assertThat(look.buttRadius()).isLessThanOrEqualTo(table.cueButtRadius());
                }
            }
        }
        assertThat(playing).hasSize(12).doesNotHaveDuplicates();
    }

    /** A negative {@code red} stands for normal sight. */
    private static double apart(Rgb one, Rgb other, double red) {
        return red < 0
                ? new Vec3(one.r() - other.r(), one.g() - other.g(), one.b() - other.b()).length()
                : seen(one, red).minus(seen(other, red)).length();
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
