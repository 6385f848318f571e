package baize.voxel.world;

import baize.mesh.Vec3;

/** Sprints a walker across country with no player: it hops up steps, and feels its way round trees and cliffs. */
public final class AutoWalker {
    private static final WalkIntent SPRINT = new WalkIntent(1, 0, true, false, true);
    private static final double CHECK_SECONDS = 0.5;
    private static final double LEAST_PROGRESS = 1;
    private static final double SWERVE = Math.toRadians(75);
    private static final double RETURN_RADIANS_PER_SECOND = 0.6;

    private final Walker walker;
    private final double course;
    private final ColumnRandom chance = new ColumnRandom(0, 0, 0);
    private Vec3 lastChecked;
    private double secondsSinceCheck;

    /** Keeps to the walker's present heading, on the whole. */
    public AutoWalker(Walker walker) {
        this.walker = walker;
        course = walker.heading();
        lastChecked = walker.feet();
    }

    public void advance(double seconds) {
        double most = RETURN_RADIANS_PER_SECOND * seconds;
        walker.turn(Math.max(-most, Math.min(most, Math.IEEEremainder(course - walker.heading(), 2 * Math.PI))), 0);
        walker.advance(seconds, SPRINT);
        secondsSinceCheck += seconds;
        if (secondsSinceCheck >= CHECK_SECONDS) {
            if (walker.feet().minus(lastChecked).length() < LEAST_PROGRESS) {
                walker.turn(chance.next() < 0.75 ? SWERVE : -SWERVE, 0);
            }
            lastChecked = walker.feet();
            secondsSinceCheck = 0;
        }
    }
}
