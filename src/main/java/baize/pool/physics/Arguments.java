package baize.pool.physics;

import java.math.BigDecimal;

/** Checks on the numbers that the public API is given. */
final class Arguments {
    private Arguments() {}

    static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
        return value;
    }

    static double within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " must be from " + plain(least) + " to " + plain(most) + ", not " + value);
        }
        return value;
    }

    static int ballId(int id) {
        if (id < 0) {
            throw new IllegalArgumentException("a ball's id must be 0 or more, not " + id);
        }
        return id;
    }

    private static String plain(double limit) {
        return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    }
}
