package baize.obj;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The benchmarks' input: a rolling grid with v, vt and vn to six decimals, as modellers write them. */
public final class TerrainFile {
    private TerrainFile() {}

    /** A file of at least {@code triangles} triangles, written under {@code target} on first use. */
    public static Path of(int triangles) throws IOException {
        Path file = Path.of("target", "terrain-" + triangles + ".obj");
        if (!Files.exists(file)) {
            Files.createDirectories(file.getParent());
            Path draft = file.resolveSibling("terrain.tmp");
            try (Writer out = Files.newBufferedWriter(draft)) {
                write(out, (int) Math.ceil(Math.sqrt(triangles / 2.0)));
            }
            Files.move(draft, file);
        }
        return file;
    }

    private static void write(Writer out, int cells) throws IOException {
        int side = cells + 1;
        for (String keyword : new String[] {"v", "vt", "vn"}) {
            for (int i = 0; i < side * side; i++) {
                out.write(keyword);
                for (double value : values(keyword, (double) (i % side) / cells, (double) (i / side) / cells)) {
                    out.write(String.format(Locale.ROOT, " %.6f", value));
                }
                out.write('\n');
            }
        }
        for (int i = 0; i < cells * cells; i++) {
            int a = i / cells * side + i % cells + 1;
            out.write("f" + corner(a) + corner(a + side) + corner(a + 1) + "\n");
            out.write("f" + corner(a + 1) + corner(a + side) + corner(a + side + 1) + "\n");
        }
    }

    private static double[] values(String keyword, double u, double v) {
        double x = 10 * u - 5;
        double z = 10 * v - 5;
        double slopeX = Math.cos(x) * Math.cos(z);
        double slopeZ = -Math.sin(x) * Math.sin(z);
        double length = Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
        return switch (keyword) {
            case "v" -> new double[] {x, Math.sin(x) * Math.cos(z), z};
            case "vt" -> new double[] {u, v};
            default -> new double[] {-slopeX / length, 1 / length, -slopeZ / length};
        };
    }

    private static String corner(int index) {
        return " " + index + "/" + index + "/" + index;
    }
}
