package baize.hall;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HexFormat;

/** A colour as a screen shows it (sRGB), packed as 0xRRGGBB. In JSON it is {@code "#rrggbb"}. */
public record Rgb(int packed) {
    public static final Rgb WHITE = new Rgb(0xffffff);
    public static final Rgb BLACK = new Rgb(0);

    public Rgb {
        Checks.range("a colour", packed, 0, 0xffffff);
    }

    /** The nearest colour to three channels, each clamped to 0..1. */
    public static Rgb of(double r, double g, double b) {
        return new Rgb(level(r) << 16 | level(g) << 8 | level(b));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Rgb parse(String text) {
        if (!text.matches("#\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("a colour is written like \"#1f7a4d\", not \"" + text + "\"");
        }
        return new Rgb(HexFormat.fromHexDigits(text, 1, 7));
    }

    public float r() {
        return (packed >> 16) / 255f;
    }

    public float g() {
        return (packed >> 8 & 255) / 255f;
    }

    public float b() {
        return (packed & 255) / 255f;
    }

    @JsonValue
    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(packed).substring(2);
    }

    private static int level(double channel) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, channel)));
    }
}
