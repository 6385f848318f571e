package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import baize.testing.Mutator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutStoreTest {
    private static final Layout BALLS = Layout.of(List.of(Ball.at(0, 0.3, 0.5), Ball.at(8, 0.9, 1.95)));

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void aVersionOneFileOpens() throws IOException {
        Files.write(folder.resolve("from a friend.JSON"), fixture());
        assertThat(store().list()).containsExactly(new SavedLayout("Long pot, 長い", Table.TOURNAMENT, BALLS));
    }

    @Test
    void anyNameIsKeptWholeInAFileOfItsOwn() throws IOException {
        List<String> names = List.of(
                "../../up",
                "CON",
                "con",
                "..",
                "dots...",
                "25/12/2026",
                "a/b",
                "a\\b",
                "A/B",
                "玉突き",
                "كرة",
                "🎱",
                "\"x\"",
                "é".repeat(100));
        for (String name : names) {
            store().save(new SavedLayout(name, Table.TOURNAMENT, BALLS));
        }
        assertThat(store().list()).extracting(SavedLayout::name).containsExactlyInAnyOrderElementsOf(names);
        assertThat(folder.toFile().list((parent, file) -> !file.equals(".lock")))
                .hasSameSizeAs(names)
                .allMatch(file -> file.matches("layout[-a-z0-9]*.json"));
    }

    @Test
    void savingUnderTheSameNameReplacesAndDeletingRemoves() throws IOException {
        store().save(new SavedLayout("one", Table.TOURNAMENT, BALLS));
        store().save(new SavedLayout("one ", Table.TOURNAMENT, BALLS.without(8)));
        assertThat(store().list()).containsExactly(new SavedLayout("one", Table.TOURNAMENT, BALLS.without(8)));
        store().delete("one");
        assertThat(store().list()).isEmpty();
    }

    @Test
    void aDamagedFileIsSetAsideAndNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("layout-one.json"), "{\"version\": 1, \"na");
        store().save(new SavedLayout("one", Table.TOURNAMENT, BALLS));
        assertThat(folder.resolve("layout-one.json.set-aside")).hasContent("{\"version\": 1, \"na");
        assertThat(warnings).singleElement().asString().contains("layout-one.json");
    }

    @Test
    void aLayoutNeedsANameACueBallAndBallsOnTheTable() {
        assertThatIllegalArgumentException().isThrownBy(() -> new SavedLayout(" ", Table.TOURNAMENT, BALLS));
        assertThatIllegalArgumentException().isThrownBy(() -> new SavedLayout("a", Table.TOURNAMENT, BALLS.without(0)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SavedLayout("a", Table.TOURNAMENT, Layout.of(List.of(Ball.at(0, 5, 5)))));
    }

    @Test
    void ballsFromTheClassicTableMakeRoomForLargerOnes() {
        Layout frozen = Layout.of(List.of(Ball.at(0, 0.02625, 0.5), Ball.at(1, 0.07875, 0.5), Ball.at(2, 1, 1)));
        SavedLayout saved = new SavedLayout("frozen", Table.TOURNAMENT, frozen);
        assertThat(saved.fittedTo(TableSpec.classic())).isEqualTo(frozen);
        Layout fitted = saved.fittedTo(TableSpec.tournament());
        assertThat(new Simulator(TableSpec.tournament(), PhysicsModel.spin())
                        .outcome(fitted.balls())
                        .events())
                .isEmpty();
        assertThat(fitted.at(1).distanceTo(frozen.at(1))).isBetween(0.005, 0.01);
        assertThat(fitted.at(2)).isEqualTo(frozen.at(2));
    }

    private LayoutStore store() {
        return new LayoutStore(folder, warnings::add);
    }

    private static byte[] fixture() throws IOException {
        try (InputStream in = LayoutStoreTest.class.getResourceAsStream("/fixtures/layout-v1.json")) {
            return in.readAllBytes();
        }
    }

    @Test
    void aLayoutIsScaledToATableOfAnotherSizeAndABallOnACushionStaysThere() {
        TableSpec big = TableSpec.tournament();
        TableSpec small = TableSpec.sevenFoot();
        Layout balls = Layout.of(
                List.of(Ball.at(0, big.width() / 2, big.length() / 2), Ball.at(1, big.width() - big.ballRadius(), 2)));

        Layout fitted = new SavedLayout("Rail", Table.TOURNAMENT, balls).fittedTo(small);

        assertThat(fitted.at(0).distanceTo(small.centreSpot())).isLessThan(1e-9);
        assertThat(fitted.at(1).x()).isCloseTo(small.width() - small.ballRadius(), within(1e-9));
        assertThat(new SavedLayout("Back", Table.SEVEN_FOOT, fitted)
                        .fittedTo(big)
                        .at(1)
                        .distanceTo(balls.at(1)))
                .isLessThan(1e-9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"layout-v1.json", "layout-v2.json"})
    void aMutatedFileGivesALayoutOrAClearError(String fixture) throws IOException {
        for (String text : Mutator.copiesOfFixture(fixture, 250)) {
            Mutator.opened(folder.resolve("file"), text, SavedLayout.FORMAT::read)
                    .ifPresent(layout -> assertThat(
                                    layout.fittedTo(TableSpec.tournament()).has(0))
                            .isTrue());
        }
    }
}
