package baize.workshop;

import static baize.workshop.FurnitureBuilder.turning;

import baize.hall.Room;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import java.util.List;

/** Light fittings. A thing's light shines from its origin, so each has its origin at its bulb. */
final class Lamps {
    /** Metres from the table lamp's bulbs to the ceiling. */
    private static final double DROP = 1.15;

    /** Metres from the floor lamp's bulb to the floor. */
    private static final double STANDARD = 1.5;

    /** Metres from a sconce's bulb to the wall. */
    private static final double BRACKET = 0.17;

    private Lamps() {}

    /** Three green glass shades on a brass bar, along z. */
    static FurnitureBuilder overTable() {
        double radius = Room.LAMP_SHADE_RADIUS;
        double end = Room.LAMP_SHADE_SPACING + 0.16;
        Outline dome = Outline.open(radius, -0.07, 0.172, -0.025, 0.14, 0.025, 0.095, 0.065, 0.045, 0.088);
        MeshData glass = Solids.lathe(20, dome).tinted((point, normal) -> Vec3.ONE.times(0.72 - 4 * point.y()));
        MeshData lining = Solids.lathe(20, dome.grown(-0.003).reversed())
                .tinted((point, normal) -> new Vec3(1, 0.96, 0.86).times(0.92 + point.y()));
        var lamp = new FurnitureBuilder()
                .add(FurnitureMaterial.BRASS, Solids.rod(new Vec3(0, 0.19, -end), new Vec3(0, 0.19, end), 0.014, 10));
        for (int side = -1; side <= 1; side++) {
            double z = side * Room.LAMP_SHADE_SPACING;
            lamp.add(FurnitureMaterial.SHADE, glass.moved(0, 0, z))
                    .add(FurnitureMaterial.GLOW, lining.moved(0, 0, z))
                    .add(FurnitureMaterial.GLOW, Primitives.sphere(0.04, 8).moved(0, -0.005, z))
                    .add(
                            FurnitureMaterial.BRASS,
                            turning(20, radius - 0.004, -0.078, radius + 0.005, -0.076, radius, -0.062)
                                    .moved(0, 0, z))
                    .add(
                            FurnitureMaterial.BRASS,
                            turning(12, 0, 0.08, 0.05, 0.082, 0.044, 0.115, 0.016, 0.135, 0.012, 0.18)
                                    .moved(0, 0, z));
            if (side != 0) {
                lamp.add(FurnitureMaterial.BRASS, Primitives.sphere(0.028, 10).moved(0, 0.19, side * end))
                        .add(
                                FurnitureMaterial.BRASS,
                                turning(
                                                10,
                                                0.022,
                                                0.17,
                                                0.022,
                                                0.21,
                                                0.008,
                                                0.25,
                                                0.008,
                                                DROP - 0.06,
                                                0.05,
                                                DROP - 0.03,
                                                0.06,
                                                DROP)
                                        .moved(0, 0, z / 2));
            }
        }
        return lamp.baked();
    }

    static FurnitureBuilder sconce() {
        var elbow = new Vec3(0, -0.17, -0.03);
        return new FurnitureBuilder()
                .add(
                        FurnitureMaterial.BRASS,
                        turning(10, 0.05, 0, 0.045, 0.014, 0, 0.026)
                                .turned(90, 0, 0)
                                .scaled(1, 1.7, 1)
                                .moved(0, -0.14, -BRACKET))
                .add(FurnitureMaterial.BRASS, Solids.rod(new Vec3(0, -0.14, -BRACKET), elbow, 0.008, 6))
                .add(FurnitureMaterial.BRASS, Solids.rod(elbow, new Vec3(0, -0.13, 0), 0.008, 6))
                .add(FurnitureMaterial.BRASS, turning(8, 0, -0.14, 0.028, -0.12, 0.011, -0.11, 0.011, -0.04))
                .add(FurnitureMaterial.GLOW, drum(0.1, 0.062, 0.16))
                .baked();
    }

    static FurnitureBuilder floorLamp() {
        return new FurnitureBuilder()
                .add(
                        FurnitureMaterial.BRASS,
                        turning(
                                        12,
                                        0.16,
                                        0,
                                        0.16,
                                        0.015,
                                        0.05,
                                        0.05,
                                        0.014,
                                        0.12,
                                        0.013,
                                        0.7,
                                        0.028,
                                        0.74,
                                        0.013,
                                        0.78,
                                        0.012,
                                        STANDARD - 0.05)
                                .moved(0, -STANDARD, 0))
                .add(FurnitureMaterial.GLOW, drum(0.23, 0.14, 0.3))
                .baked();
    }

    /** A parchment shade, brightest where it is nearest the bulb and brighter still inside. */
    private static MeshData drum(double bottom, double top, double height) {
        Outline side = Outline.open(bottom, -height / 2, top, height / 2).divided(height / 2.5);
        MeshData outside = Solids.lathe(14, side)
                .tinted((point, normal) ->
                        new Vec3(1, 0.97, 0.86).towards(new Vec3(0.86, 0.68, 0.46), 2 * Math.abs(point.y()) / height));
        return MeshData.merge(
                List.of(outside, Solids.lathe(14, Outline.open(top - 0.002, height / 2, bottom - 0.002, -height / 2))));
    }
}
