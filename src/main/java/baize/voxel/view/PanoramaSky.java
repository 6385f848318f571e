package baize.voxel.view;

import baize.hall.Panorama;
import baize.hall.Rgb;
import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.voxel.world.ColumnRandom;
import baize.voxel.world.Sun;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The sky of a {@link Panorama}, after sky.frag. It is smooth but for its stars, so it is painted small and enlarged. */
final class PanoramaSky {
    private static final int COARSENESS = 4;
    private static final int STARS = 900;
    private static final double DISC_RADIUS = 0.042;
    private static final Vec3 SUN = new Vec3(1, 1, 0.94);

    private PanoramaSky() {}

    /** The level unit direction of a column, in the land's frame. */
    static Vec3 bearing(double column) {
        double angle = 2 * Math.PI * column / Panorama.WIDTH;
        return new Vec3(Math.sin(angle), 0, Math.cos(angle));
    }

    static double slope(double row) {
        return Panorama.LOWEST_SLOPE + (Panorama.HIGHEST_SLOPE - Panorama.LOWEST_SLOPE) * row / Panorama.HEIGHT;
    }

    /** In the order of {@link Panorama#pixels}. */
    static int[] paint(TimeOfDay time) {
        var small = new BufferedImage(
                Panorama.WIDTH / COARSENESS, Panorama.HEIGHT / COARSENESS, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < small.getWidth(); x++) {
            Vec3 bearing = bearing((x + 0.5) * COARSENESS);
            for (int y = 0; y < small.getHeight(); y++) {
                small.setRGB(
                        x,
                        y,
                        packed(colourAt(
                                bearing.plus(0, slope((y + 0.5) * COARSENESS), 0)
                                        .unit(),
                                time)));
            }
        }
        var sky = new BufferedImage(Panorama.WIDTH, Panorama.HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D brush = sky.createGraphics();
        brush.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        brush.drawImage(small, 0, 0, Panorama.WIDTH, Panorama.HEIGHT, null);
        brush.dispose();
        return Arrays.stream(((DataBufferInt) sky.getRaster().getDataBuffer()).getData())
                .map(argb -> argb & 0xffffff)
                .toArray();
    }

    /** Where nothing hides them. They come last, since the fog takes its colour from the sky. */
    static void addStars(int[] pixels, IntPredicate isSky, TimeOfDay time) {
        var chance = new ColumnRandom(0, 0, 0);
        for (int star = 0; star < STARS; star++) {
            int pixel = chance.between(0, pixels.length - 1);
            int row = pixel / Panorama.WIDTH;
            double brightness = time.night() * SkyArt.ramp(0.05, 0.3, slope(row)) * chance.next();
            if (isSky.test(pixel)) {
                pixels[pixel] = packed(unpacked(pixels[pixel]).towards(Vec3.ONE, brightness));
            }
        }
    }

    static int packed(Vec3 colour) {
        return Rgb.of(colour.x(), colour.y(), colour.z()).packed();
    }

    static Vec3 unpacked(int argb) {
        return Vectors.channels(new Rgb(argb & 0xffffff));
    }

    private static Vec3 colourAt(Vec3 direction, TimeOfDay time) {
        Vec3 colour = time.air(direction);
        double cloudiness = 0.85 * SkyArt.ramp(0.18, 0.42, direction.y());
        if (cloudiness > 0) {
            double spread = SkyArt.CLOUD_SIZE / (direction.y() + 0.2);
            int cloud = SkyArt.cloud(
                    SkyArt.CLOUD_SIZE / 2.0 + 0.13 * direction.x() * spread,
                    SkyArt.CLOUD_SIZE / 2.0 + 0.18 * direction.z() * spread);
            colour = colour.towards(unpacked(cloud).times(time.cloud()), cloudiness * (cloud >>> 24) / 255);
        }
        double off = direction.minus(Sun.DIRECTION).length();
        double halo = 0.009 / (0.009 + off * off);
        double disc = SkyArt.ramp(1.1 * DISC_RADIUS, 0.9 * DISC_RADIUS, off);
        if (time.night() > 0) {
            halo *= 0.3 * halo;
            double offShadow =
                    direction.minus(Sun.DIRECTION.plus(0.016, 0.010, 0.012)).length();
            disc *= 1 - 0.85 * SkyArt.ramp(DISC_RADIUS, 0.8 * DISC_RADIUS, offShadow);
        }
        return colour.towards(SUN, Math.max(halo, disc));
    }
}
