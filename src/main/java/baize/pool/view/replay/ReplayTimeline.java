package baize.pool.view.replay;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.CueStick;
import java.util.Arrays;
import java.util.List;

/** A match's shots on one timeline, each with its stroke before it and a pause after it, and a place on that timeline. */
public final class ReplayTimeline {
    private static final double LEAD_SECONDS = CueStick.WHOLE_STROKE_SECONDS;
    private static final double PAUSE_SECONDS = 0.8;

    private final Match match;
    private final List<Integer> steps;
    private final double[] starts;
    private double time;

    public ReplayTimeline(Match match) {
        this.match = match;
        steps = match.shotSteps();
        starts = new double[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] =
                    starts[i] + LEAD_SECONDS + BilliardPhysicsControl.secondsToShow(shot(i).shot()) + PAUSE_SECONDS;
        }
    }

    Match match() {
        return match;
    }

    int shots() {
        return steps.size();
    }

    PlayedShot shot(int index) {
        return match.shot(steps.get(index));
    }

    /** The shot on show, from 0. */
    public int index() {
        int found = Arrays.binarySearch(starts, time);
        return Math.max(0, Math.min(shots() - 1, found >= 0 ? found : -found - 2));
    }

    /** Seconds since that shot's strike; negative during its stroke. */
    public double shotTime() {
        return time - starts[index()] - LEAD_SECONDS;
    }

    public double time() {
        return time;
    }

    double length() {
        return starts[shots()];
    }

    public void seek(double seconds) {
        time = Math.max(0, Math.min(length(), seconds));
    }

    public void seekToShot(int index) {
        seek(starts[Math.max(0, Math.min(shots(), index))]);
    }

    /** How far through the shot on show, from 0 to 1. */
    public double shotProgress() {
        return shots() == 0 ? 0 : (time - starts[index()]) / (starts[index() + 1] - starts[index()]);
    }

    public void seekWithinShot(double progress) {
        if (shots() > 0) {
            int index = index();
            seek(Math.min(
                    Math.nextDown(starts[index + 1]), starts[index] + progress * (starts[index + 1] - starts[index])));
        }
    }
}
