package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MesherTest {
    private final Mesher mesher = new Mesher();
    private final BlockGrid grid = new BlockGrid();

    @Test
    void flatGroundIsOneQuad() {
        flatten();
        long[] quads = mesher.mesh(grid);
        assertThat(quads).hasSize(1);
        assertThat(Quad.face(quads[0])).isEqualTo(Face.UP);
        assertThat(Quad.y(quads[0])).isZero();
        assertThat(Quad.lengthU(quads[0]) * Quad.lengthV(quads[0])).isEqualTo(32 * 32);
    }

    @Test
    void aWallInTheNextChunkDarkensOnlyTheCornersAtItsFoot() {
        flatten();
        for (int z = -1; z <= 32; z++) {
            grid.set(32, 1, z, Block.BRICK);
        }
        long[] quads = mesher.mesh(grid);
        assertThat(quads).hasSize(2);
        assertThat(Quad.x(quads[1])).isEqualTo(31);
        assertThat(Quad.occlusion(quads[1], 0, 0)).isZero();
        assertThat(Quad.occlusion(quads[1], 1, 0)).isZero();
        assertThat(Quad.occlusion(quads[1], 0, 1)).isEqualTo(2);
        assertThat(Quad.occlusion(quads[1], 1, 1)).isEqualTo(2);
    }

    @Test
    void realLandHasThePlainMeshersFacesInFewerQuads() {
        var land = new Land(42);
        int merged = 0;
        int plain = 0;
        // Clear of the house, whose walls are left out of the mesh.
        for (ChunkKey key : ChunkKey.around(128, 0, 48)) {
            land.generate(key, grid);
            merged += mesher.mesh(grid).length;
            plain += assertSameFaces();
        }
        assertThat(merged).isLessThan(plain * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.2, 0.5, 0.97})
    void randomBlocksHaveThePlainMeshersFaces(double density) {
        var random = new Random(3);
        Block[] kinds = {Block.DIRT, Block.DIRT, Block.DIRT, Block.DIRT, Block.LOG, Block.GLASS, Block.GLASS};
        fill((x, y, z) -> random.nextDouble() >= density ? Block.AIR : kinds[random.nextInt(kinds.length)]);
        assertThat(assertSameFaces()).isGreaterThan(1000);
    }

    @Test
    void aWallOfGlassHasNoInnerFacesAndNeitherHidesNorShadesTheGround() {
        flatten();
        Set<Cell> wall = Set.of(new Cell(9, 1, 9), new Cell(9, 2, 9), new Cell(10, 1, 9), new Cell(10, 2, 9));
        wall.forEach(cell -> grid.set(cell.x(), cell.y(), cell.z(), Block.GLASS));

        long[] quads = mesher.mesh(grid);

        assertThat(Arrays.stream(quads).filter(quad -> Quad.block(quad) == Block.GRASS))
                .hasSize(1);
        assertThat(Arrays.stream(quads)
                        .filter(quad -> Quad.block(quad) == Block.GLASS)
                        .flatMap(MesherTest::split))
                .hasSize(2 * 4 + 3 * 2);
        assertThat(grid.shading).containsOnly(0, grid.shading[BlockGrid.column(0, 0)]);
        assertThat(grid.glassCells()).isEqualTo(wall);
    }

    @Test
    void theWorstCaseFits() {
        fill((x, y, z) -> ((x + y + z) & 1) == 0 ? Block.STONE : Block.AIR);
        assertThat(assertSameFaces()).isGreaterThan(180_000);
    }

    private interface Pattern {
        Block at(int x, int y, int z);
    }

    private void fill(Pattern pattern) {
        flatten();
        for (int x = -1; x <= 32; x++) {
            for (int z = -1; z <= 32; z++) {
                for (int y = WorldBounds.BOTTOM + 1; y <= WorldBounds.TOP; y++) {
                    grid.set(x, y, z, pattern.at(x, y, z));
                }
            }
        }
    }

    private void flatten() {
        for (int x = -1; x <= 32; x++) {
            for (int z = -1; z <= 32; z++) {
                grid.fill(x, WorldBounds.BOTTOM, 0, z, Block.GRASS);
            }
        }
    }

    private int assertSameFaces() {
        long[] expected = new PlainMesher().mesh(grid);
        Arrays.sort(expected);
        long[] actual = Arrays.stream(mesher.mesh(grid))
                .flatMap(MesherTest::split)
                .sorted()
                .toArray();
        assertThat(Arrays.mismatch(actual, expected)).isEqualTo(-1);
        return expected.length;
    }

    private static LongStream split(long quad) {
        Face face = Quad.face(quad);
        return LongStream.range(0, Quad.lengthU(quad) * Quad.lengthV(quad)).map(i -> {
            int u = (int) i % Quad.lengthU(quad);
            int v = (int) i / Quad.lengthU(quad);
            return Quad.of(
                    Quad.unit(face),
                    Quad.x(quad) + u * face.u().dx() + v * face.v().dx(),
                    Quad.field(quad, Quad.LAYER) + v * face.v().dy(),
                    Quad.z(quad) + u * face.u().dz(),
                    Quad.block(quad).id(),
                    Quad.field(quad, Quad.OCCLUSION));
        });
    }
}
