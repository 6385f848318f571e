package baize.pool.view;

import baize.pool.match.Move;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import java.util.ArrayList;
import java.util.List;

/** A pot set up for a picture, with a few balls of whatever set is on the table. Places are metres from the foot-right corner. */
record StagedShot(Layout layout, Move.Shoot stroke) {
    private static final double CUE_SPEED = 1.1;

    /** A short cut. */
    static StagedShot intoCorner(TableSpec table, Layout rack) {
        return of(
                table,
                rack,
                new Point(0.36, 0.5),
                List.of(new Point(0.2, 0.24), new Point(0.1, 0.52), new Point(0.52, 0.2)));
    }

    /** From against the cushion, just short of the side pocket. */
    static StagedShot offTheRail(TableSpec table, Layout rack) {
        double side = table.length() / 2;
        return of(
                table,
                rack,
                new Point(table.ballRadius() + 0.002, side + 0.34),
                List.of(
                        new Point(0.3, 0.5),
                        new Point(table.ballRadius() + 0.002, side - 0.3),
                        new Point(0.5, side - 0.2),
                        new Point(0.62, side - 0.5)));
    }

    /** The first of {@code others} is played; the balls are taken from both ends of the set, for their variety. */
    private static StagedShot of(TableSpec table, Layout rack, Point cueBall, List<Point> others) {
        int[] ids = rack.objectBalls().ids();
        List<Ball> balls = new ArrayList<>(List.of(ball(table, Ball.CUE, cueBall)));
        for (int i = 0; i < Math.min(ids.length, others.size()); i++) {
            balls.add(ball(table, ids[i % 2 == 0 ? ids.length - 1 - i : i - 1], others.get(i)));
        }
        Ball cue = balls.get(0);
        Ball played = balls.get(1);
        double toCorner = Math.atan2(others.get(0).y(), others.get(0).x());
        double reach = Layout.reach(table, cue.id(), played.id());
        double heading = Math.atan2(
                played.y() - reach * Math.sin(toCorner) - cue.y(), played.x() - reach * Math.cos(toCorner) - cue.x());
        Declaration call = table.pockets().isEmpty()
                ? Declaration.NONE
                : Declaration.calling(new Call(played.id(), Pocket.FOOT_RIGHT));
        return new StagedShot(Layout.of(balls), new Move.Shoot(Strike.of(CUE_SPEED, heading), call));
    }

    private static Ball ball(TableSpec table, int id, Point fromCorner) {
        return Ball.at(id, table.width() - fromCorner.x(), table.length() - fromCorner.y());
    }
}
