package baize.hall.saved;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Files such as a player would bring. */
public final class SampleFiles {
    private SampleFiles() {}

    /** A glowing magenta pyramid, {@code size} units high and wide, far from its file's origin. */
    public static Path pyramid(Path folder, double size) throws IOException {
        image(folder.resolve("stone.png"), 0xFF00FF);
        Files.writeString(folder.resolve("pyramid.mtl"), "newmtl stone\nKd 1 1 1\nKe 1 1 1\nmap_Kd -s 2 2 stone.png\n");
        StringBuilder text = new StringBuilder("mtllib pyramid.mtl\nusemtl stone\nvt 0 0\nvt 1 0\nvt 0 1\n");
        for (double[] v : new double[][] {{7, 3, 1}, {8, 3, 1}, {8, 3, 0}, {7, 3, 0}, {7.5, 4, 0.5}}) {
            text.append("v " + v[0] * size + " " + v[1] * size + " " + v[2] * size + "\n");
        }
        text.append("f 1/1 2/2 5/3\nf 2/1 3/2 5/3\nf 3/1 4/2 5/3\nf 4/1 1/2 5/3\nf 4 3 2 1\n");
        return Files.writeString(folder.resolve("pyramid.obj"), text);
    }

    public static Path image(Path file, int rgb) throws IOException {
        Files.createDirectories(file.getParent());
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb);
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** A level, grey square with one map, such as "map_Ks", whose colour is {@code rgbAt} x and y from 0 to 15. */
    public static Path tile(Path folder, String name, String statement, IntBinaryOperator rgbAt) throws IOException {
        var image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 256; i++) {
            image.setRGB(i % 16, 15 - i / 16, rgbAt.applyAsInt(i % 16, i / 16));
        }
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
        Files.writeString(
                folder.resolve(name + ".mtl"), "newmtl tile\nKd 0.4 0.4 0.4\n" + statement + " " + name + ".png\n");
        return Files.writeString(
                folder.resolve(name + ".obj"),
                "mtllib " + name + ".mtl\nusemtl tile\n"
                        + "v 0 0 1\nv 1 0 1\nv 1 0 0\nv 0 0 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    }
}
