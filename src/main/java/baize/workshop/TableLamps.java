package baize.workshop;

import static baize.workshop.FurnitureBuilder.sheet;
import static baize.workshop.FurnitureBuilder.turning;

import baize.hall.LampKind;
import baize.hall.Room;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;

/** The lamps of the tables that visit the hall. Each has its origin in the middle of the sheet that glows. */
final class TableLamps {
    /** Metres from one tassel of a fringe to the next. */
    private static final double TASSEL = 0.05;

    private TableLamps() {}

    /** A long trough of green silk, with brass beads and a gold fringe. */
    static FurnitureBuilder canopy() {
        Outline plan = planOf(LampKind.CANOPY);
        MeshData fringe = Solids.sweep(plan.divided(TASSEL / 2), Outline.open(0.062, -0.115, 0.06, -0.05))
                .tinted((point, normal) ->
                        Vec3.ONE.times(0.78 + 0.22 * Math.cos(2 * Math.PI * (point.x() + point.z()) / TASSEL)));
        var lamp = trough(LampKind.CANOPY, FurnitureMaterial.SHADE, 0.2, 0.17)
                .add(
                        FurnitureMaterial.GLOW,
                        Solids.sweep(plan, Outline.open(0.057, -0.05, 0.059, -0.115))
                                .tinted((point, normal) -> new Vec3(0.9, 0.7, 0.32)))
                .add(FurnitureMaterial.BRASS, fringe);
        return hung(lamp, LampKind.CANOPY, 0.2, 0.009).baked();
    }

    /** A thin black frame round a white sheet, on four wires. */
    static FurnitureBuilder panel() {
        LampKind kind = LampKind.PANEL;
        Outline plan = planOf(kind);
        MeshData wire = Solids.rod(new Vec3(0, 0.04, 0), new Vec3(0, dropOf(kind), 0), 0.003, 5);
        return new FurnitureBuilder()
                .add(FurnitureMaterial.GLOW, glowingSheet(kind))
                .add(FurnitureMaterial.GLOW, Solids.sweep(plan, Outline.open(0.036, 0.008, 0.036, 0.018)))
                .add(
                        FurnitureMaterial.LACQUER,
                        Solids.sweep(
                                plan, Outline.open(-0.002, 0.002, 0, -0.012, 0.035, -0.012, 0.035, 0.045, 0, 0.05)))
                .add(FurnitureMaterial.LACQUER, lid(kind, 0, 0.05))
                .four(FurnitureMaterial.BRASS, wire.moved(0.4 * kind.glowWidth(), 0, 0.36 * kind.glowLength()))
                .baked();
    }

    /** A short trough of red glass in a brass frame. */
    static FurnitureBuilder pubLamp() {
        return hung(trough(LampKind.BOX, FurnitureMaterial.RED_SHADE, 0.15, 0.1), LampKind.BOX, 0.15, 0.006)
                .baked();
    }

    /** Sides that lean in by {@code lean} on their way up to {@code top}, lined with light and edged with brass. */
    private static FurnitureBuilder trough(LampKind kind, FurnitureMaterial sides, double top, double lean) {
        Outline plan = planOf(kind);
        double rim = 0.06;
        double ridge = rim - lean;
        MeshData outside = Solids.sweep(
                        plan, Outline.open(rim, -0.05, ridge, top).divided(0.1))
                .tinted((point, normal) -> Vec3.ONE.times(0.9 - 0.5 * point.y() / top));
        return new FurnitureBuilder()
                .add(sides, outside)
                .add(FurnitureMaterial.GLOW, glowingSheet(kind))
                .add(
                        FurnitureMaterial.GLOW,
                        Solids.sweep(plan, Outline.open(0, 0, rim - 0.003, -0.05))
                                .tinted((point, normal) -> new Vec3(0.9, 0.86, 0.76)))
                .add(FurnitureMaterial.BRASS, Solids.sweep(plan, bead(rim, -0.05)))
                .add(FurnitureMaterial.BRASS, Solids.sweep(plan, bead(ridge, top)))
                .add(FurnitureMaterial.WOOD, lid(kind, ridge, top));
    }

    /** On two rods, each with a rose at the ceiling. */
    private static FurnitureBuilder hung(FurnitureBuilder lamp, LampKind kind, double top, double radius) {
        double drop = dropOf(kind);
        MeshData rod = turning(
                8,
                0.035,
                top,
                0.02,
                top + 0.03,
                radius,
                top + 0.06,
                radius,
                drop - 0.06,
                0.05,
                drop - 0.03,
                0.06,
                drop);
        double z = 0.3 * kind.glowLength();
        return lamp.add(FurnitureMaterial.BRASS, rod.moved(0, 0, z)).add(FurnitureMaterial.BRASS, rod.moved(0, 0, -z));
    }

    private static Outline planOf(LampKind kind) {
        return Outline.rectangle(kind.glowWidth(), kind.glowLength()).divided(0.7);
    }

    private static Outline bead(double outward, double height) {
        return Outline.open(outward - 0.004, height - 0.01, outward + 0.01, height, outward - 0.008, height + 0.012);
    }

    private static MeshData glowingSheet(LampKind kind) {
        return sheet(kind.glowWidth(), kind.glowLength(), 1).turned(90, 0, 0);
    }

    private static MeshData lid(LampKind kind, double outward, double height) {
        return sheet(kind.glowWidth() + 2 * outward, kind.glowLength() + 2 * outward, 1)
                .turned(-90, 0, 0)
                .moved(0, height, 0);
    }

    private static double dropOf(LampKind kind) {
        return Room.HEIGHT - kind.height();
    }
}
