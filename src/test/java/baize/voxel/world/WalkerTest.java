package baize.voxel.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.mesh.Vec3;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static final WalkIntent STILL = new WalkIntent(0, 0, false, false, false);
    private static final double EAST = Math.PI / 2;
    private static final WalkIntent WALK = new WalkIntent(1, 0, false, false, false);
    private static final WalkIntent LEAP = new WalkIntent(1, 0, true, true, false);
    private static final WalkIntent SNEAK = new WalkIntent(1, 0, false, false, false, true);
    private static final Vec3 ORIGIN = new Vec3(0.5, 0, 0.5);
    private static final SolidBlocks FLAT = where(cell -> cell.y() < 0);

    @Property(tries = 150, seed = "8")
    void amongRandomBlocksTheWalkerIsNeverInsideOneAndNeverLeaps(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.02, max = 0.4) double density) {
        SolidBlocks blocks = scattered(seed, density, 0);
        var random = new Random(seed);
        var walker = new Walker(blocks, new Vec3(0.5, 12, 0.5), 0);
        for (int move = 0; move < 30; move++) {
            WalkIntent stride = wander(walker, random);
            for (int step = 0; step < 40; step++) {
                Vec3 before = walker.feet();
                walker.advance(Walker.STEP_SECONDS, stride);
                Vec3 feet = walker.feet();
                assertThat(cornerIsInBlock(blocks, feet)).as("at %s", feet).isFalse();
                assertThat(Math.hypot(feet.x() - before.x(), feet.z() - before.z()))
                        .isLessThan(0.07);
                assertThat(feet.y() - before.y()).isBetween(-0.42, 0.08);
            }
        }
    }

    @Property(tries = 40, seed = "8")
    void theWalkIsTheSameAt5And144FramesASecondAndAMillionBlocksAway(@ForAll long seed) {
        Vec3 slow = tour(seed, 5, 0);
        assertThat(tour(seed, 144, 0)).isEqualTo(slow);
        assertThat(tour(seed, 60, 1_000_000)).isEqualTo(new Vec3(slow.x() + 1_000_000, slow.y(), slow.z()));
    }

    @Property(tries = 60, seed = "8")
    void seamsInFloorWallAndCeilingNeverSlowTheWalker(@ForAll @DoubleRange(min = -1.4, max = 1.4) double slant) {
        var inTunnel = new Walker(where(c -> c.y() < 0 || c.y() > 1 || c.z() != 0), ORIGIN, EAST + slant);
        var inTheOpen = new Walker(FLAT, ORIGIN, EAST + slant);
        run(inTunnel, 10, WALK);
        run(inTheOpen, 10, WALK);
        assertThat(inTunnel.feet().x()).isEqualTo(inTheOpen.feet().x()).isGreaterThan(7);
    }

    @Test
    void aStepStopsAWalkButNotAJumpOrAHop() {
        SolidBlocks step = where(cell -> cell.y() < (cell.x() >= 3 ? 1 : 0));
        assertThat(run(new Walker(step, ORIGIN, EAST), 2, WALK)).isEqualTo(new Vec3(3 - Walker.HALF_WIDTH, 0, 0.5));
        assertThat(run(new Walker(step, ORIGIN, EAST), 2, LEAP).x()).isGreaterThan(8);
        Vec3 hopped = run(new Walker(step, ORIGIN, EAST), 2, new WalkIntent(1, 0, false, false, true));
        assertThat(hopped.x()).isGreaterThan(8);
        assertThat(hopped.y()).isEqualTo(1);
    }

    @Property(tries = 60, seed = "8")
    void aSneakNeverFallsOffAnyEdge(@ForAll long seed) {
        var random = new Random(seed);
        SolidBlocks ledges = where(cell ->
                cell.y() == -1 && (cell.x() == 0 || new ColumnRandom(seed, cell.x(), cell.z()).next() < 0.5));
        var walker = new Walker(ledges, ORIGIN, 0);
        for (int move = 0; move < 20; move++) {
            walker.turn(6 * random.nextDouble(), 0);
            assertThat(run(walker, 1, new WalkIntent(1, 0, random.nextBoolean(), false, true, true))
                            .y())
                    .isZero();
        }
        assertThat(walker.feet()).isNotEqualTo(ORIGIN);
    }

    @Test
    void aSneakLeansOutFarEnoughToBuildOnTheSideOfItsBlock() {
        SolidBlocks pillar = where(cell -> cell.equals(new Cell(0, -1, 0)));
        var walker = new Walker(pillar, ORIGIN, EAST);
        run(walker, 2, SNEAK);
        walker.turn(Math.PI, Math.toRadians(-80));

        assertThat(AimedBlock.find(pillar, walker.eye(), walker.gaze()).map(AimedBlock::face))
                .contains(Face.EAST);
    }

    @Test
    void flightHoversRisesToItsCeilingIsStoppedByBlocksAndEndsInAFall() {
        var walker = new Walker(where(cell -> cell.y() < 0 || cell.x() == 9), ORIGIN.plus(0, 5, 0), EAST);
        walker.setFlying(true);

        assertThat(run(walker, 3, WALK)).isEqualTo(new Vec3(9 - Walker.HALF_WIDTH, 5, 0.5));
        assertThat(run(walker, 3, SNEAK).y()).isZero();
        assertThat(run(walker, 12, LEAP).y()).isEqualTo(Walker.CEILING);
        walker.setFlying(false);
        assertThat(run(walker, 3, STILL).y()).isZero();
    }

    @Test
    void twoBlocksAreTooHighToJump() {
        SolidBlocks wall = where(cell -> cell.y() < (cell.x() >= 3 ? 2 : 0));
        assertThat(run(new Walker(wall, ORIGIN, EAST), 4, LEAP).x()).isLessThan(3);
    }

    @Test
    void aTapOnJumpBetweenTwoStepsCounts() {
        var walker = new Walker(FLAT, ORIGIN, 0);
        run(walker, 1, STILL);
        walker.advance(0.001, new WalkIntent(0, 0, false, true, false));
        walker.advance(0.3, STILL);
        assertThat(walker.feet().y()).isCloseTo(1.29, within(0.05));
    }

    @Test
    void aDiagonalIsNoFasterThanAStraightLine() {
        Vec3 straight = run(new Walker(FLAT, ORIGIN, EAST), 2, WALK);
        Vec3 diagonal = run(new Walker(FLAT, ORIGIN, EAST), 2, new WalkIntent(1, 1, false, false, false));
        assertThat(Math.hypot(diagonal.x() - 0.5, diagonal.z() - 0.5)).isCloseTo(straight.x() - 0.5, within(0.001));
        assertThat(diagonal.z()).as("to the right of east is south").isGreaterThan(1);
    }

    @Test
    void aLongFallLandsOnAFloorOneBlockThick() {
        var walker = new Walker(where(cell -> cell.y() == -200), ORIGIN, 0);
        assertThat(run(walker, 8, STILL).y()).isEqualTo(-199);
    }

    @Test
    void theWalkerWaitsForLandThatHasNotLoaded() {
        int[] loadedUpTo = {8};
        var walker = new Walker(
                new SolidBlocks() {
                    @Override
                    public boolean isSolid(int x, int y, int z) {
                        return isKnown(x, z) && y < 0;
                    }

                    @Override
                    public boolean isKnown(int x, int z) {
                        return x < loadedUpTo[0];
                    }
                },
                ORIGIN,
                EAST);
        assertThat(run(walker, 5, WALK).y()).isZero();
        assertThat(walker.feet().x()).isBetween(7.0, 8.0);
        loadedUpTo[0] = 100;
        assertThat(run(walker, 1, WALK).x()).isGreaterThan(11);
    }

    @Test
    void theEdgeOfTheWorldStopsTheWalker() {
        var walker = new Walker(FLAT, new Vec3(WorldBounds.EDGE - 3, 0, 0.5), EAST);
        assertThat(walker.isAtEdge()).isFalse();
        assertThat(run(walker, 3, LEAP).x()).isEqualTo(WorldBounds.EDGE - Walker.HALF_WIDTH);
        assertThat(walker.isAtEdge()).isTrue();
    }

    @Test
    void aStartInsideAHillRisesToItsTop() {
        assertThat(run(new Walker(where(cell -> cell.y() < 7), ORIGIN, 0), 1, STILL)
                        .y())
                .isEqualTo(7);
    }

    @Test
    void theBodyOccupiesOnlyTheCellsThatItOverlaps() {
        var walker = new Walker(FLAT, new Vec3(1 - Walker.HALF_WIDTH, 0, 0.9), 0);
        assertThat(walker.occupies(new Cell(0, 1, 1))).isTrue();
        assertThat(walker.occupies(new Cell(1, 0, 0))).isFalse();
        assertThat(walker.occupies(new Cell(0, -1, 0))).isFalse();
        assertThat(walker.occupies(new Cell(0, 2, 0))).isFalse();
    }

    @Test
    void theLineOfSightFindsTheNearestBlockWithinReach() {
        var eye = new Vec3(-0.5, 1.5, -0.5);
        assertThat(AimedBlock.find(FLAT, eye, new Vec3(-0.8, -0.6, 0)))
                .contains(new AimedBlock(new Cell(-3, -1, -1), Face.UP));
        assertThat(AimedBlock.find(FLAT, eye, new Vec3(0.98, -0.199, 0))).isEmpty();
        assertThat(AimedBlock.find(where(cell -> cell.z() <= -4), eye, new Vec3(0, 0, -1))
                        .map(AimedBlock::inFront))
                .contains(new Cell(-1, 1, -3));
    }

    private static Vec3 tour(long seed, int framesPerSecond, int eastBy) {
        var random = new Random(seed);
        var walker = new Walker(scattered(seed, 0.05, eastBy), new Vec3(eastBy + 0.5, 12, 0.5), 0);
        for (int second = 0; second < 8; second++) {
            WalkIntent stride = wander(walker, random);
            for (int frame = 0; frame < framesPerSecond; frame++) {
                walker.advance(1f / framesPerSecond, stride);
            }
        }
        return walker.feet();
    }

    private static WalkIntent wander(Walker walker, Random random) {
        walker.turn(random.nextBoolean() ? random.nextGaussian() : 0, 0);
        return new WalkIntent(
                random.nextInt(3) - 1,
                random.nextInt(3) - 1,
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean());
    }

    /** Samples the box just inside its corners and at its waist, which no block can slip between. */
    private static boolean cornerIsInBlock(SolidBlocks blocks, Vec3 feet) {
        double side = Walker.HALF_WIDTH - 1e-9;
        for (double up : new double[] {0, Walker.HEIGHT / 2, Walker.HEIGHT - 1e-9}) {
            for (int corner = 0; corner < 4; corner++) {
                Cell cell = Cell.containing(feet.plus(corner < 2 ? side : -side, up, corner % 2 == 0 ? side : -side));
                if (blocks.isSolid(cell.x(), cell.y(), cell.z())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Vec3 run(Walker walker, int seconds, WalkIntent stride) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            walker.advance(1 / 60.0, stride);
        }
        return walker.feet();
    }

    private static SolidBlocks scattered(long seed, double density, int eastBy) {
        return where(c ->
                c.y() < 0 || (c.y() < 12 && new ColumnRandom(seed + c.y(), c.x() - eastBy, c.z()).next() < density));
    }

    private static SolidBlocks where(Predicate<Cell> solid) {
        return (x, y, z) -> solid.test(new Cell(x, y, z));
    }
}
