package baize.workshop;

import static baize.workshop.FurnitureBuilder.box;
import static baize.workshop.FurnitureBuilder.cushion;
import static baize.workshop.FurnitureBuilder.turning;

import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;

/** Things to sit on. */
final class Seating {
    private static final double SEAT_WIDTH = 0.58;
    private static final int SEATS_IN_A_ROW = 6;
    private static final double TIER_DEPTH = 0.8;
    private static final double TIER_RISE = 0.3;

    /** The cross-section of a rolled arm, with its inner side at x = 0. */
    private static final Outline SCROLL = Outline.closed(
            0, 0.1, 0.16, 0.1, 0.165, 0.35, 0.17, 0.53, 0.225, 0.57, 0.25, 0.64, 0.23, 0.715, 0.17, 0.76, 0.09, 0.765,
            0.03, 0.725, 0, 0.64, 0, 0.4);

    private Seating() {}

    /** A buttoned leather chesterfield; with one seat it is an armchair. */
    static FurnitureBuilder chesterfield(int seats) {
        double width = seats * SEAT_WIDTH;
        var sofa = new FurnitureBuilder()
                .pair(
                        FurnitureMaterial.LEATHER,
                        Solids.board(SCROLL, 0.84, 0.022).moved(width / 2, 0, 0.02))
                .add(
                        FurnitureMaterial.LEATHER,
                        Solids.board(SCROLL, width + 0.36, 0.022)
                                .scaled(0.8, 1.09, 1)
                                .turned(0, 90, 0)
                                .moved(0, 0, -0.27))
                .add(FurnitureMaterial.LEATHER, buttonedBack(width, 3 * seats).moved(0, 0.43, -0.27))
                .add(
                        FurnitureMaterial.LEATHER,
                        cushion(width + 0.04, 0.22, 0.74, 0.02).moved(0, 0.21, 0.05))
                .four(
                        FurnitureMaterial.WOOD,
                        turning(8, 0.03, 0, 0.052, 0.04, 0.05, 0.075, 0.035, 0.1)
                                .moved(width / 2 + 0.07, 0, 0.33))
                .pair(
                        FurnitureMaterial.BRASS,
                        Primitives.sphere(0.02, 6).scaled(1, 1, 0.5).moved(width / 2 + 0.125, 0.645, 0.44));
        for (int seat = 0; seat < seats; seat++) {
            double x = (seat + 0.5) * SEAT_WIDTH - width / 2;
            sofa.add(
                    FurnitureMaterial.LEATHER,
                    Solids.roundedBox(new Vec3(SEAT_WIDTH - 0.004, 0.15, 0.7), 0.055, 3, 0.25)
                            .moved(x, 0.39, 0.1));
        }
        return sofa.baked();
    }

    /** Two tiers of tip-up seats for spectators, with a brass rail at each end. */
    static FurnitureBuilder stands() {
        var stands = new FurnitureBuilder();
        double width = SEATS_IN_A_ROW * SEAT_WIDTH + 0.3;
        for (int tier = 0; tier < 2; tier++) {
            double floor = 0.16 + tier * TIER_RISE;
            double middle = (0.5 - tier) * TIER_DEPTH;
            double front = middle + TIER_DEPTH / 2;
            stands.add(FurnitureMaterial.WOOD, box(width, floor, TIER_DEPTH).moved(0, floor / 2, middle))
                    .add(
                            FurnitureMaterial.BRASS,
                            Solids.rod(
                                    new Vec3(-width / 2, floor, front), new Vec3(width / 2, floor, front), 0.012, 6));
            for (int i = 0; i <= SEATS_IN_A_ROW; i++) {
                double x = (i - SEATS_IN_A_ROW / 2.0) * SEAT_WIDTH;
                stands.add(FurnitureMaterial.WOOD, seatEnd().moved(x, floor, middle - 0.3));
                if (i < SEATS_IN_A_ROW) {
                    stands.add(
                                    FurnitureMaterial.VELVET,
                                    seatPad(0.5, 0.11, 0.44)
                                            .turned(-5, 0, 0)
                                            .moved(x + SEAT_WIDTH / 2, floor + 0.39, middle - 0.04))
                            .add(
                                    FurnitureMaterial.VELVET,
                                    seatPad(0.5, 0.54, 0.1)
                                            .turned(-10, 0, 0)
                                            .moved(x + SEAT_WIDTH / 2, floor + 0.69, middle - 0.29));
                }
            }
        }
        double x = width / 2 - 0.04;
        var low = new Vec3(x, 0.95, TIER_DEPTH - 0.06);
        var high = new Vec3(x, 1.3, 0.06 - TIER_DEPTH);
        for (Vec3 top : new Vec3[] {low, low.towards(high, 0.52), high}) {
            stands.pair(FurnitureMaterial.BRASS, Solids.rod(new Vec3(x, 0.16, top.z()), top, 0.014, 8))
                    .pair(FurnitureMaterial.BRASS, Primitives.sphere(0.028, 8).moved(x, top.y(), top.z()));
        }
        return stands.pair(FurnitureMaterial.BRASS, Solids.rod(low, high, 0.016, 8))
                .baked();
    }

    /** It has no vertex colours or textures, so that the engine's own OBJ loader reads all of it. */
    static FurnitureBuilder stool() {
        Outline tube = Outline.ellipse(0.009, 0.009, 6);
        return new FurnitureBuilder()
                .add(
                        FurnitureMaterial.LACQUER,
                        turning(16, 0, 0.69, 0.17, 0.69, 0.19, 0.715, 0.19, 0.745, 0.16, 0.772, 0, 0.78))
                .add(FurnitureMaterial.BRASS, turning(16, 0.165, 0.665, 0.175, 0.692))
                .four(
                        FurnitureMaterial.BRASS,
                        Solids.rod(new Vec3(0.165, 0, 0.165), new Vec3(0.1, 0.69, 0.1), 0.012, 8))
                .add(
                        FurnitureMaterial.BRASS,
                        Solids.sweep(Outline.ellipse(0.2, 0.2, 16), tube).moved(0, 0.26, 0));
    }

    private static MeshData seatPad(double width, double height, double depth) {
        return Solids.roundedBox(new Vec3(width, height, depth), 0.045, 2, 1);
    }

    /** The board between two seats, which carries the armrest. */
    private static MeshData seatEnd() {
        Outline side = Outline.closed(0, 0, 0.4, 0, 0.36, 0.45, 0.46, 0.56, 0.43, 0.61, 0.02, 0.62, -0.07, 0.8);
        return Solids.board(side, 0.05, 0.01).turned(0, -90, 0);
    }

    /** Leather pulled into diamonds by three rows of buttons. It starts at y = 0 and meets the back's roll. */
    private static MeshData buttonedBack(double width, int diamonds) {
        int columns = 4 * diamonds;
        int rows = 8;
        double height = 0.34;
        return new MeshBuilder()
                .grid(columns, rows, (column, row) -> {
                    double u = Math.PI * column / 4;
                    double v = Math.PI * row / 4;
                    double swell = swell(u, v);
                    double depth = 0.05 * (1 - Math.pow((double) row / rows, 4));
                    var point = new Vec3(
                            width * column / columns - width / 2,
                            height * row / rows,
                            depth * (0.3 + swell) - 0.016 * row / rows);
                    var normal = new Vec3(
                            swell(u - 0.6, v) - swell(u + 0.6, v), swell(u, v - 0.6) - swell(u, v + 0.6) + 0.3, 0.9);
                    return new Vertex(point, normal, point.x(), point.y()).shaded(0.5 + 0.5 * swell);
                })
                .build();
    }

    /** 0 at a button, 1 in the middle of a diamond. */
    private static double swell(double u, double v) {
        return Math.sqrt((Math.abs(Math.sin(u + v)) + Math.abs(Math.sin(u - v))) / 2);
    }
}
