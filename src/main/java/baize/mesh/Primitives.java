package baize.mesh;

import baize.mesh.MeshBuilder.Vertex;

/**
 * The six primitives: closed, centred on the origin, with y as their axis. A texture covers each face of a cube and
 * each cap once, and wraps once round a side, upright and unmirrored from outside.
 */
public final class Primitives {
    private Primitives() {}

    public static MeshData cube(double width, double height, double depth) {
        return cube(width, height, depth, Double.POSITIVE_INFINITY);
    }

    /** A cube whose faces are cut into cells no longer than {@code cell}, for lighting at the vertices. */
    public static MeshData cube(double width, double height, double depth, double cell) {
        var x = new Vec3(positive("width", width), 0, 0);
        var y = new Vec3(0, positive("height", height), 0);
        var z = new Vec3(0, 0, positive("depth", depth));
        return new MeshBuilder()
                .rectangle(z.times(0.5), x, y, cell)
                .rectangle(z.times(-0.5), x.times(-1), y, cell)
                .rectangle(x.times(0.5), z.times(-1), y, cell)
                .rectangle(x.times(-0.5), z, y, cell)
                .rectangle(y.times(0.5), x, z.times(-1), cell)
                .rectangle(y.times(-0.5), x, z, cell)
                .build();
    }

    /** A sphere of {@code segments} slices round its axis, and half as many from pole to pole. */
    public static MeshData sphere(double radius, int segments) {
        positive("radius", radius);
        int rings = (atLeastThree("segments", segments) + 1) / 2;
        return new MeshBuilder()
                .grid(segments, rings, (column, row) -> {
                    double v = (double) row / rings;
                    double girth = row % rings == 0 ? 0 : Math.sin(Math.PI * v);
                    Vec3 normal = outward(column, segments).times(girth).plus(0, -Math.cos(Math.PI * v), 0);
                    return new Vertex(normal.times(radius), normal, (double) column / segments, v);
                })
                .build();
    }

    public static MeshData cylinder(double radius, double height, int segments) {
        return tapered(positive("radius", radius), radius, height, atLeastThree("segments", segments), true);
    }

    public static MeshData cone(double radius, double height, int segments) {
        return tapered(positive("radius", radius), 0, height, atLeastThree("segments", segments), true);
    }

    /** A prism with flat sides, whose corners lie at {@code radius} from the axis. */
    public static MeshData prism(double radius, double height, int sides) {
        return frustum(radius, radius, height, sides);
    }

    /** A pyramid with flat sides and its top cut off. */
    public static MeshData frustum(double radius, double topRadius, double height, int sides) {
        return tapered(
                positive("radius", radius),
                positive("topRadius", topRadius),
                height,
                atLeastThree("sides", sides),
                false);
    }

    private static MeshData tapered(double radius, double topRadius, double height, int sides, boolean smooth) {
        positive("height", height);
        var mesh = new MeshBuilder();
        // A flat side slopes as its middle does, and that is nearer the axis than its corners.
        double lean = (radius - topRadius) / height * (smooth ? 1 : Math.cos(Math.PI / sides));
        for (int i = 0; i < sides; i++) {
            int side = i;
            mesh.grid(1, 1, (column, row) -> {
                boolean apex = row == 1 && topRadius == 0;
                double around = side + (apex ? 0.5 : column);
                Vec3 position = outward(around, sides).times(row == 0 ? radius : topRadius);
                Vec3 normal = outward(smooth ? around : side + 0.5, sides).plus(0, lean, 0);
                return new Vertex(position.plus(0, (row - 0.5) * height, 0), normal, around / sides, row);
            });
        }
        cap(mesh, radius, -height / 2, sides);
        cap(mesh, topRadius, height / 2, sides);
        return mesh.build();
    }

    private static void cap(MeshBuilder mesh, double radius, double y, int sides) {
        double facing = Math.signum(y);
        mesh.grid(sides, 1, (column, row) -> {
            Vec3 spoke = outward(column, sides).times(row);
            return new Vertex(
                    spoke.times(radius).plus(0, y, 0),
                    new Vec3(0, facing, 0),
                    0.5 + spoke.x() / 2,
                    0.5 - facing * spoke.z() / 2);
        });
    }

    /** The level direction {@code step} of {@code steps} round the axis, anticlockwise from above, from -z. */
    static Vec3 outward(double step, int steps) {
        double angle = 2 * Math.PI * (step % steps) / steps;
        return new Vec3(-Math.sin(angle), 0, -Math.cos(angle));
    }

    private static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be above 0, not " + value);
        }
        return value;
    }

    private static int atLeastThree(String name, int value) {
        if (value < 3) {
            throw new IllegalArgumentException(name + " must be 3 or more, not " + value);
        }
        return value;
    }
}
