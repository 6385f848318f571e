package baize.pool.match;

import baize.pool.rules.Named;

/** How much help a person gets: the length of the guide, and the size of the stroke error if that is switched on. */
public enum Difficulty implements Named {
    EASY,
    MEDIUM,
    HARD;

    /** How far the guide follows each ball after the first contact, in metres. */
    public double guideLength() {
        return switch (this) {
            case EASY -> 3.0;
            case MEDIUM -> 0.5;
            case HARD -> 0.12;
        };
    }

    public StrokeError error() {
        return switch (this) {
            case EASY -> new StrokeError(0.06, 0.05, 0.03, 0.00025);
            case MEDIUM -> StrokeError.OLYMPIAD;
            case HARD -> new StrokeError(0.25, 0.2, 0.1, 0.001);
        };
    }
}
