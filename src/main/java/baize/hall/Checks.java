package baize.hall;

import baize.mesh.Vec3;
import java.math.BigDecimal;

/** The range checks that the hall's records share. Their messages reach the user. */
final class Checks {
    private Checks() {}

    static void range(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    name + " must be from " + plain(min) + " to " + plain(max) + ", not " + plain(value));
        }
    }

    static void range(String name, Vec3 value, double min, double max) {
        range(name, value.x(), min, max);
        range(name, value.y(), min, max);
        range(name, value.z(), min, max);
    }

    static void text(String name, String value, int maxLength) {
        if (value.isBlank() || value.length() > maxLength) {
            throw new IllegalArgumentException(name + " must have 1 to " + maxLength + " characters");
        }
    }

    private static String plain(double value) {
        boolean everyday = Math.abs(value) < 1e10 && (value == 0 || Math.abs(value) > 1e-10);
        return everyday ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : String.valueOf(value);
    }
}
