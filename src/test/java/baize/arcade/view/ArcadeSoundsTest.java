package baize.arcade.view;

import static baize.sound.Waves.length;
import static baize.sound.Waves.sample;
import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.view.ArcadeSounds.Sound;
import baize.sound.Clip;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArcadeSoundsTest {
    @ParameterizedTest
    @EnumSource
    void diesAwayBeforeItsClipEnds(Sound sound) {
        Clip clip = ArcadeSounds.synthesize(sound);

        double tail = IntStream.range(length(clip) * 9 / 10, length(clip))
                .mapToDouble(i -> Math.abs(sample(clip, i)))
                .max()
                .orElseThrow();
        assertThat(tail).isLessThan(0.05);
    }

    @Test
    void glassRingsHigherThanWoodAndWoodThanAKeg() {
        assertThat(roughHertz(Sound.GLASS_BREAK)).isGreaterThan(2 * roughHertz(Sound.WOOD_BREAK));
        assertThat(roughHertz(Sound.WOOD_BREAK)).isGreaterThan(2 * roughHertz(Sound.BOOM));
    }

    /** From the zero crossings of the first third of a second. */
    private static double roughHertz(Sound sound) {
        Clip clip = ArcadeSounds.synthesize(sound);
        return 1.5
                * IntStream.range(1, Clip.RATE / 3)
                        .filter(i -> sample(clip, i - 1) * sample(clip, i) < 0)
                        .count();
    }
}
