package baize.mesh;

/** Where the three axes and the origin go. Each step applies after the ones before it. Angles are in degrees. */
public record Affine(Vec3 xAxis, Vec3 yAxis, Vec3 zAxis, Vec3 origin) {
    public static final Affine IDENTITY = scaling(1, 1, 1);

    public static Affine scaling(double x, double y, double z) {
        return new Affine(new Vec3(x, 0, 0), new Vec3(0, y, 0), new Vec3(0, 0, z), Vec3.ZERO);
    }

    public Affine moved(Vec3 offset) {
        return new Affine(xAxis, yAxis, zAxis, origin.plus(offset));
    }

    /** Turns about x, then z, then y: the order of jME's {@code Quaternion.fromAngles}. */
    public Affine turned(double x, double y, double z) {
        var aboutX = new Affine(IDENTITY.xAxis, new Vec3(0, cos(x), sin(x)), new Vec3(0, -sin(x), cos(x)), Vec3.ZERO);
        var aboutY = new Affine(new Vec3(cos(y), 0, -sin(y)), IDENTITY.yAxis, new Vec3(sin(y), 0, cos(y)), Vec3.ZERO);
        var aboutZ = new Affine(new Vec3(cos(z), sin(z), 0), new Vec3(-sin(z), cos(z), 0), IDENTITY.zAxis, Vec3.ZERO);
        return then(aboutX).then(aboutZ).then(aboutY);
    }

    public Affine then(Affine next) {
        return new Affine(next.direction(xAxis), next.direction(yAxis), next.direction(zAxis), next.point(origin));
    }

    public Vec3 point(Vec3 point) {
        return direction(point).plus(origin);
    }

    public Vec3 direction(Vec3 v) {
        return new Vec3(
                xAxis.x() * v.x() + yAxis.x() * v.y() + zAxis.x() * v.z(),
                xAxis.y() * v.x() + yAxis.y() * v.y() + zAxis.y() * v.z(),
                xAxis.z() * v.x() + yAxis.z() * v.y() + zAxis.z() * v.z());
    }

    /** Negative for a mirror image. */
    public double determinant() {
        return xAxis.dot(yAxis.cross(zAxis));
    }

    /** The inverse transpose, which keeps normals at right angles to a stretched surface. */
    public Affine forNormals() {
        double scale = 1 / determinant();
        return new Affine(
                yAxis.cross(zAxis).times(scale),
                zAxis.cross(xAxis).times(scale),
                xAxis.cross(yAxis).times(scale),
                Vec3.ZERO);
    }

    public Affine inverse() {
        Affine rows = forNormals();
        var linear = new Affine(
                new Vec3(rows.xAxis.x(), rows.yAxis.x(), rows.zAxis.x()),
                new Vec3(rows.xAxis.y(), rows.yAxis.y(), rows.zAxis.y()),
                new Vec3(rows.xAxis.z(), rows.yAxis.z(), rows.zAxis.z()),
                Vec3.ZERO);
        return linear.moved(linear.direction(origin).times(-1));
    }

    private static double cos(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }

    private static double sin(double degrees) {
        return Math.sin(Math.toRadians(degrees));
    }
}
