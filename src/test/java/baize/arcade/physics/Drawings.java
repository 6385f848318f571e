package baize.arcade.physics;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Test pictures, and the worlds that most tests start from. There are 100 pixels to the metre. */
public final class Drawings {
    public static final double PIXEL = 0.01;

    /** Says whether a pixel is solid, given its centre measured from the picture's centre with y up. */
    public interface Region {
        boolean holds(double x, double y);
    }

    private Drawings() {}

    public static BufferedImage picture(int width, int height, Region region) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                boolean solid = region.holds(column + 0.5 - width / 2.0, height / 2.0 - row - 0.5);
                image.setRGB(column, row, solid ? 0xff804020 : 0);
            }
        }
        return image;
    }

    public static Sprite sprite(int width, int height, Region region) {
        return Sprite.of(picture(width, height, region));
    }

    static Sprite painted(int width, int height, boolean smooth, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(Color.BLACK);
        g.setStroke(new BasicStroke(1));
        painter.accept(g);
        g.dispose();
        return Sprite.of(image);
    }

    public static Sprite box(int width, int height) {
        return Sprite.of(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY));
    }

    public static Sprite disc(int diameter) {
        return ring(diameter, 0);
    }

    static Sprite ring(int outer, int inner) {
        return sprite(outer, outer, (x, y) -> Math.hypot(x, y) <= outer / 2.0 && Math.hypot(x, y) >= inner / 2.0);
    }

    /** Solid below a line that falls to the right through the picture's centre. */
    static Sprite slope(int width, double degrees) {
        double gradient = Math.tan(Math.toRadians(degrees));
        return sprite(width, 2 * (int) (width * gradient / 2 + 20), (x, y) -> y < -x * gradient);
    }

    /** A cup, open at the top, with walls and a base of the given thickness. */
    static Sprite cup(int width, int height, int wall) {
        return sprite(width, height, (x, y) -> Math.abs(x) > width / 2.0 - wall || y < wall - height / 2.0);
    }

    static World space() {
        return new World(1 / PIXEL);
    }

    static World earth() {
        return space().setGravity(new Vec(0, -10));
    }

    /** A floor 40 m wide whose top is at y = 0. */
    static Body floor(World world) {
        return world.addStatic(box(4000, 100), new Vec(0, -0.5));
    }

    static void run(World world, double seconds) {
        for (long i = Math.round(seconds / World.STEP); i > 0; i--) {
            world.step();
        }
    }

    /** Metres a second. */
    static double pixelsPerStep(double pixels) {
        return pixels * PIXEL / World.STEP;
    }

    static double energy(World world) {
        double total = 0;
        for (Body body : world.bodies()) {
            if (body.kind() == Body.Kind.DYNAMIC) {
                double turning = body.sprite().inertia() * PIXEL * PIXEL * body.spin() * body.spin();
                double height = -world.gravity().dot(body.centreOfMass());
                total += body.mass() * ((body.velocity().dot(body.velocity()) + turning) / 2 + height);
            }
        }
        return total;
    }
}
