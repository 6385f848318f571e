package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
    private static final Cell PANE = new Cell(-40, 30, 70);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path home;

    @Test
    void releasedFoldersNamedWorldsAndVisitedOnesAreListedAndStrayFilesAreNot() throws IOException {
        for (String folder : List.of("seed_-7", "seed_007", "seed_9223372036854775808", "seed_x", "notes")) {
            Files.createDirectories(home.resolve("worlds").resolve(folder));
        }
        worlds().rename(Long.MIN_VALUE, "  Château  ");
        Worlds worlds = worlds();
        worlds.open(5).close();
        worlds().keep(Long.MIN_VALUE);
        worlds().keep(6);

        assertThat(worlds.seeds().stream().map(worlds::name))
                .containsExactly("Château", "World -7", "World 5", "World 6");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "two\nlines", "0123456789012345678901234567890123456789012345678901234567890"})
    void aBadNameIsRefused(String name) {
        assertThatThrownBy(() -> worlds().rename(1, name)).hasMessageContaining("1 to 60 characters");
    }

    @Test
    void aMutatedNameFileGivesANameOrAReportAndNeverHidesItsWorld() throws IOException {
        Path file = install("world-v1.json", "world.json");
        assertThat(worlds().name(42)).isEqualTo("Lake house");
        byte[] whole = Files.readAllBytes(file);
        var random = new Random(19);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] bytes = whole.clone();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            Files.write(file, bytes);
            warnings.clear();

            String name = worlds().name(42);

            assertThat(name.equals("World 42")).isEqualTo(!warnings.isEmpty());
            assertThat(warnings).allMatch(warning -> warning.contains("world.json"));
            assertThat(worlds().seeds()).containsExactly(42L);
            refused += Files.deleteIfExists(file.resolveSibling("world.json.set-aside")) ? 1 : 0;
        }
        assertThat(refused).isBetween(100, 299);
    }

    @Test
    void aChunkIsVersion2OnlyWhileItHoldsGlass() throws IOException {
        Path file = install("chunk-v2.json", "chunk_-2_2.json");
        try (Outing outing = visit()) {
            assertThat(outing.blockAt(PANE)).isEqualTo(Block.GLASS);
            outing.world.set(PANE.beside(Face.UP), Block.BRICK);
        }
        assertThat(file).content().contains("\"version\" : 2");

        try (Outing outing = visit()) {
            outing.world.set(PANE, Block.AIR);
        }
        assertThat(file).content().contains("\"version\" : 1");
    }

    @Test
    void glassThatAnOlderReleaseSetAsideComesBackUnderWhatWasBuiltSince() throws IOException {
        Path aside = install("chunk-v2.json", "chunk_-2_2.json.set-aside");
        Path damaged = Files.writeString(aside.resolveSibling("chunk_-2_2.json.set-aside-2"), "{");
        install("chunk-v1.json", "chunk_-2_2.json");

        try (Outing outing = visit()) {
            assertThat(outing.blockAt(PANE)).isEqualTo(Block.LANTERN);
            assertThat(outing.blockAt(PANE.beside(Face.DOWN))).isEqualTo(Block.PLANKS);
            assertThat(outing.warnings).isEmpty();
        }
        assertThat(aside).doesNotExist();
        assertThat(damaged).exists();
    }

    @Test
    void aSurveyCountsWhatDiffersFromTheLandAndFindsTheLargestSite() {
        Cottage.build(home, Outing.SEED);
        try (Outing outing = visit()) {
            outing.world.set(PANE, Block.BRICK);
            outing.world.set(new Cell(-33, -4, 80), Block.AIR);
            outing.world.set(new Cell(-34, -4, 80), Block.STONE);
            outing.world.set(PANE.beside(Face.UP), Block.AIR);
        }

        assertThat(worlds().saved(Outing.SEED).survey())
                .isEqualTo(new SavedWorld.Survey(Cottage.BLOCKS + 1, 1, Optional.of(Cottage.BOX)));
        assertThat(worlds().saved(1).survey()).isEqualTo(new SavedWorld.Survey(0, 0, Optional.empty()));
    }

    @Test
    void aBoxAcrossChunksGivesWhatWasBuiltOrAllOfIt() {
        Cottage.build(home, Outing.SEED);
        BlockBox box = Cottage.BOX.including(new Cell(-2, 7, 33));
        SavedWorld saved = worlds().saved(Outing.SEED);

        assertThat(saved.builtIn(box).filled()).hasSize(Cottage.BLOCKS);
        assertThat(saved.builtIn(box).extent()).contains(Cottage.BOX);
        BlockVolume all = saved.allIn(box);
        try (Outing outing = new Outing(home).settle(0, 32, 20)) {
            assertThat(box.cells()).allMatch(cell -> all.get(cell) == outing.blockAt(cell));
        }
    }

    @Test
    void undoAndRedoRetraceEveryStepButNeverOutOfSight() {
        var history = new BuildHistory();
        try (Outing outing = visit()) {
            history.change(outing.world, PANE, Block.GLASS);
            history.change(outing.world, PANE, Block.AIR);
            history.change(outing.world, new Cell(-40, WorldBounds.BOTTOM, 70), Block.AIR);

            assertThat(history.undo(outing.world)).isTrue();
            assertThat(outing.blockAt(PANE)).isEqualTo(Block.GLASS);
            assertThat(history.undo(outing.settle(500, 80, 8).world)).isFalse();
            assertThat(history.undo(outing.settle(-32, 80, 8).world)).isTrue();
            assertThat(outing.blockAt(PANE)).isEqualTo(Block.AIR);
            assertThat(history.toUndo()).isEmpty();

            history.redo(outing.world);
            history.change(outing.world, PANE.beside(Face.UP), Block.LOG);
            assertThat(history.toRedo()).isEmpty();
        }
        try (Outing again = visit()) {
            assertThat(again.blockAt(PANE)).isEqualTo(Block.GLASS);
        }
    }

    private Worlds worlds() {
        return new Worlds(new UserFolder(home), warnings::add);
    }

    private Outing visit() {
        return new Outing(home).settle(-32, 80, 8);
    }

    private Path install(String fixture, String name) throws IOException {
        return Files.copy(
                FIXTURES.resolve(fixture),
                Files.createDirectories(home.resolve("worlds/seed_42")).resolve(name));
    }
}
