package baize.app;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A window's size in pixels, or in points on macOS, written as 1280x720. */
public record WindowSize(int width, int height) {
    static final int SMALLEST = 200;
    private static final int LARGEST = 8192;
    private static final Pattern FORM = Pattern.compile("(\\d{1,5})\\s*[xX×]\\s*(\\d{1,5})");

    /** Empty unless the text is a size within the limits. */
    public static Optional<WindowSize> parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new WindowSize(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
                .filter(WindowSize::isWithinLimits);
    }

    public static String limits() {
        return "WIDTHxHEIGHT, each from " + SMALLEST + " to " + LARGEST;
    }

    boolean isWithinLimits() {
        return Math.min(width, height) >= SMALLEST && Math.max(width, height) <= LARGEST;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
