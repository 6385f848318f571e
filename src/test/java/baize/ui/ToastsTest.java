package baize.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ToastsTest {
    private final Toasts toasts = new Toasts();

    @Test
    void everyWarningIsShownLongEnoughToReadHoweverManyComeAtOnce() {
        for (int i = 0; i < 8; i++) {
            toasts.add("warning " + i, true);
            toasts.add("notice " + i, false);
        }
        Map<String, Integer> tenthsShown = new LinkedHashMap<>();
        for (int tenth = 0; tenth < 200; tenth++) {
            assertThat(toasts.shown()).hasSizeLessThanOrEqualTo(3);
            toasts.shown().forEach(message -> tenthsShown.merge(message.text(), 1, Integer::sum));
            toasts.update(0.1f);
        }
        assertThat(tenthsShown.keySet())
                .containsExactlyElementsOf(
                        Stream.concat(IntStream.range(0, 8).mapToObj(i -> "warning " + i), Stream.of("notice 7"))
                                .toList());
        assertThat(tenthsShown.values()).allMatch(tenths -> tenths >= 30);
        assertThat(toasts.shown()).isEmpty();
    }

    @Test
    void aNoticeGivesWayToANewerOneAndIsNotRepeated() {
        List.of("a", "b", "c", "d", "d").forEach(text -> toasts.add(text, false));
        assertThat(toasts.shown()).extracting(Toasts.Message::text).containsExactly("b", "c", "d");
    }

    @Test
    void aStatusReplacesTheLastStatusAndNothingElse() {
        toasts.replaceStatus("Follow");
        toasts.add("Saved", false);
        toasts.replaceStatus("Director");
        assertThat(toasts.shown()).extracting(Toasts.Message::text).containsExactly("Saved", "Director");
    }
}
