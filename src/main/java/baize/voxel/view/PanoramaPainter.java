package baize.voxel.view;

import static baize.voxel.view.PanoramaSky.packed;
import static baize.voxel.view.PanoramaSky.unpacked;

import baize.hall.Panorama;
import baize.mesh.Vec3;
import baize.voxel.view.PatchMeshBuilder.Corner;
import baize.voxel.view.PatchMeshBuilder.Patch;
import baize.voxel.world.HallPlot;
import baize.voxel.world.LightMap;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.Sun;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Paints the land round the house for its windows, with no help from the graphics card, which pool is using. It fills
 * the same patches as the scene has, a column at a time, and lights them as land.frag does. One thread may use it.
 */
final class PanoramaPainter {
    private static final Vec3 EYE = new Vec3(0, HallPlot.FLOOR + Panorama.EYE_HEIGHT, 0);
    private static final double FOG_START = 0.62;

    /** Beyond this many blocks a level surface's texels are smaller than a pixel, and it shows their average. */
    private static final double TEXTURED_GROUND = 18;

    private final int radius;
    private final TimeOfDay time;
    private final int[] sky;
    private final int[] pixels;
    private final float[] depths = new float[Panorama.WIDTH * Panorama.HEIGHT];
    private final Map<Tile, Vec3> meanColours = new EnumMap<>(Tile.class);

    private PanoramaPainter(int radius, TimeOfDay time) {
        this.radius = radius;
        this.time = time;
        sky = PanoramaSky.paint(time);
        pixels = sky.clone();
        Arrays.fill(depths, radius);
    }

    /** Paints what lies within {@code radius} blocks, on the calling thread. It runs {@code pause} between its steps. */
    static Panorama paint(SavedWorld world, long seed, int radius, TimeOfDay time, Runnable pause) {
        var painter = new PanoramaPainter(radius, time);
        pause.run();
        painter.fill(
                HallExterior.porch(), HallExterior.light(List.of()), HallExterior.CORNER.x(), HallExterior.CORNER.z());
        world.surfacesWithin(radius).forEach(surface -> {
            for (PatchMeshBuilder quarter : ChunkPatches.of(surface, seed).quarters()) {
                pause.run();
                painter.fill(
                        quarter,
                        surface.light(),
                        surface.key().west(),
                        surface.key().north());
            }
        });
        PanoramaSky.addStars(painter.pixels, pixel -> painter.depths[pixel] == radius, time);
        return new Panorama(IntBuffer.wrap(painter.pixels));
    }

    private void fill(PatchMeshBuilder patches, LightMap light, int west, int north) {
        Vec3 eye = EYE.plus(-west, 0, -north);
        for (int i = 0; i < patches.patchCount(); i++) {
            Patch patch = patches.patch(i);
            List<Vec3> sights = patch.corners().stream()
                    .map(corner -> corner.place().minus(eye))
                    .toList();
            Vec3 first = sights.get(0);
            if (sights.get(1).minus(first).cross(sights.get(3).minus(first)).dot(first) < 0) {
                fill(new Surface(patch, light, eye), sights);
            }
        }
    }

    private void fill(Surface surface, List<Vec3> sights) {
        double start = columnOf(sights.get(0));
        DoubleSummaryStatistics span = sights.stream()
                .mapToDouble(sight -> start + Math.IEEEremainder(columnOf(sight) - start, Panorama.WIDTH))
                .summaryStatistics();
        for (int column = (int) Math.ceil(span.getMin() - 0.5); column + 0.5 < span.getMax(); column++) {
            Vec3 bearing = PanoramaSky.bearing(column + 0.5);
            Vec3 sideways = Vec3.UP.cross(bearing);
            List<Corner> ends = new ArrayList<>(2);
            for (int edge = 0; edge < 4; edge++) {
                double from = sights.get(edge).dot(sideways);
                double to = sights.get((edge + 1) % 4).dot(sideways);
                if ((from > 0) != (to > 0)) {
                    List<Corner> corners = surface.patch.corners();
                    ends.add(corners.get(edge).towards(corners.get((edge + 1) % 4), from / (from - to)));
                }
            }
            if (ends.size() == 2) {
                surface.fillColumn(Math.floorMod(column, Panorama.WIDTH), bearing, ends.get(0), ends.get(1));
            }
        }
    }

    private static Vec3 meanColourOf(Tile tile) {
        return TileArt.pixels(tile)
                .mapToObj(PanoramaSky::unpacked)
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / (TileArt.SIZE * TileArt.SIZE));
    }

    private static double columnOf(Vec3 sight) {
        return Math.atan2(sight.x(), sight.z()) / (2 * Math.PI) * Panorama.WIDTH;
    }

    /** The first row whose middle is at or above a slope. */
    private static int rowAt(double slope) {
        double share = (slope - Panorama.LOWEST_SLOPE) / (Panorama.HIGHEST_SLOPE - Panorama.LOWEST_SLOPE);
        return (int) Math.max(0, Math.min(Panorama.HEIGHT, Math.ceil(share * Panorama.HEIGHT - 0.5)));
    }

    /** A patch with what is the same all over it. */
    private final class Surface {
        private final Patch patch;
        private final LightMap light;
        private final Vec3 eye;
        private final Vec3 meanColour;
        private final Vec3 tint;
        private final Vec3 skylight;
        private final Vec3 intoAir;
        private final double sunlight;

        Surface(Patch patch, LightMap light, Vec3 eye) {
            this.patch = patch;
            this.light = light;
            this.eye = eye;
            Vec3 normal = patch.normal();
            meanColour = meanColours.computeIfAbsent(patch.look().tile(), PanoramaPainter::meanColourOf);
            tint = unpacked(patch.look().tint());
            skylight = time.skylight(normal);
            intoAir = normal.times(new Vec3(0.5, 0.05, 0.5));
            sunlight = Math.min(1, 1.35 * Math.sqrt(Math.max(0, normal.dot(Sun.DIRECTION))))
                    * (1 - 0.25 * Math.max(0, normal.z()))
                    * (1 + Math.min(0, patch.look().radiance()));
        }

        /** {@code from} and {@code to} are where the column crosses the patch's edges. */
        void fillColumn(int column, Vec3 bearing, Corner from, Corner to) {
            double fromDepth = from.place().minus(eye).dot(bearing);
            double toDepth = to.place().minus(eye).dot(bearing);
            if (Math.max(fromDepth, toDepth) <= 0) {
                return;
            }
            double fromRise = from.place().y() - eye.y();
            double toRise = to.place().y() - eye.y();
            int one = rowAt(fromRise / Math.max(fromDepth, Double.MIN_NORMAL));
            int other = rowAt(toRise / Math.max(toDepth, Double.MIN_NORMAL));
            for (int row = Math.min(one, other); row < Math.max(one, other); row++) {
                double slope = PanoramaSky.slope(row + 0.5);
                double share = (slope * fromDepth - fromRise) / (toRise - fromRise - slope * (toDepth - fromDepth));
                double depth = fromDepth + (toDepth - fromDepth) * share;
                int pixel = row * Panorama.WIDTH + column;
                if (depth < depths[pixel]) {
                    shade(pixel, from.towards(to, share), depth);
                }
            }
        }

        private void shade(int pixel, Corner point, double depth) {
            int texel = TileArt.at(patch.look().tile(), point.u(), point.v());
            if (!TileArt.isSolid(texel)) {
                return;
            }
            boolean level = patch.corners().get(0).place().y()
                    == patch.corners().get(2).place().y();
            Vec3 albedo = unpacked(texel).towards(meanColour, level ? Math.min(1, depth / TEXTURED_GROUND) : 0);
            if (patch.look().radiance() <= 0) {
                Vec3 local = light.at(point.place().plus(intoAir));
                double sunlit = sunlight * local.x();
                Vec3 lit = skylight.plus(time.sunlight().times(sunlit))
                        .plus(time.lamplight().times(local.y() * (1 - sunlit * (1 - time.night()))));
                double drying = Math.max(albedo.y() - albedo.x(), 0) * (local.z() - 0.5) * 0.8;
                albedo = albedo.plus(drying, 0, 0).times(lit.times(point.brightness()));
            }
            double farness = depth * depth / radius / radius;
            double fog = SkyArt.ramp(FOG_START * FOG_START, 1, farness);
            pixels[pixel] = packed(albedo.times(tint).towards(unpacked(sky[pixel]), fog + (1 - fog) * 0.15 * farness));
            depths[pixel] = (float) depth;
        }
    }
}
