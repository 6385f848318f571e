package baize.hall.editor;

import java.math.BigDecimal;

/** The steps in which a drag changes a thing. Without snapping they are only fine enough to keep the numbers short. */
enum Snap {
    ON(0.05, 15, 0.1),
    OFF(0.001, 0.1, 0.001);

    private final double metres;
    private final double degrees;
    private final double scale;

    Snap(double metres, double degrees, double scale) {
        this.metres = metres;
        this.degrees = degrees;
        this.scale = scale;
    }

    /** Decimal arithmetic keeps three steps of 0.1 from becoming 0.30000000000000004. */
    static double to(double value, double step) {
        return BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(Math.round(value / step)))
                .doubleValue();
    }

    double length(double value) {
        return to(value, metres);
    }

    double angle(double value) {
        return to(value, degrees);
    }

    /** Never zero. */
    double factor(double value) {
        return Math.max(scale, to(value, scale));
    }
}
