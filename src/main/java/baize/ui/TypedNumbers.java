package baize.ui;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers as people type and read them in a field. */
final class TypedNumbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)");

    private TypedNumbers() {}

    /** Reads a decimal with a point or a comma, or throws {@link IllegalArgumentException} with words for the user. */
    static double parse(String typed, double min, double max) {
        String text = typed.strip().replace('\u2212', '-');
        if (!DECIMAL.matcher(text).matches()) {
            throw new IllegalArgumentException("Type a number, such as 1.5");
        }
        double value = Double.parseDouble(text.replace(',', '.'));
        if (value < min || value > max) {
            throw new IllegalArgumentException("Type a number from " + format(min) + " to " + format(max));
        }
        return value;
    }

    /** Three decimals at most, but never a zero for a small value that is not one. */
    static String format(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        boolean small = Math.abs(value) < 0.01 && Math.abs(value) > 1e-7;
        BigDecimal shown = small ? exact.round(new MathContext(2)) : exact.setScale(3, RoundingMode.HALF_UP);
        return shown.stripTrailingZeros().toPlainString();
    }
}
