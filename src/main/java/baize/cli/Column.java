package baize.cli;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A column of the landscape as a person types it: {@code 12 -7}, {@code 12, -7} or {@code (12; -7)}. */
record Column(long x, long z) {
    /** Past this, the terrain's doubles no longer tell neighbouring columns apart. */
    private static final BigDecimal FARTHEST = BigDecimal.valueOf(1L << 53);

    private static final String NUMBER = "\"?([^\\h,;()\\[\\]\"]+)\"?";
    private static final Pattern PAIR =
            Pattern.compile("[\\h(\\[]*+" + NUMBER + "(?:\\h*+[,;]\\h*+|\\h++)" + NUMBER + "[\\h)\\],;]*+");

    /** "1.000" is one in some countries and a thousand in others. */
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");

    /** Throws {@link IllegalArgumentException}, worded for the user, unless {@code text} is two whole numbers. */
    static Column parse(String text) {
        Matcher pair = PAIR.matcher(text);
        if (!pair.matches()) {
            throw new IllegalArgumentException("expected two whole numbers, x and z, not " + quote(text));
        }
        return new Column(coordinate("x", pair.group(1)), coordinate("z", pair.group(2)));
    }

    private static long coordinate(String name, String typed) {
        String digits = typed.replace('\u2212', '-');
        BigDecimal value;
        try {
            value = new BigDecimal(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a whole number, not " + quote(typed), e);
        }
        if (value.abs().compareTo(FARTHEST) > 0) {
            throw new IllegalArgumentException(name + " must be within " + FARTHEST + " of 0, not " + quote(typed));
        }
        if (value.stripTrailingZeros().scale() > 0) {
            throw new IllegalArgumentException(name + " must be a whole number, not " + quote(typed));
        }
        if (GROUPED.matcher(digits).matches()) {
            throw new IllegalArgumentException(
                    name + " is ambiguous in " + quote(typed) + ": write it without the point");
        }
        return value.longValue();
    }

    private static String quote(String text) {
        int shown = 60;
        String printable = text.strip().replaceAll("[\\p{Cc}&&[^\\t]]", "?");
        return '"' + (printable.length() > shown ? printable.substring(0, shown) + "..." : printable) + '"';
    }

    /** Reads an option's {@code X,Z}. */
    static final class Converter implements ITypeConverter<Column> {
        @Override
        public Column convert(String text) {
            try {
                return parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
