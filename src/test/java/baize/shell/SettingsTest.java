package baize.shell;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.view.table.TableState;
import baize.store.Json;
import baize.store.OtherWindow;
import baize.store.UserFolder;
import baize.testing.Mutator;
import baize.ui.Quality;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.input.KeyInput;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String FLAMES = "pool.igniteAtFullPower";

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void opensVersionOneAndKeepsEveryEntryWhenSavingAgain() throws IOException {
        Path fixture = Path.of("src/test/resources/fixtures/settings-v1.json");
        Files.copy(fixture, folder.resolve("settings.json"));
        Settings settings = open(folder);
        assertThat(settings.get(Settings.VOLUME)).isEqualTo(0.25);
        assertThat(settings.get(Setting.choice("quality", Quality.LOW))).isEqualTo(Quality.HIGH);
        assertThat(settings.turning(new Vector2f(1, 1))).isEqualTo(new Vector2f(2, -2));
        assertThat(zoomKeys(settings)).containsExactly(new Chord(KeyInput.KEY_PGUP, true));

        settings.set(Settings.INVERT_X, true);
        settings.save();
        ObjectNode expected = (ObjectNode) Json.MAPPER.readTree(fixture.toFile());
        expected.put("version", 3)
                .withObjectProperty("settings")
                .put("mouse.invertX", true)
                .putIfAbsent(FLAMES, BooleanNode.TRUE);
        assertThat(Json.MAPPER.readTree(folder.resolve("settings.json").toFile()))
                .isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, , true", "2, , true", "2, false, false", "3, , false", "3, true, true"})
    void flamesAreOffForANewPlayerAndStayAsTheyWereForAnOldOne(int version, String stored, boolean expected)
            throws IOException {
        assertThat(open(folder).get(TableState.IGNITE)).isFalse();
        String entry = stored == null ? "" : "\"" + FLAMES + "\": " + stored;
        Files.writeString(
                folder.resolve("settings.json"), "{\"version\": " + version + ", \"settings\": {" + entry + "}}");
        assertThat(open(folder).get(TableState.IGNITE)).isEqualTo(expected);
    }

    @Test
    void aValueThatMakesNoSenseGivesWayToASafeOne() throws IOException {
        Files.writeString(folder.resolve("settings.json"), """
                {"version": 1, "settings": {"volume": 1e999, "mouse.invertX": "maybe", "mouse.sensitivity": null, "key.camera.in": "Pedal"}}""");
        Settings settings = open(folder);
        assertThat(settings.get(Settings.VOLUME)).isEqualTo(1);
        assertThat(settings.turning(new Vector2f(1, 1))).isEqualTo(new Vector2f(1, 1));
        assertThat(zoomKeys(settings)).containsExactly(OrbitControls.ZOOM_IN.standard());
    }

    @Test
    void aNewerFileIsSetAsideAndNotOverwritten() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{\"version\": 99}");
        Settings settings = open(folder);
        settings.set(Settings.VOLUME, 0.5);
        settings.save();
        assertThat(folder.resolve("settings.json.set-aside")).hasContent("{\"version\": 99}");
        assertThat(warnings).singleElement().asString().contains("newer");
    }

    @Test
    void aFolderThatCannotBeWrittenWarnsOnce() throws IOException {
        Settings settings = open(Files.createFile(folder.resolve("a file")).resolve("home"));
        for (double volume : new double[] {0.1, 0.2}) {
            settings.set(Settings.VOLUME, volume);
            settings.save();
        }
        assertThat(settings.get(Settings.VOLUME)).isEqualTo(0.2);
        assertThat(warnings).singleElement().asString().startsWith("Settings cannot be saved");
    }

    /** Saves after each of many changes, as fast as it can. */
    static final class BusyWindow {
        static void change(Settings settings, String name, long score) {
            settings.set(Setting.best("best", 100), score);
            for (int i = 0; i < 30; i++) {
                settings.set(Setting.flag(name + i, false), true);
                settings.save();
            }
        }

        public static void main(String[] args) throws IOException {
            Settings settings = new Settings(new UserFolder(Path.of(args[0])), System.out::println);
            settings.set(Setting.best("best", 100), 90L);
            settings.save();
            OtherWindow.pause();
            change(settings, "theirs", 90);
            OtherWindow.pause();
        }
    }

    @Test
    void twoWindowsKeepEachOthersChangesAndTheHigherScore() throws IOException {
        Settings mine = open(folder);
        try (OtherWindow other = new OtherWindow(BusyWindow.class, folder)) {
            other.awaitPause();
            other.goOn();
            BusyWindow.change(mine, "mine", 40);
            assertThat(other.awaitPause()).isEmpty();
        }
        JsonNode stored =
                Json.MAPPER.readTree(folder.resolve("settings.json").toFile()).path("settings");
        assertThat(stored).hasSize(61);
        assertThat(stored.path("best").intValue()).isEqualTo(90);
    }

    @Test
    void aChangeThatCouldNotBeSavedIsSavedLater() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("home"));
        Settings settings = open(obstacle);
        settings.set(Settings.VOLUME, 0.1);
        settings.save();
        Files.delete(obstacle);
        settings.save();
        assertThat(open(obstacle).get(Settings.VOLUME)).isEqualTo(0.1);
    }

    @Test
    void aNullIsNamedAndCostsNoOtherSetting() throws IOException {
        Files.writeString(folder.resolve("settings.json"), """
                {"version": 2, "settings": {"volume": null, "mouse.invertX": true}}""");
        Settings settings = open(folder);
        assertThat(settings.get(Settings.VOLUME)).isEqualTo(0.8);
        assertThat(settings.get(Settings.INVERT_X)).isTrue();
        assertThat(warnings).singleElement().asString().contains("volume is null");
    }

    @Test
    void everyKeyComesBackFromItsName() {
        IntStream.range(1, 255)
                .filter(code -> Chord.isNamed(code) && Chord.unsided(code) == code)
                .mapToObj(code -> new Chord(code, code % 2 == 0))
                .forEach(chord -> assertThat(Chord.parse(chord.stored().toUpperCase(Locale.ROOT)))
                        .contains(chord));
    }

    private Settings open(Path home) {
        return new Settings(new UserFolder(home), warnings::add);
    }

    private static List<Chord> zoomKeys(Settings settings) {
        return new Keymap(settings, new Keyboard(Map.of(), false), OrbitControls.KEYS).keys(OrbitControls.ZOOM_IN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings-v1.json", "settings-v3.json"})
    void aMutatedFileGivesUsableSettingsOrOneClearWarning(String fixture) throws IOException {
        for (String text : Mutator.copiesOfFixture(fixture, 150)) {
            Files.writeString(folder.resolve("settings.json"), text);
            warnings.clear();

            assertThat(open(folder).get(Settings.SENSITIVITY)).isBetween(0.2, 3.0);
            assertThat(warnings)
                    .filteredOn(warning -> !warning.contains(" is null"))
                    .hasSize(Files.deleteIfExists(folder.resolve("settings.json.set-aside")) ? 1 : 0)
                    .allSatisfy(warning -> Mutator.assertNamesTheLine(warning, "settings.json"));
        }
    }
}
