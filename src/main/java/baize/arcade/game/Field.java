package baize.arcade.game;

import baize.arcade.physics.Vec;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The box outside which a body is out of the game. Its sides are in metres. */
record Field(double left, double right, double bottom, double top) {
    /** How far things may go where they can still come back, or be followed along the ground. */
    private static final double FAR = 38;
    /** How far beyond the level they may go where nothing will bring them back. */
    private static final double NEAR = 5;

    private static final double NEAR_BELOW = 2.5;
    /** About as much sky as a window shows, over the level's width. */
    private static final double SKY = 0.45;

    static Field of(Level level, List<Actor> actors) {
        Vec sling = level.sling();
        DoubleSummaryStatistics across = spread(sling, actors, Vec::x);
        DoubleSummaryStatistics up = spread(sling, actors, Vec::y);
        Field wide = new Field(
                Math.min(sling.x() - FAR, across.getMin() - FAR / 2),
                Math.max(sling.x() + FAR, across.getMax() + FAR / 2),
                -FAR,
                4 * FAR);
        if (level.isEarthbound()) {
            return wide;
        }
        Vec pull = level.isWeightless() ? Vec.ZERO : level.gravity();
        double sky = SKY * (across.getMax() - across.getMin() + 2 * NEAR);
        return new Field(
                pull.x() > 0 ? wide.left : across.getMin() - NEAR,
                pull.x() < 0 ? wide.right : across.getMax() + NEAR,
                pull.y() > 0 ? wide.bottom : Math.min(0, up.getMin()) - NEAR_BELOW,
                pull.y() < 0 ? wide.top : Math.max(sky, up.getMax() + NEAR));
    }

    private static DoubleSummaryStatistics spread(Vec sling, List<Actor> actors, ToDoubleFunction<Vec> axis) {
        return Stream.concat(
                        Stream.of(sling),
                        actors.stream().map(actor -> actor.body().position()))
                .mapToDouble(axis)
                .summaryStatistics();
    }

    boolean contains(Vec point) {
        return point.x() >= left && point.x() <= right && point.y() >= bottom && point.y() <= top;
    }
}
