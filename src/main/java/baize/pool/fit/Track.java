package baize.pool.fit;

import baize.pool.physics.Point;
import java.util.List;

/** Where one ball was seen, in order of time. It is at rest at its first sample. */
public record Track(int ball, List<Sample> samples) {
    /** In metres: a ball that is this far from its start has moved, whatever the camera's noise. */
    private static final double MOVED = 0.005;

    /** Seconds on the tracks' own clock, and the centre in metres. */
    public record Sample(double time, Point place) {}

    Point start() {
        return samples.get(0).place();
    }

    /** The index of the first sample at which the ball has left its place, or the count of samples if it never does. */
    int firstMoved() {
        int index = 0;
        while (index < samples.size() && samples.get(index).place().distanceTo(start()) < MOVED) {
            index++;
        }
        return index;
    }
}
