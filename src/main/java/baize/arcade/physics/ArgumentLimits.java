package baize.arcade.physics;

import java.math.BigDecimal;

/** The ranges of public arguments. Inside them no sum or product in the engine can overflow. */
final class ArgumentLimits {
    /** For positions, velocities, accelerations, angles and spins, each in its own unit. */
    static final double MAGNITUDE = 1e6;

    private ArgumentLimits() {}

    static double within(String name, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    name + " must be from " + format(min) + " to " + format(max) + ", not " + format(value));
        }
        return value;
    }

    static double bounded(String name, double value) {
        return within(name, value, -MAGNITUDE, MAGNITUDE);
    }

    static Vec bounded(String name, Vec value) {
        bounded(name, value.x());
        bounded(name, value.y());
        return value;
    }

    private static String format(double value) {
        boolean readable = value == 0 || (Math.abs(value) > 1e-10 && Math.abs(value) < 1e15);
        return readable ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() : Double.toString(value);
    }
}
