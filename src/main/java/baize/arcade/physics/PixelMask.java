package baize.arcade.physics;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An image's solid pixels as horizontal runs. Row 0 is the bottom one, and pixel (x, y) is the unit square there. */
final class PixelMask {
    static final int MAX_RUNS = 200_000;

    /** Pixels that share less than this length only lie side by side. */
    private static final double ROUNDING = 1e-6;

    /** The solid pixels {@code from <= x < to} of row {@code y}. */
    record Run(int y, int from, int to) {}

    final int width;
    final int height;
    final List<Run> runs = new ArrayList<>();
    private final int[] firstRunOfRow;

    PixelMask(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        firstRunOfRow = new int[height + 1];
        int[] alpha = new int[width];
        for (int y = 0; y < height; y++) {
            readAlpha(image, height - 1 - y, alpha);
            addRuns(y, alpha);
            firstRunOfRow[y + 1] = runs.size();
        }
    }

    private static void readAlpha(BufferedImage image, int row, int[] alpha) {
        Raster channel = image.getAlphaRaster();
        if (channel != null) {
            // The channel itself, because getRGB rounds a faint 16-bit alpha to nothing.
            channel.getSamples(0, row, alpha.length, 1, 0, alpha);
        } else if (image.getColorModel().hasAlpha()) {
            image.getRGB(0, row, alpha.length, 1, alpha, 0, alpha.length);
            Arrays.setAll(alpha, x -> alpha[x] >>> 24);
        } else {
            Arrays.fill(alpha, 1);
        }
    }

    private void addRuns(int y, int[] alpha) {
        int from = -1;
        for (int x = 0; x <= width; x++) {
            boolean solid = x < width && alpha[x] != 0;
            if (solid && from < 0) {
                from = x;
            } else if (!solid && from >= 0) {
                runs.add(new Run(y, from, x));
                from = -1;
            }
        }
        if (runs.size() > MAX_RUNS) {
            throw new IllegalArgumentException(
                    "the shape is too intricate: its rows hold over " + MAX_RUNS + " separate runs of pixels");
        }
    }

    boolean isSolid(int x, int y) {
        return runAt(x, y) >= 0;
    }

    /** The index of the run that holds a pixel, or -1. */
    int runAt(int x, int y) {
        if (y < 0 || y >= height) {
            return -1;
        }
        int index = firstRunEndingAfter(x, y);
        return index < firstRunOfRow[y + 1] && runs.get(index).from() <= x ? index : -1;
    }

    /** Joins the runs that touch, if only at a corner. */
    UnionFind islands() {
        UnionFind islands = new UnionFind(runs.size());
        for (int i = firstRunOfRow[1]; i < runs.size(); i++) {
            Run run = runs.get(i);
            int below = firstRunEndingAfter(run.from() - 1, run.y() - 1);
            while (below < firstRunOfRow[run.y()] && runs.get(below).from() <= run.to()) {
                islands.join(i, below++);
            }
        }
        return islands;
    }

    /** Whether a convex polygon shares any area with a solid pixel. */
    boolean meets(double[] xs, double[] ys) {
        double low = Math.min(Math.min(ys[0], ys[1]), Math.min(ys[2], ys[3]));
        double high = Math.max(Math.max(ys[0], ys[1]), Math.max(ys[2], ys[3]));
        for (int y = (int) Math.max(0, low + ROUNDING); y < height && y < high - ROUNDING; y++) {
            if (meetsRow(xs, ys, y)) {
                return true;
            }
        }
        return false;
    }

    private boolean meetsRow(double[] xs, double[] ys, int y) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < xs.length; i++) {
            int j = (i + 1) % xs.length;
            double low = Math.max(y + ROUNDING, Math.min(ys[i], ys[j]));
            double high = Math.min(y + 1 - ROUNDING, Math.max(ys[i], ys[j]));
            if (low < high) {
                double slope = (xs[j] - xs[i]) / (ys[j] - ys[i]);
                double atLow = xs[i] + (low - ys[i]) * slope;
                double atHigh = xs[i] + (high - ys[i]) * slope;
                left = Math.min(left, Math.min(atLow, atHigh));
                right = Math.max(right, Math.max(atLow, atHigh));
            }
        }
        int index = firstRunEndingAfter(left + ROUNDING, y);
        return index < firstRunOfRow[y + 1] && runs.get(index).from() < right - ROUNDING;
    }

    private int firstRunEndingAfter(double x, int y) {
        int low = firstRunOfRow[y];
        int high = firstRunOfRow[y + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runs.get(middle).to() > x) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
