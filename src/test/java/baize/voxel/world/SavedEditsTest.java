package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;

import baize.store.OtherWindow;
import baize.store.UserFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class SavedEditsTest {
    private static final Cell WEST = new Cell(-33, -4, 80);
    private static final Cell EAST = new Cell(-32, -4, 80);

    @TempDir
    Path home;

    @Test
    void editsComeBackAfterARestartAndOnlyInTheirOwnWorld() {
        editBothSides();
        try (Outing again = visit();
                Outing other = new Outing(home, -42, Runnable::run).settle(-32, 80, 8)) {
            assertThat(again.blockAt(WEST)).isEqualTo(Block.AIR);
            assertThat(again.blockAt(EAST)).isEqualTo(Block.LANTERN);
            assertThat(again.warnings).isEmpty();
            assertThat(other.blockAt(WEST)).isEqualTo(Block.STONE);
        }
    }

    @Test
    void anEditSurvivesLeavingItsChunkAtOnce() {
        try (Outing outing = visit()) {
            outing.world.set(WEST, Block.BRICK);
            outing.settle(500, 80, 8).settle(-32, 80, 8);
            assertThat(outing.blockAt(WEST)).isEqualTo(Block.BRICK);
        }
    }

    @Test
    void theFirstFormatOpens() throws IOException {
        Files.createDirectories(westFile().getParent());
        Files.write(westFile(), fixture());
        try (Outing outing = visit()) {
            assertThat(outing.warnings).isEmpty();
            assertThat(outing.blockAt(WEST)).isEqualTo(Block.AIR);
            assertThat(outing.blockAt(new Cell(-40, 30, 70))).isEqualTo(Block.LANTERN);
            assertThat(outing.blockAt(new Cell(-41, 30, 70))).isEqualTo(Block.BIRCH_LOG);
        }
    }

    static Stream<UnaryOperator<String>> damage() {
        return Stream.of(
                text -> "",
                text -> text.substring(0, text.length() / 2),
                text -> text.replace("-33", "-34"),
                text -> text.replace("air", "gold"),
                text -> text.replace("\"version\" : 1", "\"version\" : 3"));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void aDamagedChunkIsSetAsideAndReportedAndSparesItsNeighbour(UnaryOperator<String> damage) throws IOException {
        editBothSides();
        String damaged = damage.apply(Files.readString(westFile()));
        Files.writeString(westFile(), damaged);
        try (Outing outing = visit()) {
            assertThat(outing.warnings).singleElement().asString().contains("chunk_-2_2.json", "set-aside");
            assertThat(outing.blockAt(WEST)).isEqualTo(Block.STONE);
            assertThat(outing.blockAt(EAST)).isEqualTo(Block.LANTERN);
            outing.world.set(WEST, Block.BRICK);
        }
        assertThat(westFile().resolveSibling("chunk_-2_2.json.set-aside")).hasContent(damaged);
        assertThat(westFile()).content().contains("brick");
    }

    @Test
    void aMutatedFileGivesTheSameEditsOrAReport() throws IOException {
        var random = new Random(8);
        var key = new ChunkKey(-2, 2);
        Path file = westFile();
        Files.createDirectories(file.getParent());
        List<String> warnings = new ArrayList<>();
        Files.write(file, fixture());
        ChunkEdits whole = new EditStore(new UserFolder(home), 42, warnings::add).of(key);
        for (int i = 0; i < 300; i++) {
            byte[] bytes = fixture();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(128);
            Files.write(file, bytes);
            warnings.clear();
            ChunkEdits read = new EditStore(new UserFolder(home), 42, warnings::add).of(key);
            assertThat(read).isEqualTo(warnings.isEmpty() ? whole : ChunkEdits.NONE);
            Files.deleteIfExists(file.resolveSibling("chunk_-2_2.json.set-aside"));
        }
    }

    @Test
    void everyCellOfTheFarthestChunkFitsInAFile() throws IOException {
        List<ChunkEdits.Edit> edits = new ArrayList<>();
        for (int y = WorldBounds.BOTTOM + 1; y <= WorldBounds.TOP; y++) {
            for (int i = 0; i < 32 * 32; i++) {
                edits.add(new ChunkEdits.Edit(
                        i / 32 - WorldBounds.EDGE, y, i % 32 - WorldBounds.EDGE, Block.MAPLE_LEAVES));
            }
        }
        assertThat(ChunkFile.FORMAT.toBytes(ChunkFile.of(new ChunkEdits(edits))).length)
                .isLessThan(ChunkFile.FORMAT.maxBytes());
    }

    @Test
    void aFailedSaveIsReportedOnceAndTriedAgain() throws Exception {
        Path obstacle = Files.createFile(home.resolve("worlds"));
        try (Outing outing = visit()) {
            outing.world.set(WEST, Block.AIR);
            while (outing.warnings.isEmpty()) {
                Thread.sleep(20);
            }
            Files.delete(obstacle);
            while (!Files.exists(westFile())) {
                Thread.sleep(20);
            }
            assertThat(outing.warnings).singleElement().asString().contains("cannot be saved", "chunk_-2_2.json");
        }
    }

    @Test
    void editsThatCannotBeSavedOutlastTheVisit() throws IOException {
        Path obstacle = Files.createFile(home.resolve("worlds"));
        var worlds = new Worlds(new UserFolder(home), warning -> {});
        var key = ChunkKey.containing(WEST.x(), WEST.z());
        try (World first = worlds.open(Outing.SEED)) {
            first.load(key, first.read(key, new BlockGrid()));
            first.set(WEST, Block.BRICK);
        }
        try (World second = worlds.open(Outing.SEED)) {
            second.load(key, second.read(key, new BlockGrid()));
            assertThat(second.blockAt(WEST.x(), WEST.y(), WEST.z())).isEqualTo(Block.BRICK);
        }
        Files.delete(obstacle);
        worlds.save();
        assertThat(westFile()).content().contains("brick");
    }

    @Test
    void aKillInTheMidstOfBuildingLeavesWholeFilesWithTheEditsInOrder() throws Exception {
        Process builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Builder.class.getName(),
                        home.toString())
                .start();
        try (BufferedReader progress = builder.inputReader(StandardCharsets.UTF_8)) {
            while (!Files.exists(westFile())) {
                assertThat(progress.readLine()).isNotNull();
            }
        } finally {
            builder.destroyForcibly().waitFor();
        }
        try (Outing outing = visit()) {
            assertThat(outing.warnings).isEmpty();
            List<Boolean> built = new ArrayList<>();
            for (int n = 0; n < Builder.BLOCKS; n++) {
                built.add(outing.blockAt(Builder.cell(n)) == Block.BRICK);
            }
            assertThat(built).startsWith(true).isSortedAccordingTo(Comparator.reverseOrder());
        }
    }

    @Test
    void twoWindowsBuildInOneChunkAndKeepEveryBlock() throws IOException {
        try (OtherWindow other = new OtherWindow(SecondBuilder.class, home)) {
            other.awaitPause();
            other.goOn();
            SecondBuilder.buildRow(home, -4);
            assertThat(other.awaitPause()).isEmpty();
        }
        try (Outing outing = visit()) {
            for (int i = 0; i < 64; i++) {
                assertThat(outing.blockAt(new Cell(-64 + i % 32, -4 - i / 32, 80)))
                        .isEqualTo(Block.BRICK);
            }
        }
    }

    @Test
    void anotherWindowsBlockIsSolidOnceItIsDrawn() {
        try (Outing mine = visit()) {
            try (Outing theirs = visit()) {
                theirs.world.set(WEST, Block.BRICK);
            }
            Cell beside = new Cell(-34, -4, 80);
            mine.world.set(beside, Block.AIR);
            mine.settle(-32, 80, 8);
            assertThat(List.of(mine.blockAt(WEST), mine.blockAt(beside))).containsExactly(Block.BRICK, Block.AIR);
        }
    }

    /** Saves after every block, so that the two windows' writes interleave. */
    static final class SecondBuilder {
        static void buildRow(Path home, int y) {
            for (int x = -64; x < -32; x++) {
                var store = new EditStore(new UserFolder(home), 42, System.out::println);
                store.add(new Cell(x, y, 80), Block.BRICK);
                store.save();
            }
        }

        public static void main(String[] args) throws IOException {
            OtherWindow.pause();
            buildRow(Path.of(args[0]), -5);
            OtherWindow.pause();
        }
    }

    /** Lays bricks, and never closes its world. */
    static final class Builder {
        static final int BLOCKS = 32 * 32 * 12;

        static Cell cell(int n) {
            return new Cell(-64 + n % 32, -15 + n / 1024, 64 + n / 32 % 32);
        }

        public static void main(String[] args) throws InterruptedException {
            Outing outing = new Outing(Path.of(args[0])).settle(-48, 80, 1);
            for (int n = 0; n < BLOCKS; n++) {
                System.out.println(outing.world.set(cell(n), Block.BRICK));
                Thread.sleep(5);
            }
        }
    }

    private void editBothSides() {
        try (Outing outing = visit()) {
            outing.world.set(WEST, Block.AIR);
            outing.world.set(EAST, Block.PLANKS);
            outing.world.set(EAST, Block.LANTERN);
        }
    }

    private Outing visit() {
        return new Outing(home).settle(-32, 80, 8);
    }

    private Path westFile() {
        return home.resolve("worlds/seed_42").resolve("chunk_-2_2.json");
    }

    private static byte[] fixture() throws IOException {
        try (InputStream in = SavedEditsTest.class.getResourceAsStream("/fixtures/chunk-v1.json")) {
            return in.readAllBytes();
        }
    }
}
