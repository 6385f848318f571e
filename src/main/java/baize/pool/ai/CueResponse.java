package baize.pool.ai;

import baize.pool.physics.PhysicsModel;

/**
 * Roughly how the cue ball answers the playing cue under one model, for estimates that are made without simulating.
 *
 * @param gain a centre hit starts the ball at this many times the cue's speed
 * @param squirtPerRadius in radians, for each ball radius of side that is meant
 * @param squirtPerMetre in radians, for each metre of the tip's error, near the centre where squirt grows fastest
 */
record CueResponse(double gain, double squirtPerRadius, double squirtPerMetre) {
    private static final CueResponse CLASSIC = new CueResponse(1.5, 0, 0);
    private static final CueResponse SPIN = new CueResponse(1.5, 0.07, 2.6);
    private static final CueResponse REAL = new CueResponse(1.33, 0.09, 3.4);

    static CueResponse of(PhysicsModel model) {
        if (model.hasFlight()) {
            return REAL;
        }
        return model.hasSpin() ? SPIN : CLASSIC;
    }
}
