package baize.workshop;

import static baize.workshop.FurnitureBuilder.box;
import static baize.workshop.FurnitureBuilder.coloured;
import static baize.workshop.FurnitureBuilder.frame;
import static baize.workshop.FurnitureBuilder.raisedPanel;
import static baize.workshop.FurnitureBuilder.sheet;

import baize.hall.Room;
import baize.mesh.MeshBuilder;
import baize.mesh.MeshBuilder.Vertex;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;

/** The building: walls, ceiling, door and windows. */
final class RoomParts {
    private static final double SKIRTING = 0.17;
    private static final double DADO = 1.1;
    private static final double CORNICE = 3.02;
    private static final int BAYS = 14;

    private RoomParts() {}

    /** Its face is z = 0 and its foot y = 0: raised panels below, paper above. */
    static FurnitureBuilder wall() {
        var wall = new FurnitureBuilder();
        double bay = Room.WIDTH / BAYS;
        for (int i = 0; i < BAYS; i++) {
            double x = (i + 0.5) * bay - Room.WIDTH / 2;
            double shift = 0.37 * i;
            wall.add(
                    FurnitureMaterial.WOOD,
                    raisedPanel(bay, DADO - SKIRTING, 0.06)
                            .mapped((p, n) -> new Vec3(p.y() + shift, p.x() + shift, 0))
                            .moved(x, (DADO + SKIRTING) / 2, 0.022)
                            .tinted(RoomParts::cornerShade));
        }
        wall.add(
                        FurnitureMaterial.WOOD,
                        moulding(0.046, 0, 0.046, SKIRTING - 0.03, 0.034, SKIRTING - 0.008, 0.022, SKIRTING))
                .add(
                        FurnitureMaterial.WOOD,
                        moulding(
                                0.022,
                                DADO,
                                0.05,
                                DADO + 0.025,
                                0.056,
                                DADO + 0.05,
                                0.04,
                                DADO + 0.062,
                                0,
                                DADO + 0.066))
                .add(
                        FurnitureMaterial.WOOD,
                        moulding(
                                0,
                                CORNICE,
                                0.025,
                                CORNICE + 0.01,
                                0.025,
                                CORNICE + 0.1,
                                0.06,
                                CORNICE + 0.13,
                                0.08,
                                CORNICE + 0.2,
                                0.14,
                                CORNICE + 0.245,
                                0.14,
                                Room.HEIGHT))
                .add(
                        FurnitureMaterial.BRASS,
                        moulding(0.025, CORNICE + 0.04, 0.033, CORNICE + 0.05, 0.025, CORNICE + 0.06));
        double paper = CORNICE - DADO - 0.066;
        wall.add(
                FurnitureMaterial.WALLPAPER,
                sheet(Room.WIDTH, paper, 0.25)
                        .tiled(2, 2)
                        .moved(0, CORNICE - paper / 2, 0)
                        .tinted(RoomParts::cornerShade));
        return addMasonry(wall);
    }

    /** Hangs from its origin: plaster between crossed beams. */
    static FurnitureBuilder ceiling() {
        var ceiling = new FurnitureBuilder()
                .add(
                        FurnitureMaterial.PLASTER,
                        sheet(Room.WIDTH, Room.LENGTH, 0.5).turned(90, 0, 0));
        for (double offset : new double[] {-1.5, 1.5}) {
            MeshData beam = Solids.sweep(
                    Outline.open(-Room.WIDTH / 2, 0, Room.WIDTH / 2, 0).divided(0.75),
                    Outline.open(-0.09, 0, -0.09, -0.11, -0.07, -0.13, 0.07, -0.13, 0.09, -0.11, 0.09, 0));
            ceiling.add(FurnitureMaterial.WOOD, beam.moved(0, 0, offset))
                    .add(
                            FurnitureMaterial.WOOD,
                            beam.scaled(1, 0.8, 1).turned(0, 90, 0).moved(offset, 0, 0));
        }
        return ceiling.baked();
    }

    /** Stands against a wall at z = 0, clear of its panelling. */
    static FurnitureBuilder door() {
        double half = Room.DOOR_WIDTH / 2;
        double top = Room.DOOR_HEIGHT;
        double face = 0.085;
        MeshData architrave = Solids.sweep(
                        Outline.open(half, 0, half, top, -half, top, -half, 0).divided(0.6),
                        Outline.open(0.13, 0, 0.13, 0.125, 0.1, 0.13, 0.08, 0.11, 0.015, 0.105, 0, 0.095, 0, face))
                .turned(90, 0, 0);
        MeshData lever = Solids.rod(new Vec3(0.01, 0, 0.05), new Vec3(0.13, 0, 0.05), 0.011, 6);
        return new FurnitureBuilder()
                .add(FurnitureMaterial.WOOD, architrave)
                .add(FurnitureMaterial.WOOD, box(1.38, 0.06, 0.19).moved(0, top + 0.16, 0.095))
                .pair(FurnitureMaterial.WOOD, raisedPanel(half, 0.9, 0.09).moved(half / 2, 0.65, face))
                .add(
                        FurnitureMaterial.WOOD,
                        frame(2 * half, 1.1, 0, face, -0.14, face, -0.16, face - 0.02)
                                .moved(0, 1.65, 0))
                .add(FurnitureMaterial.WOOD, box(0.025, 0.8, 0.02).moved(0, 1.65, face - 0.01))
                .add(FurnitureMaterial.WOOD, box(0.7, 0.025, 0.018).moved(0, 1.75, face - 0.01))
                .add(FurnitureMaterial.VIEW, pane(0.7, 0.8).moved(0, 1.65, face - 0.02))
                .add(FurnitureMaterial.BRASS, sheet(2 * half, 0.2, 0.5).moved(0, 0.1, face))
                .add(FurnitureMaterial.BRASS, box(0.05, 0.22, 0.012).moved(0.06 - half, 1.03, face + 0.004))
                .add(FurnitureMaterial.BRASS, lever.moved(0.05 - half, 1.07, face))
                .add(
                        FurnitureMaterial.BRASS,
                        Primitives.cylinder(0.014, 0.06, 6).turned(90, 0, 0).moved(0.06 - half, 1.07, face + 0.03))
                .baked();
    }

    /** A sash window between velvet curtains. */
    static FurnitureBuilder window() {
        var window = new FurnitureBuilder()
                .add(FurnitureMaterial.VIEW, pane(1, 1.45).moved(0, 0, 0.012))
                .add(
                        FurnitureMaterial.WOOD,
                        frame(1.16, 1.6, 0, 0, 0, 0.05, -0.05, 0.055, -0.07, 0.035, -0.1, 0.03, -0.1, 0.01))
                .add(FurnitureMaterial.WOOD, box(1.26, 0.04, 0.13).moved(0, -0.8, 0.065))
                .add(FurnitureMaterial.WOOD, box(0.98, 0.045, 0.03).moved(0, 0, 0.026))
                .pair(FurnitureMaterial.WOOD, box(0.02, 1.42, 0.018).moved(0.163, 0, 0.02))
                .add(FurnitureMaterial.WOOD, box(0.98, 0.02, 0.016).moved(0, 0.36, 0.02))
                .add(FurnitureMaterial.WOOD, box(0.98, 0.02, 0.016).moved(0, -0.36, 0.02))
                .pair(FurnitureMaterial.VELVET, curtain())
                .add(FurnitureMaterial.BRASS, Solids.rod(new Vec3(-0.8, 0.9, 0.13), new Vec3(0.8, 0.9, 0.13), 0.013, 8))
                .pair(FurnitureMaterial.BRASS, Primitives.sphere(0.028, 8).moved(0.8, 0.9, 0.13));
        return window.baked();
    }

    /** Hangs in folds from the pole, gathered to the side two thirds of the way down. */
    private static MeshData curtain() {
        double[][] rows = {
            {0.89, 0.44}, {0.5, 0.41}, {0.15, 0.33}, {-0.15, 0.22}, {-0.32, 0.12}, {-0.45, 0.16}, {-0.95, 0.21}
        };
        int columns = 16;
        return new MeshBuilder()
                .grid(columns, rows.length - 1, (column, row) -> {
                    double share = (double) column / columns;
                    double phase = Math.PI / 2 * column;
                    var point = new Vec3(0.75 - rows[row][1] * share, rows[row][0], 0.14 - 0.03 * Math.cos(phase));
                    return new Vertex(point, new Vec3(1.4 * Math.sin(phase), 0, 1), 0.6 * share, point.y())
                            .shaded(0.8 - 0.2 * Math.cos(phase));
                })
                .build();
    }

    private static MeshData pane(double width, double height) {
        return sheet(width, height, 2)
                .mapped((p, n) -> new Vec3(0.5 + 0.98 * p.x() / width, 0.5 + 0.98 * p.y() / height, 0));
    }

    /** The top, ends and back, which show when the room is seen from outside. */
    private static FurnitureBuilder addMasonry(FurnitureBuilder wall) {
        double thickness = Room.WALL_THICKNESS;
        double length = Room.WIDTH + 2 * thickness;
        int dark = 0x4a3c32;
        return wall.add(
                        FurnitureMaterial.PLASTER,
                        coloured(
                                dark,
                                sheet(length, thickness, 3).turned(-90, 0, 0).moved(0, Room.HEIGHT, -thickness / 2)))
                .add(
                        FurnitureMaterial.PLASTER,
                        coloured(
                                dark,
                                sheet(length, Room.HEIGHT, 3).turned(0, 180, 0).moved(0, Room.HEIGHT / 2, -thickness)))
                .pair(
                        FurnitureMaterial.PLASTER,
                        coloured(
                                dark,
                                sheet(thickness, Room.HEIGHT, 3).moved((length - thickness) / 2, Room.HEIGHT / 2, 0)))
                .pair(
                        FurnitureMaterial.PLASTER,
                        coloured(
                                dark,
                                sheet(thickness, Room.HEIGHT, 3)
                                        .turned(0, 90, 0)
                                        .moved(length / 2, Room.HEIGHT / 2, -thickness / 2)));
    }

    private static MeshData moulding(double... profile) {
        return Solids.sweep(Outline.open(-Room.WIDTH / 2, 0, Room.WIDTH / 2, 0).divided(0.65), Outline.open(profile))
                .tinted(RoomParts::cornerShade);
    }

    /** Less light finds its way into the corners of a room, and down by the floor. */
    private static Vec3 cornerShade(Vec3 point, Vec3 normal) {
        double corner = TilingNoise.ease((Room.WIDTH / 2 - Math.abs(point.x())) / 0.7);
        double level = TilingNoise.ease(Math.min(point.y() / 0.7, (Room.HEIGHT - point.y()) / 0.9));
        return Vec3.ONE.times((0.68 + 0.32 * corner) * (0.68 + 0.32 * level));
    }
}
