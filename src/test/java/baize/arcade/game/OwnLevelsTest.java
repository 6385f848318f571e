package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.arcade.physics.Vec;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.Scene;
import baize.store.BadInputException;
import baize.store.UserFolder;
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
import org.junit.jupiter.params.provider.ValueSource;

/** The one-file format, and the folder that holds such files. */
class OwnLevelsTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/level-v1.level");
    private static final Path TEACUP = Path.of("docs/examples/teacup.json");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path home;

    private OwnLevels open() {
        return new OwnLevels(new UserFolder(home), warnings::add);
    }

    private static List<Vec> placesAfterAShot(Level level) {
        return Shot.play(level, List.of(new Shot(20, 0.9, 0)), happening -> {}).actors().stream()
                .map(actor -> actor.body().position())
                .toList();
    }

    @Test
    void opensTheFirstVersion() {
        Level level = Level.read(FIXTURE);
        assertThat(level.name()).isEqualTo("Parcel Post");
        assertThat(level.scene().hasGround()).isFalse();
        assertThat(level.birds()).containsExactly(BirdKind.ROBIN, BirdKind.OWL);
        assertThat(level.scene().picture("parcel.png").sprite().pixelCount()).isEqualTo(24 * 16);
        assertThat(level.id()).as("progress is kept under it").isEqualTo("266baa7a-a7e5-3d3b-9cbf-9c8069f77cf6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/examples/teacup.json", "src/test/resources/fixtures/arcade-level-v1.json"})
    void aReleasedLevelPlaysAlikeOnceItIsOneFile(String released) throws IOException {
        Level loose = Level.read(Path.of(released));
        Path file = open().keep(loose).file();
        Level packed = Level.read(file);
        assertThat(packed.scene().file()).isEqualTo(loose.scene().file());
        assertThat(packed.id()).isEqualTo(loose.id());
        assertThat(placesAfterAShot(packed)).isEqualTo(placesAfterAShot(loose));
        assertThat(open().keep(loose).file())
                .as("opened twice, it is kept once")
                .isEqualTo(file);
    }

    @Test
    void twoWindowsThatEditOneLevelBothKeepTheirWork() throws IOException {
        OwnLevels one = open();
        OwnLevels.Kept kept = one.keep(Level.read(TEACUP));
        LevelFile start = kept.level().packed();
        assertThat(open().save(kept.file(), start, start.with(start.scene().withWords("Theirs", ""))))
                .isEqualTo(kept.file());
        assertThat(one.save(kept.file(), start, start.with(start.scene().withWords("Ours", ""))))
                .isNotEqualTo(kept.file());
        assertThat(one.all()).extracting(each -> each.level().name()).containsExactlyInAnyOrder("Theirs", "Ours");
        assertThat(one.all())
                .as("a new name keeps the stars")
                .allMatch(each -> each.level().id().equals(kept.level().id()));
        one.remove(kept);
        assertThat(one.all()).extracting(each -> each.level().name()).containsExactly("Ours");
    }

    @Test
    void aDamagedFileIsReportedOnceAndNeverOverwritten() throws IOException {
        Path damaged =
                Files.writeString(Files.createDirectory(home.resolve("levels")).resolve("1.level"), "{\"vers");
        OwnLevels levels = open();
        levels.keep(Level.read(TEACUP));
        assertThat(levels.all()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("1.level");
        assertThat(damaged).hasContent("{\"vers");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1          | "version": 2             | a newer Baize
            "solidFrom": 128      | "solidFrom": 0           | from 1 to 255
            "png": "              | "png": "!                | parcel.png: "png" is not Base64
            "png": "              | "png": "AAAA             | parcel.png: not a PNG
            "image": "parcel.png" | "image": "beside.png"    | the file has no picture "beside.png"
            "ground": false       | "ground": null           | ground
            "target": true        | "target": false          | needs a body with "target"
            """)
    void saysWhatIsWrong(String sound, String unsound, String cause) throws IOException {
        Files.copy(Path.of("docs/examples/teacup.png"), home.resolve("beside.png"));
        Path file = Files.writeString(
                home.resolve("bad.level"), Files.readString(FIXTURE).replace(sound, unsound));
        assertThatThrownBy(() -> Level.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("bad.level", cause);
    }

    @Test
    void theCompanionThatAMacLeavesBesideALevelIsPassedOver() throws IOException {
        Path file = open().keep(Level.read(TEACUP)).file();
        Files.writeString(file.resolveSibling("._" + file.getFileName()), "attributes");
        assertThat(open().all()).extracting(OwnLevels.Kept::file).containsExactly(file);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = Files.writeString(home.resolve("huge.level"), Files.readString(FIXTURE) + " ".repeat(16 << 20));
        assertThatThrownBy(() -> Level.read(file)).hasMessageContaining("over the limit");
    }

    @Test
    void aMutatedFileOpensAndPlaysOrIsRefusedByName() throws IOException {
        Path file = home.resolve("mutant.level");
        int opened = 0;
        for (String text : Mutator.copies(Files.readString(FIXTURE), 600)) {
            Files.writeString(file, text);
            try {
                Level level = Level.read(file);
                Advice.on(level);
                assertThat(Level.of(Scene.of(level.packed(), "again")).id()).isEqualTo(level.id());
                opened++;
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageStartingWith(file.toString());
            }
        }
        assertThat(opened).isBetween(10, 400);
    }
}
