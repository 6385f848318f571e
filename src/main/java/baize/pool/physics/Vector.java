package baize.pool.physics;

/** A place or a direction in space. */
record Vector(double x, double y, double z) {
    Vector plus(double times, Vector other) {
        return new Vector(x + times * other.x, y + times * other.y, z + times * other.z);
    }

    Vector minus(Vector other) {
        return plus(-1, other);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vector unit() {
        double length = length();
        return new Vector(x / length, y / length, z / length);
    }
}
