package baize.arcade.scene;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Which of a picture's pixels are solid, and what its maker may not expect of that. Rows run from the top. */
public final class Silhouette {
    /** Pixels. A smoothed edge is narrower than this, and a shadow or a glow is wider. */
    private static final int SMOOTHING = 3;
    // Of the strongest alpha. A picture that passes from one to the other gradually is a cloud, and has no shadow.
    private static final double FIGURE = 0.98;
    private static final double DARKEST_SHADOW = 0.8;

    private final int width;
    private final int height;
    private final byte[] alphas;
    private final int solidFrom;
    private int strongest;

    Silhouette(BufferedImage image, int solidFrom) {
        this.solidFrom = solidFrom;
        width = image.getWidth();
        height = image.getHeight();
        alphas = new byte[width * height];
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                alphas[y * width + x] = (byte) (row[x] >>> 24);
                strongest = Math.max(strongest, row[x] >>> 24);
            }
        }
    }

    private boolean isSolid(int x, int y) {
        return alpha(x, y) >= solidFrom;
    }

    /** Draws a line of this many pixels along the edge of what is solid. */
    public void drawEdge(Graphics2D pen, double thickness) {
        for (int i = 0; i < alphas.length; i++) {
            int x = i % width;
            int y = i / width;
            if (isEdge(x, y)) {
                pen.fill(new Ellipse2D.Double(x + (1 - thickness) / 2, y + (1 - thickness) / 2, thickness, thickness));
            }
        }
    }

    private boolean isEdge(int x, int y) {
        return isSolid(x, y) && !(isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1));
    }

    /** The alpha that parts a figure from its shadow, even if the figure is translucent or the shadow is dark. */
    int likelySolidFrom() {
        int darkest = IntStream.range(0, alphas.length)
                .filter(i -> Byte.toUnsignedInt(alphas[i]) >= halfStrength()
                        && isAwayFrom((int) (FIGURE * strongest), i % width, i / width))
                .map(i -> Byte.toUnsignedInt(alphas[i]))
                .max()
                .orElse(0);
        boolean darkShadow = darkest > 0 && darkest <= DARKEST_SHADOW * strongest && fadesOut();
        return darkShadow ? (darkest + strongest) / 2 : halfStrength();
    }

    private boolean fadesOut() {
        return IntStream.range(0, alphas.length).anyMatch(i -> isHalo(i % width, i / width));
    }

    private int halfStrength() {
        return Math.max(1, (strongest + 1) / 2);
    }

    boolean isOpaque() {
        return IntStream.range(0, alphas.length).allMatch(i -> Byte.toUnsignedInt(alphas[i]) == 255);
    }

    /** Whether faint pixels well away from the figure are solid, so that things would rest on thin air. */
    public boolean hasSolidHalo() {
        return hasHalo(true);
    }

    /** Whether faint pixels well away from the figure are drawn, and not solid. */
    boolean hasHarmlessHalo() {
        return hasHalo(false);
    }

    private boolean hasHalo(boolean solid) {
        return IntStream.range(0, alphas.length)
                .anyMatch(i -> isHalo(i % width, i / width) && isSolid(i % width, i / width) == solid);
    }

    private boolean isHalo(int x, int y) {
        return alpha(x, y) > 0 && isAwayFrom(halfStrength(), x, y);
    }

    /** Whether no pixel of this alpha or more is as near as a smoothed edge is wide. */
    private boolean isAwayFrom(int least, int x, int y) {
        for (int row = y - SMOOTHING; row <= y + SMOOTHING; row++) {
            for (int column = x - SMOOTHING; column <= x + SMOOTHING; column++) {
                if (alpha(column, row) >= least) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The least rectangle round all that is drawn, which is the whole picture if nothing is. */
    Rectangle drawnPart() {
        Rectangle part = new Rectangle(-1, -1);
        for (int i = 0; i < alphas.length; i++) {
            if (alphas[i] != 0) {
                part.add(i % width, i / width);
            }
        }
        return strongest == 0
                ? new Rectangle(width, height)
                : new Rectangle(part.x, part.y, part.width + 1, part.height + 1);
    }

    /** How many separate parts are solid. */
    int islands() {
        BitSet seen = new BitSet();
        int count = 0;
        for (int i = 0; i < alphas.length; i++) {
            if (!seen.get(i) && isSolid(i % width, i / width)) {
                flood(i, width, height, pixel -> isSolid(pixel % width, pixel / width), seen);
                count++;
            }
        }
        return count;
    }

    /** Marks the pixels that join {@code start} along rows and columns, and that pass a test. They are numbered by rows. */
    static void flood(int start, int width, int height, IntPredicate belongs, BitSet marked) {
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int pixel = waiting.remove();
            if (pixel >= 0 && pixel < width * height && !marked.get(pixel) && belongs.test(pixel)) {
                marked.set(pixel);
                waiting.add(pixel - width);
                waiting.add(pixel + width);
                waiting.add(pixel % width > 0 ? pixel - 1 : pixel);
                waiting.add(pixel % width < width - 1 ? pixel + 1 : pixel);
            }
        }
    }

    /** Opaque where it is solid, and clear elsewhere. */
    BufferedImage painted() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < alphas.length; i++) {
            image.setRGB(i % width, i / width, isSolid(i % width, i / width) ? 0xFF000000 : 0);
        }
        return image;
    }

    private int alpha(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : Byte.toUnsignedInt(alphas[y * width + x]);
    }
}
