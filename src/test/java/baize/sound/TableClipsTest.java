package baize.sound;

import static baize.sound.Waves.length;
import static baize.sound.Waves.sample;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableClipsTest {
    @Test
    void aBallCracksATipKnocksAndACushionThuds() {
        assertThat(meanFrequency(TableClips.ball())).isBetween(2500.0, 5000.0);
        assertThat(meanFrequency(TableClips.tip())).isBetween(600.0, 1800.0);
        assertThat(meanFrequency(TableClips.cushion())).isBetween(100.0, 500.0);
    }

    @Test
    void anImpactSoundsAtOnceAndEndsInSilence() {
        for (Clip clip : List.of(TableClips.tip(), TableClips.ball(), TableClips.cushion(), TableClips.pocket())) {
            assertThat(peak(clip, 0, Clip.RATE / 200)).isGreaterThan(0.3);
            assertThat(peak(clip, 0, length(clip))).isBetween(0.85, 0.95);
            assertThat(peak(clip, length(clip) - 100, length(clip))).isLessThan(0.002);
        }
    }

    @Test
    void theRollingLoopHasNoSeam() {
        Clip loop = TableClips.rolling();
        double seam = Math.abs(sample(loop, 0) - sample(loop, length(loop) - 1));
        assertThat(seam).isLessThan(3 * Math.sqrt(stepEnergy(loop) / length(loop)));
        assertThat(peak(loop, length(loop) - 2000, length(loop))).isGreaterThan(0.3);
    }

    /** A sine's steps are its frequency times its samples, so their ratio is the spectrum's RMS frequency. */
    private static double meanFrequency(Clip clip) {
        double energy = IntStream.range(0, length(clip))
                .mapToDouble(i -> sample(clip, i) * sample(clip, i))
                .sum();
        return Math.sqrt(stepEnergy(clip) / energy) * Clip.RATE / (2 * Math.PI);
    }

    private static double stepEnergy(Clip clip) {
        return IntStream.range(1, length(clip))
                .mapToDouble(i -> Math.pow(sample(clip, i) - sample(clip, i - 1), 2))
                .sum();
    }

    private static double peak(Clip clip, int from, int to) {
        return IntStream.range(from, to)
                .mapToDouble(i -> Math.abs(sample(clip, i)))
                .max()
                .orElseThrow();
    }
}
