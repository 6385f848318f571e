package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;

import baize.store.Json;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DifficultyTest {
    @Test
    void theLevelsComeInTheOrderThatWasMeasured() throws IOException {
        List<Difficulty> measured = List.of(Json.MAPPER.readValue(Difficulty.RECORD.toFile(), Difficulty[].class));
        assertThat(measured).isSortedAccordingTo(Difficulty.EASIEST_FIRST);
        assertThat(IntStream.rangeClosed(1, Level.COUNT).mapToObj(Level::idOf))
                .containsExactlyElementsOf(
                        measured.stream().map(Difficulty::level).toList());
    }

    @Test
    void aSmallSampleRepeatsAndFindsTheLastLevelHarderThanTheFirst() {
        Difficulty first = Difficulty.measure(Level.builtIn(1), 2);
        assertThat(Difficulty.measure(Level.builtIn(1), 2)).isEqualTo(first);
        assertThat(Difficulty.measure(Level.builtIn(Level.COUNT), 2).won()).isLessThan(first.won() - 0.3);
    }
}
