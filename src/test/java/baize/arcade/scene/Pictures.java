package baize.arcade.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Pictures as makers really send them. */
public final class Pictures {
    private Pictures() {}

    /** A box of 100 x 60 pixels in the middle of a shadow that fades out over 30. */
    public static Path shadowedBox(Path folder) throws IOException {
        return shadowedBox(folder, 100);
    }

    /** {@code darkest} is the shadow's alpha beside the box. */
    static Path shadowedBox(Path folder, int darkest) throws IOException {
        BufferedImage image = new BufferedImage(160, 120, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < 120; y++) {
            for (int x = 0; x < 160; x++) {
                double away =
                        Math.hypot(Math.max(0, Math.abs(x - 79.5) - 49.5), Math.max(0, Math.abs(y - 59.5) - 29.5));
                int shadow = (int) Math.max(0, darkest * (1 - away / 30)) << 24;
                image.setRGB(x, y, away > 0 ? shadow : x / 10 % 2 == 0 ? 0xFF2E8B74 : 0xFFF1E4C3);
            }
        }
        return saved(image, folder.resolve("parcel.png"));
    }

    /** Two squares of 40 pixels on a background, which has no alpha unless it is null. */
    static Path twoSquares(Path folder, Color ink, Color background) throws IOException {
        BufferedImage image = new BufferedImage(
                140, 60, background == null ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        if (background != null) {
            pen.setColor(background);
            pen.fillRect(0, 0, 140, 60);
        }
        pen.setColor(ink);
        pen.fillRect(10, 10, 40, 40);
        pen.fillRect(90, 10, 40, 40);
        pen.dispose();
        return saved(image, folder.resolve("squares.png"));
    }

    /** A red pixel beside a blue one, in the corner of a large clear canvas. */
    static Path twoPixels(Path folder) throws IOException {
        BufferedImage image = new BufferedImage(300, 300, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(7, 9, Color.RED.getRGB());
        image.setRGB(8, 9, Color.BLUE.getRGB());
        return saved(image, folder.resolve("pixels.png"));
    }

    private static Path saved(BufferedImage image, Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}
