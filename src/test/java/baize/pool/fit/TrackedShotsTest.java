package baize.pool.fit;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import baize.testing.Mutator;
import baize.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The carom table against real shots that its calibration never saw: every fourth of the file. */
class TrackedShotsTest {
    private static final Simulator CAROM = new Simulator(TableSpec.carom(), PhysicsModel.real());

    @Test
    void aFewHeldOutShotsAreWithinFiveCentimetres() {
        assertThat(medianErrorOfHeldOut(5)).isLessThan(0.05);
    }

    @Test
    @Tag("long")
    void allHeldOutShotsHaveAMedianErrorUnderThreeCentimetres() {
        assertThat(medianErrorOfHeldOut(35)).isLessThan(0.03);
    }

    private static double medianErrorOfHeldOut(int count) {
        List<TrackedShot> shots = TrackFile.read(Needs.referenceData("pool/measured/three-cushion.json"))
                .shots();
        return IntStream.range(0, count)
                .mapToDouble(i -> StrikeSearch.fit(CAROM, shots.get(4 * i + 3)).rms())
                .sorted()
                .toArray()[count / 2];
    }

    @Test
    void aMutatedFileGivesAClearErrorOrShotsThatCanBeCompared(@TempDir Path folder) throws IOException {
        for (String text : Mutator.copiesOfFixture("tracks-v1.json", 300)) {
            Mutator.opened(folder.resolve("tracks.json"), text, TrackFile::read).ifPresent(file -> {
                Misfit misfit = new Misfit(
                        new Simulator(file.table().spec(), PhysicsModel.real()),
                        file.shots().get(0));
                assertThat(new Descent(misfit, new Guess(0, 1.5, 0, 0, 0, 0), 1)
                                .result()
                                .rms())
                        .as(text)
                        .isFinite();
            });
        }
    }
}
