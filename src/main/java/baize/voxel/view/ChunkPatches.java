package baize.voxel.view;

import baize.mesh.Vec3;
import baize.voxel.world.Block;
import baize.voxel.world.Cell;
import baize.voxel.world.ChunkKey;
import baize.voxel.world.ChunkSurface;
import baize.voxel.world.ColumnRandom;
import baize.voxel.world.Face;
import baize.voxel.world.LightMap;
import baize.voxel.world.Quad;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A chunk ready to upload: its quads as vertices, with grass and flowers on its meadows. Made on the worker. */
record ChunkPatches(List<PatchMeshBuilder> quarters, LightMap light) {
    /** For each level of occlusion. */
    private static final double[] BRIGHTNESS = {1, 0.82, 0.71, 0.62};

    private static final int FLOORS_LAST = 1000;
    private static final double TUFTS_PER_BLOCK = 0.09;
    private static final double FLOWERS_PER_BLOCK = 0.05;
    private static final int FLOWER_BED_SIZE = 8;
    private static final double PLANT_SIZE = 0.65;
    private static final Tile[] FLOWERS = {Tile.POPPIES, Tile.DAISIES, Tile.CORNFLOWERS, Tile.TUFT, Tile.TUFT};

    static ChunkPatches of(ChunkSurface surface, long seed) {
        // Quarters are culled and ordered more finely than a whole chunk. A quad goes to the one where it starts.
        List<PatchMeshBuilder> quarters = Stream.generate(
                        () -> new PatchMeshBuilder(surface.quads().limit() / 2))
                .limit(4)
                .toList();
        int half = ChunkKey.SIZE / 2;
        for (long quad : frontToBack(surface.quads())) {
            PatchMeshBuilder patches = quarters.get(Quad.x(quad) / half * 2 + Quad.z(quad) / half);
            addQuad(patches, quad);
            if (Quad.block(quad) == Block.GRASS && Quad.face(quad) == Face.UP) {
                addPlantsOn(patches, quad, surface, seed);
            }
        }
        return new ChunkPatches(
                quarters.stream().filter(quarter -> quarter.patchCount() > 0).toList(), surface.light());
    }

    /**
     * Walls before floors, and each direction's quads in the order in which anyone who faces them meets them. The depth
     * test then spares the shader most hidden pixels, wherever the eye is.
     */
    private static long[] frontToBack(LongBuffer quads) {
        long[] ranked = new long[quads.limit()];
        for (int i = 0; i < ranked.length; i++) {
            long quad = quads.get(i);
            Face face = Quad.face(quad);
            long depth = -(Quad.x(quad) * face.dx() + Quad.y(quad) * face.dy() + Quad.z(quad) * face.dz());
            ranked[i] = ((depth + (face == Face.UP ? FLOORS_LAST : 0)) << Integer.SIZE) | i;
        }
        Arrays.sort(ranked);
        Arrays.setAll(ranked, i -> quads.get((int) ranked[i]));
        return ranked;
    }

    private static void addQuad(PatchMeshBuilder patches, long quad) {
        Face face = Quad.face(quad);
        Vec3 alongU = face.u().normal();
        Vec3 alongV = face.v().normal();
        Vec3 start = new Vec3(
                Quad.x(quad) + Math.max(0, face.dx()),
                Quad.y(quad) + Math.max(0, face.dy()),
                Quad.z(quad) + Math.max(0, face.dz()));
        int turn = alongU.cross(alongV).dot(face.normal()) > 0 ? 1 : 3;
        // Splitting along the lighter diagonal keeps a single dark corner round, whichever corner it is.
        int first = Quad.occlusion(quad, 0, 0) + Quad.occlusion(quad, 1, 1)
                        > Quad.occlusion(quad, 1, 0) + Quad.occlusion(quad, 0, 1)
                ? 1
                : 0;
        patches.begin(SurfaceLook.of(Tile.of(Quad.block(quad), face)), face.normal());
        for (int i = 0; i < 4; i++) {
            int corner = (first + i * turn) % 4;
            int u = corner == 1 || corner == 2 ? 1 : 0;
            int v = corner / 2;
            int blocksU = u * Quad.lengthU(quad);
            int blocksV = v * Quad.lengthV(quad);
            patches.corner(
                    start.plus(alongU.times(blocksU)).plus(alongV.times(blocksV)),
                    blocksU,
                    blocksV,
                    alongU.times((2 * u - 1) * Quad.lengthU(quad)).plus(alongV.times((2 * v - 1) * Quad.lengthV(quad))),
                    BRIGHTNESS[Quad.occlusion(quad, u, v)]);
        }
    }

    private static void addPlantsOn(PatchMeshBuilder patches, long quad, ChunkSurface surface, long seed) {
        ChunkKey key = surface.key();
        for (int x = Quad.x(quad); x < Quad.x(quad) + Quad.lengthV(quad); x++) {
            for (int z = Quad.z(quad); z < Quad.z(quad) + Quad.lengthU(quad); z++) {
                var chance = new ColumnRandom(~seed, key.west() + x, key.north() + z);
                double roll = chance.next();
                if (roll < TUFTS_PER_BLOCK + FLOWERS_PER_BLOCK
                        && !surface.glass().contains(new Cell(key.west() + x, Quad.y(quad) + 1, key.north() + z))) {
                    Tile plant =
                            roll < TUFTS_PER_BLOCK ? Tile.TUFT : flowerOfBed(seed, key.west() + x, key.north() + z);
                    var root = new Vec3(x + 0.3 + 0.4 * chance.next(), Quad.y(quad) + 1, z + 0.3 + 0.4 * chance.next());
                    addPlant(patches, plant, root);
                }
            }
        }
    }

    private static Tile flowerOfBed(long seed, int x, int z) {
        var bed = new ColumnRandom(seed + 1, Math.floorDiv(x, FLOWER_BED_SIZE), Math.floorDiv(z, FLOWER_BED_SIZE));
        return FLOWERS[bed.between(0, FLOWERS.length - 1)];
    }

    /** Two crossed pictures, seen from both sides and lit like the ground. */
    private static void addPlant(PatchMeshBuilder patches, Tile plant, Vec3 root) {
        double half = PLANT_SIZE / Math.sqrt(8);
        for (int side = 0; side < 4; side++) {
            var toEdge = new Vec3(side < 2 ? half : -half, 0, side % 2 == 0 ? half : -half);
            patches.picture(
                    SurfaceLook.of(plant), root.minus(toEdge), toEdge.times(2), Vec3.UP.times(PLANT_SIZE), Vec3.UP);
        }
    }
}
