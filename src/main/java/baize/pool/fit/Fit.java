package baize.pool.fit;

import baize.pool.physics.Strike;

/** A strike, when it was played on the tracks' clock, and the RMS distance in metres from every sample to its ball. */
public record Fit(Strike strike, double time, double rms) {}
