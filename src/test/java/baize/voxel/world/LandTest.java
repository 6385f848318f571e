package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Room;
import baize.mesh.Vec3;
import baize.voxel.terrain.Terrain;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LandTest {
    private static final Vec3 PATH_START = new Vec3(HallPlot.DOOR_X, HallPlot.FLOOR, HallPlot.HALF_WIDTH);
    private static final WalkIntent WALK = new WalkIntent(1, 0, false, false, false);

    @TempDir
    Path worlds;

    @ParameterizedTest
    @ValueSource(ints = {100, -1_000_000, WorldBounds.EDGE - 20})
    void awayFromThePlotGrassLiesOnDirtOnStoneAtTheTerrainsHeight(int middle) {
        var terrain = new Terrain(Outing.SEED);
        try (Outing outing = new Outing(worlds).settle(middle, -middle, 16)) {
            for (int x = middle - 16; x < middle + 16; x++) {
                for (int z = -middle - 16; z < -middle + 16; z++) {
                    int top = terrain.height(x, z);
                    assertThat(outing.world.blockAt(x, top + 1, z)).isNotIn(Block.GRASS, Block.DIRT);
                    assertThat(outing.world.blockAt(x, top, z)).isEqualTo(Block.GRASS);
                    assertThat(outing.world.blockAt(x, top - 3, z)).isEqualTo(Block.DIRT);
                    assertThat(outing.world.blockAt(x, top - 4, z)).isEqualTo(Block.STONE);
                    assertThat(outing.world.blockAt(x, WorldBounds.BOTTOM, z)).isEqualTo(Block.BEDROCK);
                }
            }
        }
    }

    @Test
    void neighboursAgreeOnEveryBlockAndLightThatTheyShare() {
        var land = new Land(7);
        var west = new BlockGrid();
        var east = new BlockGrid();
        int shared = 2 * BlockGrid.MARGIN * BlockGrid.SIDE * WorldBounds.LAYERS;
        for (ChunkKey key : ChunkKey.around(0, 0, 64)) {
            land.generate(key, west);
            land.generate(new ChunkKey(key.x() + 1, key.z()), east);
            assertThat(Arrays.mismatch(
                            west.kinds, west.kinds.length - shared, west.kinds.length, east.kinds, 0, shared))
                    .isEqualTo(-1);
            for (int z = -1; z <= ChunkKey.SIZE; z++) {
                assertThat(Sun.blocked(west, BlockGrid.column(ChunkKey.SIZE - 1, z), z & 3))
                        .isEqualTo(Sun.blocked(east, BlockGrid.column(-1, z), z & 3));
            }
        }
    }

    /**
     * Saved edits lie on top of the generated land. If this fails, old worlds would open with other trees. The
     * checksum is the first release's, and leaves out the house, where nothing can be dug or built.
     */
    @Test
    void theGeneratedLandNeverChanges() {
        var land = new Land(42);
        var grid = new BlockGrid();
        var crc = new CRC32();
        Set<Block> seen = EnumSet.noneOf(Block.class);
        for (ChunkKey key : ChunkKey.around(0, 0, 64)) {
            land.generate(key, grid);
            for (int x = -HallPlot.HALF_WIDTH; x < HallPlot.HALF_WIDTH; x++) {
                for (int z = -HallPlot.HALF_WIDTH; z < HallPlot.HALF_WIDTH; z++) {
                    assertThat(HallPlot.protects(x, z)).isTrue();
                    grid.fill(x, WorldBounds.BOTTOM, WorldBounds.TOP, z, Block.AIR);
                }
            }
            crc.update(grid.kinds);
            Arrays.stream(new Mesher().mesh(grid)).mapToObj(Quad::block).forEach(seen::add);
        }
        assertThat(seen)
                .contains(Block.LEAVES, Block.BIRCH_LEAVES, Block.PINE_LEAVES, Block.MAPLE_LEAVES, Block.BLOSSOM);
        assertThat(crc.getValue()).isEqualTo(1_729_643_620L);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 42, -6, 114_514, Long.MIN_VALUE})
    void inEveryWorldThePathLeadsOutOnTheLevelAndBackToTheHouse(long seed) {
        try (Outing outing = new Outing(worlds, seed, Runnable::run).settle(0, 0, 16)) {
            var walker = new Walker(outing.world, PATH_START.plus(0, 0, 2), HallPlot.OUTWARD);
            for (int frame = 0; frame < 20; frame++) {
                walker.advance(0.1, WALK);
                assertThat(walker.feet().y()).isEqualTo(HallPlot.FLOOR);
            }
            assertThat(walker.feet().z()).isGreaterThan(HallPlot.GATE_Z);
            walker.turn(Math.PI, 0);
            for (int frame = 0; frame < 30; frame++) {
                walker.advance(0.1, WALK);
            }
            assertThat(walker.feet().minus(PATH_START).length()).isLessThan(0.5);
        }
    }

    @Test
    void theOutsideFitsTheRoom() {
        assertThat(Room.OUTER_WALL).isBetween(Room.WIDTH / 2 + Room.WALL_THICKNESS, (double) HallPlot.HALF_WIDTH);
        assertThat(2.0 * HallPlot.HALF_WIDTH)
                .isBetween(Room.WIDTH, Room.WIDTH + 1)
                .isBetween(Room.LENGTH, Room.LENGTH + 1);
        assertThat((double) HallPlot.WALL_HEIGHT).isBetween(Room.HEIGHT, Room.HEIGHT + 1);
        // The room's door is in its north wall and the plot's in the south, so one is the other turned round.
        assertThat(Math.round(-Room.DOOR_X)).isEqualTo(HallPlot.DOOR_X);
    }

    @Test
    void theHallTheBedrockAndTheSkyCannotBeChanged() {
        try (Outing outing = new Outing(worlds).settle(0, 0, 30)) {
            World world = outing.world;
            assertThat(world.set(new Cell(4, HallPlot.FLOOR, 4), Block.AIR)).isEqualTo(World.Change.PART_OF_THE_HALL);
            assertThat(world.set(Cell.containing(PATH_START), Block.STONE)).isEqualTo(World.Change.PART_OF_THE_HALL);
            assertThat(world.set(new Cell(20, WorldBounds.BOTTOM, 0), Block.AIR))
                    .isEqualTo(World.Change.OUT_OF_BOUNDS);
            assertThat(world.set(new Cell(20, WorldBounds.TOP + 1, 0), Block.LOG))
                    .isEqualTo(World.Change.OUT_OF_BOUNDS);
            assertThat(world.blockAt(4, HallPlot.FLOOR, 4)).isEqualTo(Block.BRICK);
        }
        assertThat(worlds).isEmptyDirectory();
    }

    @Test
    void aTowerShadesTheNextChunkAndALanternLightsIt() {
        try (Outing outing = new Outing(worlds).settle(96, 80, 16)) {
            // A roof far above every tree, reaching from chunk 2 into chunk 3.
            for (int x = 90; x < 110; x++) {
                for (int z = 70; z < 84; z++) {
                    outing.world.set(new Cell(x, 40, z), Block.STONE);
                }
            }
            assertThat(light(outing, 97, 77, 0)).isEqualTo(255);
            assertThat(light(outing, 97, 77, 1)).isZero();
            for (int y = 41; y <= 44; y++) {
                for (int z = 78; z < 84; z++) {
                    outing.world.set(new Cell(94, y, z), y == 41 && z == 78 ? Block.LANTERN : Block.STONE);
                }
            }
            assertThat(light(outing, 97, 77, 0)).isZero();
            assertThat(light(outing, 97, 77, 1)).isPositive();
            assertThat(light(outing, 100, 83, 0)).isEqualTo(255);
        }
    }

    /** One channel of the light on that roof. */
    private static int light(Outing outing, int x, int z, int channel) {
        ChunkKey key = ChunkKey.containing(x, z);
        LightMap light = outing.settle(96, 80, 16).shown.get(key).light();
        int row = (41 - light.lowestY()) * LightMap.SIDE + z - key.north() + 1;
        return light.texels().get(4 * (row * LightMap.SIDE + x - key.west() + 1) + channel) & 255;
    }
}
