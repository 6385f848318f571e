package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkStreamerTest {
    @TempDir
    Path worlds;

    @Test
    void theWholeDiscLoadsNearestFirst() {
        try (Outing outing = new Outing(worlds).settle(-70, 45, 80)) {
            assertThat(outing.order.stream().map(key -> key.distanceFrom(-70, 45)))
                    .startsWith(0.0)
                    .isSorted();
            for (double angle = 0; angle < 2 * Math.PI; angle += 0.05) {
                assertThat(outing.shown)
                        .containsKey(ChunkKey.containing(-70 + 80 * Math.cos(angle), 45 + 80 * Math.sin(angle)));
            }
            assertThat(outing.shown).as("a disc, not a square").doesNotContainKey(ChunkKey.containing(-165, 140));
        }
    }

    @Test
    void aLongWalkKeepsFewChunksAndAPlaceIsTheSameOnReturn() {
        try (Outing outing = new Outing(worlds).settle(100, 100, 36)) {
            var home = new ChunkKey(3, 3);
            ChunkSurface before = outing.shown.get(home);
            for (int x = 100; x < 1100; x++) {
                outing.streamer.update(x, 100, 36);
                assertThat(outing.streamer.isViewLoaded()).isTrue();
                assertThat(outing.shown).hasSizeLessThan(22).containsOnlyKeys(outing.world.loaded());
            }
            assertThat(outing.shown).doesNotContainKey(home);
            ChunkSurface after = outing.settle(100, 100, 36).shown.get(home);
            assertThat(after.quads()).isEqualTo(before.quads());
            assertThat(after.light().texels()).isEqualTo(before.light().texels());
        }
        assertThat(worlds).isEmptyDirectory();
    }

    @Test
    void diggingAtABorderUncoversTheNeighbourInTheSameFrame() {
        try (Outing outing = new Outing(worlds).settle(64, 80, 16)) {
            outing.world.set(new Cell(64, -5, 80), Block.AIR);
            outing.streamer.update(64, 80, 16);
            assertThat(facesAtDepth(outing, new ChunkKey(2, 2), -5)).isEqualTo(3);
            assertThat(facesAtDepth(outing, new ChunkKey(1, 2), -5)).isEqualTo(1);
        }
    }

    @Test
    void slowWorkNeverUndoesALaterEdit() {
        Queue<Runnable> waiting = new ArrayDeque<>();
        try (var outing = new Outing(worlds, 42, waiting::add)) {
            var first = new Cell(80, -5, 80);
            var second = new Cell(80, -6, 80);
            outing.streamer.update(80, 80, 1);
            assertThat(outing.world.set(first, Block.AIR)).isEqualTo(World.Change.NOT_LOADED);
            finish(outing, waiting);
            outing.world.set(first, Block.AIR);
            outing.streamer.update(80, 80, 1);
            waiting.remove().run();
            outing.world.set(second, Block.AIR);
            outing.streamer.update(80, 80, 1);
            assertThat(outing.blockAt(second)).isEqualTo(Block.AIR);
            finish(outing, waiting);
            assertThat(facesAtDepth(outing, new ChunkKey(2, 2), -6)).isEqualTo(4);
        }
    }

    private static void finish(Outing outing, Queue<Runnable> waiting) {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
            outing.streamer.update(80, 80, 1);
        }
    }

    private static long facesAtDepth(Outing outing, ChunkKey key, int y) {
        return Arrays.stream(outing.shown.get(key).quads().array())
                .filter(quad -> Quad.y(quad) == y)
                .count();
    }
}
