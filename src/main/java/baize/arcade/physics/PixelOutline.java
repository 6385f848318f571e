package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * One closed border between solid and clear pixels, as a staircase with the solid on its left. Side {@code i} runs from
 * corner {@code i} to the next; indices wrap round.
 */
final class PixelOutline {
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};
    private static final int DOWN = 3;

    private final List<Vec> corners = new ArrayList<>();

    /** The middle of each pixel edge. Unlike the corners, these lie evenly about the line that the artist drew. */
    final List<Vec> samples = new ArrayList<>();

    private final List<Integer> firstSamples = new ArrayList<>();

    /** Follows the border from the left end of a run, and marks the runs whose left ends it passes. */
    PixelOutline(PixelMask mask, PixelMask.Run start, boolean[] traced) {
        int x = start.from();
        int y = start.y() + 1;
        int heading = DOWN;
        do {
            if (heading == DOWN) {
                traced[mask.runAt(x, y - 1)] = true;
            }
            samples.add(new Vec(x + STEP_X[heading] / 2.0, y + STEP_Y[heading] / 2.0));
            x += STEP_X[heading];
            y += STEP_Y[heading];
            int next = nextHeading(mask, x, y, heading);
            if (next != heading) {
                corners.add(new Vec(x, y));
                firstSamples.add(samples.size());
            }
            heading = next;
        } while (x != start.from() || y != start.y() + 1 || heading != DOWN);
    }

    /** Turning right first keeps pixels that meet at a corner together, so a thin diagonal line is one wall. */
    private static int nextHeading(PixelMask mask, int x, int y, int heading) {
        int right = (heading + 3) % 4;
        int left = (heading + 1) % 4;
        if (solidAhead(mask, x, y, heading, right)) {
            return right;
        }
        return solidAhead(mask, x, y, heading, left) ? heading : left;
    }

    private static boolean solidAhead(PixelMask mask, int x, int y, int heading, int side) {
        return mask.isSolid(x + (STEP_X[heading] + STEP_X[side] - 1) / 2, y + (STEP_Y[heading] + STEP_Y[side] - 1) / 2);
    }

    List<Vec> corners() {
        return corners;
    }

    Vec corner(int index) {
        return corners.get(Math.floorMod(index, corners.size()));
    }

    Vec side(int index) {
        return corner(index + 1).minus(corner(index));
    }

    /** The index of the first sample after a corner. It keeps rising as {@code corner} goes round again. */
    int sampleAfter(int corner) {
        return firstSamples.get(corner % corners.size()) + corner / corners.size() * samples.size();
    }

    List<Vec> samples(int from, int to) {
        List<Vec> stretch = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
            stretch.add(samples.get(i % samples.size()));
        }
        return stretch;
    }
}
