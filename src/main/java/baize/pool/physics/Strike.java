package baize.pool.physics;

import java.util.Objects;

/** One stroke of the cue. The classic model reads only the speed and the heading. */
public final class Strike {
    /** The farthest that the tip can be from the centre of the ball without slipping off, in ball radii. */
    public static final double MISCUE_LIMIT = 0.51;

    /** The fastest cue that the simulator takes, in m/s. */
    public static final double MAX_SPEED = 50;

    /** Lets an offset that was scaled to the limit pass despite rounding. */
    private static final double ROUNDING = 1e-12;

    private final int ball;
    private final Cue cue;
    private final double speed;
    private final double heading;
    private final double elevation;
    private final double side;
    private final double height;

    private Strike(int ball, Cue cue, double speed, double heading, double elevation, double side, double height) {
        this.ball = ball;
        this.cue = cue;
        this.speed = speed + 0.0;
        this.heading = heading + 0.0;
        this.elevation = elevation + 0.0;
        this.side = side + 0.0;
        this.height = height + 0.0;
    }

    /** A level centre hit on ball 0 at {@code speed} m/s, {@code heading} radians anticlockwise from +x. */
    public static Strike of(double speed, double heading) {
        return new Strike(Ball.CUE, Cue.PLAYING, checkedSpeed(speed), Arguments.finite("heading", heading), 0, 0, 0);
    }

    /** This strike at another speed, in m/s. */
    public Strike withSpeed(double speed) {
        return new Strike(ball, cue, checkedSpeed(speed), heading, elevation, side, height);
    }

    /** This strike turned to {@code heading} radians anticlockwise from +x. */
    public Strike withHeading(double heading) {
        return new Strike(ball, cue, speed, Arguments.finite("heading", heading), elevation, side, height);
    }

    /** This strike with the butt raised by {@code elevation} radians, from level to vertical. */
    public Strike withElevation(double elevation) {
        return new Strike(
                ball, cue, speed, heading, Arguments.within("elevation", elevation, 0, Math.PI / 2), side, height);
    }

    /** This strike with the tip off centre, in ball radii as seen along the cue. Left and up are positive. */
    public Strike withTip(double side, double height) {
        Arguments.finite("side", side);
        Arguments.finite("height", height);
        double offset = Math.sqrt(side * side + height * height);
        if (offset > MISCUE_LIMIT + ROUNDING) {
            throw new IllegalArgumentException(
                    "the tip is " + offset + " radii off centre, past the miscue limit of " + MISCUE_LIMIT);
        }
        return new Strike(ball, cue, speed, heading, elevation, side, height);
    }

    /** This strike played on another ball, which is then the shot's cue ball. */
    public Strike onBall(int id) {
        return new Strike(Arguments.ballId(id), cue, speed, heading, elevation, side, height);
    }

    /** This strike played with another cue than {@link Cue#PLAYING}. */
    public Strike withCue(Cue cue) {
        return new Strike(ball, Objects.requireNonNull(cue, "cue"), speed, heading, elevation, side, height);
    }

    /** The cue that is used. */
    public Cue cue() {
        return cue;
    }

    /** The id of the ball that is struck. */
    public int ball() {
        return ball;
    }

    /** The cue's speed, in m/s. */
    public double speed() {
        return speed;
    }

    /** Where the cue points, in radians anticlockwise from +x. */
    public double heading() {
        return heading;
    }

    /** The cue's angle above level, in radians. */
    public double elevation() {
        return elevation;
    }

    /** The tip's offset to the left, in ball radii. */
    public double side() {
        return side;
    }

    /** The tip's offset upwards, in ball radii. */
    public double height() {
        return height;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Strike strike
                && ball == strike.ball
                && cue == strike.cue
                && speed == strike.speed
                && heading == strike.heading
                && elevation == strike.elevation
                && side == strike.side
                && height == strike.height;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ball, cue, speed, heading, elevation, side, height);
    }

    @Override
    public String toString() {
        return "strike at " + speed + " m/s, heading " + heading + ", elevation " + elevation + ", tip (" + side + ", "
                + height + ")" + (ball == Ball.CUE ? "" : ", on ball " + ball)
                + (cue == Cue.PLAYING ? "" : ", with the " + cue.label() + " cue");
    }

    private static double checkedSpeed(double speed) {
        return Arguments.within("the cue's speed", speed, 0, MAX_SPEED);
    }
}
