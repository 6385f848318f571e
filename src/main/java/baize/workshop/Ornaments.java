package baize.workshop;

import static baize.workshop.FurnitureBuilder.frame;
import static baize.workshop.FurnitureBuilder.turning;

import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What hangs on the walls, and the plant. */
final class Ornaments {
    private Ornaments() {}

    static FurnitureBuilder framed(PrintedPicture picture, double width, double height, FurnitureMaterial border) {
        return new FurnitureBuilder()
                .add(FurnitureMaterial.PRINT, picture.panel(width, height).moved(0, 0, 0.015))
                .add(
                        border,
                        frame(
                                width, height, 0.06, 0, 0.06, 0.035, 0.045, 0.046, 0.025, 0.03, 0.008, 0.028, -0.002,
                                0.014))
                .baked();
    }

    static FurnitureBuilder round(PrintedPicture picture, double radius, FurnitureMaterial border) {
        MeshData rim = turning(
                24, radius + 0.04, 0, radius + 0.04, 0.04, radius + 0.02, 0.058, radius, 0.05, radius - 0.003, 0.035);
        return new FurnitureBuilder()
                .add(
                        FurnitureMaterial.PRINT,
                        picture.printedOn(turning(24, radius, 0.036, 0, 0.036).turned(90, 0, 0)))
                .add(border, rim.turned(90, 0, 0))
                .baked();
    }

    /** Long arching leaves in a brass pot. */
    static FurnitureBuilder plant() {
        var plant = new FurnitureBuilder()
                .add(
                        FurnitureMaterial.BRASS,
                        turning(
                                14, 0.13, 0, 0.125, 0.03, 0.19, 0.16, 0.2, 0.28, 0.175, 0.37, 0.195, 0.4, 0.17, 0.4,
                                0.165, 0.36))
                .paint(0x241a12, turning(14, 0.167, 0.37, 0, 0.37));
        var random = new Random(6);
        int leaves = 30;
        for (int i = 0; i < leaves; i++) {
            double lean = (i + 1.0) / leaves;
            MeshData leaf = leaf(random.nextDouble(1.0, 1.3) - 0.45 * lean, 0.04 + 0.26 * lean, 0.25 + 1.25 * lean);
            plant.paint(
                    i % 3 == 0 ? 0x5c9c48 : 0x3c8040,
                    leaf.turned(0, 137.5 * i, 0).moved(0, 0.36, 0));
        }
        return plant.baked();
    }

    /** Leaves the pot {@code lean} radians from upright and bends {@code droop} more on its way; it has two sides. */
    private static MeshData leaf(double length, double lean, double droop) {
        double[] halfWidths = {0.005, 0.012, 0.04, 0.052, 0.036, 0};
        int rows = halfWidths.length - 1;
        Vec3[] spine = new Vec3[rows + 1];
        spine[0] = new Vec3(0, 0, 0.03);
        for (int row = 1; row <= rows; row++) {
            double angle = lean + droop * Math.pow((double) row / rows, 2);
            spine[row] = spine[row - 1].plus(0, Math.cos(angle) * length / rows, Math.sin(angle) * length / rows);
        }
        List<MeshData> sides = Stream.of(1, -1)
                .map(facing -> new MeshBuilder()
                        .grid(1, rows, (column, row) -> {
                            double angle = lean + droop * Math.pow((double) row / rows, 2);
                            Vec3 normal = new Vec3(0.5 - column, Math.sin(angle), -Math.cos(angle)).times(facing);
                            Vec3 point = spine[row].plus((2 * column - 1) * halfWidths[row], 0, 0);
                            return new Vertex(point, normal, column, row);
                        })
                        .build())
                .toList();
        return MeshData.merge(sides);
    }
}
