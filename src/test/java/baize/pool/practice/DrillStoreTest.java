package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.store.BadInputException;
import baize.testing.Mutator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillStoreTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/drill-v1.drill");

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void theFirstVersionOpensAndIsSolved() {
        Drill drill = DrillStore.read(FIXTURE);

        assertThat(drill.instruction()).startsWith("2 shots. The first: Pot the 1 in the marked pocket");
        assertThat(DrillRun.demonstrated(drill).passed()).isTrue();
    }

    @Test
    void aSharedDrillComesBackWholeAndIsKeptOnce() throws IOException {
        Drill drill = changed("Two for the road", "../CON \\\\#f00# %s <b> Масе́ 🎱\\n");
        DrillStore.write(folder.resolve("gift.drill"), drill);
        store().save(DrillStore.read(folder.resolve("gift.drill")));
        store().save(drill);
        store().save(DrillStore.read(FIXTURE));

        assertThat(drill.title()).isEqualTo("../CON \\#f00# %s <b> Масе́ 🎱");
        assertThat(store().list()).containsExactly(drill, DrillStore.read(FIXTURE));
        store().delete(drill);
        assertThat(store().list()).containsExactly(DrillStore.read(FIXTURE));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFileCannotSetTheRecordOfALessonOrOfAHarderDrill() throws IOException {
        Drill claiming = changed("\"version\": 1,", "\"version\": 1, \"id\": \"masse\",");

        assertThat(claiming.id()).isEqualTo(DrillStore.read(FIXTURE).id()).startsWith("shared-");
        assertThat(changed("0.15", "0.5").id()).isNotEqualTo(claiming.id());
    }

    @Test
    void aDamagedFileIsSetAsideAndTheOthersAreListed() throws IOException {
        store().save(DrillStore.read(FIXTURE));
        Files.writeString(folder.resolve("drills/bad.drill"), "{\"version\": 1, \"ti");

        assertThat(store().list()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("bad.drill.set-aside");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[0.4, 2.32] | [4, 2.32] | balls: one is off the table",
                "[0.4, 2.32] | [0.88, 2.14] | balls: two of them overlap",
                "\"0\": | \"3\": | ball 0, the cue ball",
                "\"pot\": [2] | \"pot\": [5] | ball 5 is not on the table",
                "\"pot\": [2] | \"pot\": [0] | the cue ball, cannot be",
                "\"pot\": [2] | \"pott\": [2] | pott",
                "\"pot\": [2] | \"route\": \"bank\" | need a ball to pot",
                "{\"hit\": [2], \"pot\": [2]} | {} | a goal needs one of",
                "foot-right | middle | unknown pocket",
                "0.15 | -1 | radius must be from",
                "\"x\": 0.83 | \"x\": 1e999 | zone is off the table",
                "2.16 | 20 | over full power",
                "-0.35 | -0.9 | miscue limit",
                "Two for the road | ' ' | needs a title",
                "\"physics\": \"real\", | ' ' | physics",
                "tournament | carom | no pocket",
                "{\"hit\": [2], \"pot\": [2]} | {\"hit\": [2]}, {\"hit\": [2]} | one stroke for each goal"
            })
    void aBadFileIsRefusedWithItsNameLineAndCause(String old, String replacement, String cause) {
        assertThatThrownBy(() -> changed(old, replacement))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching("(?s).*changed\\.drill:\\d+.*")
                .hasMessageContaining(cause);
    }

    private Drill changed(String old, String replacement) throws IOException {
        return DrillStore.read(Files.writeString(
                folder.resolve("changed.drill"), Files.readString(FIXTURE).replace(old, replacement)));
    }

    private DrillStore store() {
        return new DrillStore(folder.resolve("drills"), warnings::add);
    }

    @Test
    void aMutatedFileGivesAClearErrorOrADrillThatCanBeTried() throws IOException {
        for (String text : Mutator.copies(Files.readString(FIXTURE), 300)) {
            Mutator.opened(folder.resolve("gift.drill"), text, DrillStore::read).ifPresent(drill -> {
                assertThat(drill.instruction()).isNotBlank();
                assertThat(DrillRun.demonstrated(drill).points()).as(text).isBetween(0, 100);
            });
        }
    }
}
