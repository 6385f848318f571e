package baize.workshop;

import static baize.workshop.FurnitureBuilder.box;
import static baize.workshop.FurnitureBuilder.frame;
import static baize.workshop.FurnitureBuilder.raisedPanel;
import static baize.workshop.FurnitureBuilder.sheet;
import static baize.workshop.FurnitureBuilder.turning;

import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.table.CueModel;
import java.util.Random;

/** The drinks cabinet, the cue rack, the arcade cabinet and the side table. */
final class Cabinets {
    private static final int[] BOTTLES = {0x2c7a3c, 0xc8802c, 0x8c2420, 0xb8ccc8, 0x6c3c14, 0x2c5c8c};
    private static final int[] BOOKS = {0x8c2c24, 0x2c4c6c, 0x3c6440, 0xb89858, 0x583828};

    private Cabinets() {}

    /** Cupboards below; bottles, trophies and books on the shelves above. */
    static FurnitureBuilder dresser() {
        var dresser = new FurnitureBuilder()
                .add(FurnitureMaterial.WOOD, box(1.3, 0.1, 0.48).moved(0, 0.05, 0))
                .add(FurnitureMaterial.WOOD, box(1.26, 0.8, 0.42).moved(0, 0.5, -0.02))
                .add(FurnitureMaterial.WOOD, box(1.36, 0.04, 0.52).moved(0, 0.92, 0.01))
                .pair(FurnitureMaterial.WOOD, box(0.04, 1.2, 0.3).moved(0.6, 1.54, -0.08))
                .add(FurnitureMaterial.WOOD, box(1.28, 0.09, 0.33).moved(0, 2.16, -0.07))
                .add(FurnitureMaterial.WOOD, box(1.38, 0.045, 0.39).moved(0, 2.225, -0.05))
                .add(FurnitureMaterial.WOOD, sheet(1.2, 1.2, 0.2).moved(0, 1.54, -0.21))
                .add(
                        FurnitureMaterial.WOOD,
                        sheet(1.2, 1.2, 2).turned(0, 180, 0).moved(0, 1.54, -0.23))
                .add(FurnitureMaterial.WOOD, box(1.17, 0.025, 0.27).moved(0, 1.36, -0.08))
                .add(FurnitureMaterial.WOOD, box(1.17, 0.025, 0.27).moved(0, 1.76, -0.08));
        for (int door = -1; door <= 1; door++) {
            dresser.add(FurnitureMaterial.WOOD, raisedPanel(0.405, 0.76, 0.05).moved(0.415 * door, 0.5, 0.212))
                    .add(
                            FurnitureMaterial.WOOD,
                            frame(0.405, 0.76, 0, -0.022, 0, 0).moved(0.415 * door, 0.5, 0.212))
                    .add(
                            FurnitureMaterial.BRASS,
                            Primitives.sphere(0.016, 6)
                                    .moved(0.415 * door + (door == 1 ? -0.175 : 0.175), 0.62, 0.226));
        }
        var random = new Random(11);
        MeshData bottle = turning(8, 0.038, 0, 0.038, 0.17, 0.015, 0.215, 0.014, 0.29, 0, 0.29);
        for (int i = 0; i < 9; i++) {
            double x = 0.122 * (i - 4);
            double z = random.nextDouble(-0.1, 0.02);
            dresser.paint(
                            BOTTLES[i % BOTTLES.length],
                            bottle.scaled(1, random.nextDouble(0.8, 1.1), 1).moved(x, 0.94, z))
                    .paint(0xf0e4c4, turning(8, 0.0395, 0.04, 0.0395, 0.11).moved(x, 0.94, z));
        }
        dresser.add(FurnitureMaterial.BRASS, trophy().moved(0, 1.372, -0.06))
                .pair(FurnitureMaterial.BRASS, trophy().scaled(0.7, 0.7, 0.7).moved(0.34, 1.372, -0.05));
        for (int i = 0; i < 14; i++) {
            double height = random.nextDouble(0.19, 0.27);
            dresser.paint(
                    BOOKS[random.nextInt(BOOKS.length)],
                    Primitives.cube(0.044, height, 0.17).moved(0.048 * i - 0.55, 1.772 + height / 2, -0.05));
        }
        return dresser.paint(
                        0xe8dcc8,
                        turning(10, 0.04, 0, 0.08, 0.08, 0.075, 0.15, 0.03, 0.21, 0.042, 0.25)
                                .moved(0.36, 1.772, -0.06))
                .baked();
    }

    /** Six cues against green felt. It hangs clear of the panelling. */
    static FurnitureBuilder cueRack() {
        var rack = new FurnitureBuilder()
                .add(FurnitureMaterial.WOOD, frame(0.84, 1.66, 0, 0, 0, 0.085, -0.045, 0.09, -0.06, 0.062))
                .paint(0x1f7a52, sheet(0.74, 1.56, 0.26).moved(0, 0, 0.064))
                .add(FurnitureMaterial.WOOD, box(0.86, 0.05, 0.18).moved(0, -0.76, 0.09))
                .add(FurnitureMaterial.WOOD, box(0.76, 0.045, 0.05).moved(0, 0.42, 0.085))
                .add(FurnitureMaterial.WOOD, box(0.92, 0.04, 0.14).moved(0, 0.85, 0.07))
                .add(
                        FurnitureMaterial.BRASS,
                        Solids.rod(new Vec3(-0.37, 0.42, 0.145), new Vec3(0.37, 0.42, 0.145), 0.006, 6))
                .baked();
        MeshData cue = CueModel.houseCue(6).turned(90, 0, 0).scaled(1.15, 1, 1.15);
        for (int i = 0; i < 6; i++) {
            rack.add(FurnitureMaterial.PAINT, cue.moved(0.115 * (i - 2.5), 0.715, 0.125));
        }
        return rack;
    }

    static FurnitureBuilder arcade() {
        Outline side = Outline.closed(
                -0.36, 0, 0.3, 0, 0.3, 0.8, 0.44, 0.9, 0.44, 1.0, 0.2, 1.1, 0.1, 1.52, 0.29, 1.6, 0.29, 1.86, -0.36,
                1.8);
        Outline body = Outline.closed(
                -0.34, 0, 0.27, 0, 0.27, 0.82, 0.41, 0.92, 0.41, 0.98, 0.14, 1.06, 0.0, 1.56, 0.26, 1.63, 0.26, 1.83,
                -0.34, 1.78);
        var cabinet = new FurnitureBuilder()
                .pair(
                        FurnitureMaterial.PAINT,
                        FurnitureBuilder.coloured(
                                0x7a2a9c,
                                upright(side.rounded(0.04, 2).divided(0.5), 0.03)
                                        .moved(0.335, 0, 0)))
                .paint(0x2a2830, upright(body.divided(0.5), 0.64))
                .add(
                        FurnitureMaterial.SCREEN,
                        PrintedPicture.SCREEN
                                .panel(0.54, 0.42)
                                .turned(-15.6, 0, 0)
                                .moved(0, 1.31, 0.076))
                .add(
                        FurnitureMaterial.SCREEN,
                        PrintedPicture.MARQUEE.panel(0.61, 0.178).moved(0, 1.73, 0.264))
                .paint(0xf08030, box(0.63, 0.045, 0.012).moved(0, 0.95, 0.412))
                .paint(0x55525c, box(0.3, 0.4, 0.02).moved(0, 0.46, 0.275))
                .pair(
                        FurnitureMaterial.GLOW,
                        FurnitureBuilder.coloured(0xff6030, sheet(0.04, 0.06, 1).moved(0.06, 0.56, 0.287)))
                .add(
                        FurnitureMaterial.BRASS,
                        Solids.rod(new Vec3(-0.17, 1, 0.3), new Vec3(-0.17, 1.09, 0.32), 0.007, 6))
                .paint(0xff3028, Primitives.sphere(0.024, 8).moved(-0.17, 1.1, 0.322));
        int[] buttons = {0xffd030, 0x38a0ff, 0x48e070};
        for (int i = 0; i < buttons.length; i++) {
            cabinet.paint(
                    buttons[i],
                    Primitives.cylinder(0.022, 0.022, 8).turned(16, 0, 0).moved(0.03 + 0.08 * i, 1.017, 0.3));
        }
        for (int stripe = 0; stripe < 3; stripe++) {
            double y = 0.25 + 0.11 * stripe;
            Outline band = Outline.closed(-0.35, y + 0.3, 0.29, y, 0.29, y + 0.07, -0.35, y + 0.37);
            cabinet.pair(
                    FurnitureMaterial.PAINT,
                    FurnitureBuilder.coloured(
                            new int[] {0xe83c50, 0xf08030, 0xffd030}[stripe],
                            upright(band, 0.01).moved(0.349, 0, 0)));
        }
        return cabinet.baked();
    }

    /** It has no vertex colours or textures, so that the engine's own OBJ loader reads all of it. */
    static FurnitureBuilder sideTable() {
        return new FurnitureBuilder()
                .add(
                        FurnitureMaterial.BRASS,
                        turning(
                                14, 0.17, 0, 0.17, 0.012, 0.05, 0.04, 0.018, 0.1, 0.016, 0.27, 0.032, 0.3, 0.016, 0.33,
                                0.018, 0.5, 0.08, 0.55))
                .add(FurnitureMaterial.BRASS, turning(20, 0, 0.55, 0.27, 0.55, 0.275, 0.578, 0.26, 0.58))
                .add(FurnitureMaterial.LACQUER, turning(20, 0.26, 0.58, 0, 0.58));
    }

    private static MeshData trophy() {
        return turning(
                10, 0.055, 0, 0.05, 0.03, 0.014, 0.055, 0.012, 0.12, 0.055, 0.16, 0.075, 0.22, 0.078, 0.28, 0.086, 0.29,
                0, 0.27);
    }

    /** A board cut to an outline of (forward, up) points, with its thickness along x. */
    private static MeshData upright(Outline outline, double thickness) {
        return Solids.board(outline, thickness, Math.min(0.006, thickness / 3)).turned(0, -90, 0);
    }
}
