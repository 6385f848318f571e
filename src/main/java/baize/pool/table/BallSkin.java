package baize.pool.table;

import baize.hall.Rgb;
import baize.mesh.Vec3;
import java.awt.image.BufferedImage;

/**
 * A ball's markings. In the ball's own frame the stripe runs round the y axis and the numbers face +z and -z. The
 * ball's shader draws them from these measures; for export they are painted into a texture for a sphere.
 */
public final class BallSkin {
    /** Each is the sine of half the marking's angular width. */
    public static final float DISC = 0.45f;

    public static final float STRIPE = 0.56f;
    public static final float DOT = 0.085f;

    private static final int WIDTH = 512;
    private static final double INK = 0.04;

    private BallSkin() {}

    /** The texture of a ball, for {@link baize.mesh.Primitives#sphere}; {@code numbers} is the {@link NumberSheet}. */
    static BufferedImage paint(BallLook ball, BufferedImage numbers) {
        int height = WIDTH / 2;
        var image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < height; row++) {
            double latitude = Math.PI * (0.5 - (row + 0.5) / height);
            for (int column = 0; column < WIDTH; column++) {
                // The sphere's seam is at -z; a quarter turn keeps it clear of the numbers.
                double longitude = 2 * Math.PI * ((column + 0.5) / WIDTH - 0.25);
                var point = new Vec3(
                        Math.sin(longitude) * Math.cos(latitude),
                        Math.sin(latitude),
                        Math.cos(longitude) * Math.cos(latitude));
                image.setRGB(column, row, colourAt(ball, point, numbers).packed());
            }
        }
        return image;
    }

    private static Rgb colourAt(BallLook ball, Vec3 p, BufferedImage numbers) {
        Rgb ivory = BallLook.IVORY;
        if (ball.hasNumber() && 1 - p.z() * p.z() < DISC * DISC) {
            int cell = numbers.getWidth() / NumberSheet.COLUMNS;
            double across = 0.5 + Math.signum(p.z()) * p.x() / DISC / 2;
            double down = 0.5 - p.y() / DISC / 2;
            int x = (int) (cell * (NumberSheet.column(ball.number()) + across));
            int y = (int) (cell * (NumberSheet.row(ball.number()) + down));
            double paper = 1 - (1 - INK) * (numbers.getRGB(x, y) & 255) / 255;
            return Rgb.of(ivory.r() * paper, ivory.g() * paper, ivory.b() * paper);
        }
        double nearestAxis = Math.max(Math.abs(p.x()), Math.max(Math.abs(p.y()), Math.abs(p.z())));
        return switch (ball.marking()) {
            case SOLID -> ball.colour();
            case STRIPE -> Math.abs(p.y()) > STRIPE ? ivory : ball.colour();
            case DOTS -> 1 - nearestAxis * nearestAxis < DOT * DOT ? BallLook.DOT_COLOUR : ball.colour();
        };
    }
}
