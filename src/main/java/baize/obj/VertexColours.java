package baize.obj;

import java.util.HexFormat;

/** The colours of those positions that have one, from {@code v x y z r g b} or ZBrush's polypaint comments. */
final class VertexColours {
    static final String POLYPAINT = "#MRGB ";

    private static final int POLYPAINT_DIGITS = 8;
    private static final float BYTE_MAX = 255;

    private final IntList channels = new IntList();
    private int painted;
    private boolean allWhole = true;
    private float brightest;

    void set(int position, float red, float green, float blue) {
        while (channels.size() < 3 * (position + 1)) {
            channels.addFloat(Float.NaN);
        }
        channels.setFloat(3 * position, red);
        channels.setFloat(3 * position + 1, green);
        channels.setFloat(3 * position + 2, blue);
        allWhole &= red == Math.rint(red) && green == Math.rint(green) && blue == Math.rint(blue);
        brightest = Math.max(Math.max(brightest, red), Math.max(green, blue));
    }

    /** Reads a comment of MMRRGGBB groups, one for each position in turn. MM is a mask. */
    void paint(String comment) {
        String digits = comment.substring(POLYPAINT.length()).trim();
        if (!digits.chars().allMatch(HexFormat::isHexDigit)) {
            return;
        }
        for (int at = 0; at + POLYPAINT_DIGITS <= digits.length(); at += POLYPAINT_DIGITS) {
            int rgb = HexFormat.fromHexDigits(digits, at, at + POLYPAINT_DIGITS);
            set(painted++, ((rgb >> 16) & 0xFF) / BYTE_MAX, ((rgb >> 8) & 0xFF) / BYTE_MAX, (rgb & 0xFF) / BYTE_MAX);
        }
    }

    boolean has(int position) {
        return 3 * position < channels.size() && !Float.isNaN(channels.getFloat(3 * position));
    }

    /** From 0 to 1, although scanners may write whole numbers up to 255. White where the file gives none. */
    float channel(int position, int channel) {
        if (!has(position)) {
            return 1;
        }
        float value = channels.getFloat(3 * position + channel);
        return allWhole && brightest > 1 ? value / BYTE_MAX : value;
    }
}
