package baize.pool.match;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Collisions;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Reads the ball that is meant to be on from the way a shot is aimed. */
final class NominationInference {
    /** In diameters: a direct aim that passes farther than this from a ball's centre is not meant for it. */
    private static final double NEAR = 1.5;

    /** So many places on the cue ball's path are looked at. */
    private static final int SAMPLES = 200;

    private NominationInference() {}

    /**
     * The ball that is hit first, if it can be nominated. Failing that it is one that the cue ball touches, or the
     * one that it comes nearest to. A shot straight at another ball nominates nothing, nor does one on a ball that is on.
     */
    static Declaration of(TableSpec table, Layout layout, BallSet targets, BallSet nominable, Shot aimed) {
        int hit = aimed.firstContact().orElse(-1);
        if (targets.contains(hit)) {
            return nominable.contains(hit) ? Declaration.nominating(hit) : Declaration.NONE;
        }
        BallSet touching = layout.touchingCueBall(table).and(nominable);
        if (!touching.isEmpty()) {
            return Declaration.nominating(touching.lowest());
        }

        boolean direct =
                hit >= 0 && Collisions.in(aimed).findFirst().orElseThrow().kind() == ShotEvent.Kind.BALL;
        double until = Collisions.firstTime(ShotEvent.Kind.BALL, aimed);
        List<Point> path = IntStream.rangeClosed(1, SAMPLES)
                .mapToObj(sample -> aimed.ballAt(layout.cueBallId(), until * sample / SAMPLES)
                        .position())
                .toList();
        ToDoubleFunction<Integer> distance = direct
                ? ball -> lineOfAim(table, layout.cueBall(), path.get(SAMPLES - 1))
                        .distanceTo(layout.at(ball).x(), layout.at(ball).y())
                : ball -> path.stream()
                        .mapToDouble(layout.at(ball)::distanceTo)
                        .min()
                        .orElseThrow();
        return IntStream.of(targets.ids())
                .boxed()
                .min(Comparator.comparingDouble(distance))
                .filter(nominable::contains)
                .filter(ball -> !direct || distance.applyAsDouble(ball) < NEAR * 2 * table.ballRadius())
                .map(Declaration::nominating)
                .orElse(Declaration.NONE);
    }

    /** From {@code from} through {@code through}, to beyond the table. */
    private static Segment lineOfAim(TableSpec table, Point from, Point through) {
        double scale = (table.length() + table.width()) / Math.max(Ball.FROZEN_GAP, from.distanceTo(through));
        return new Segment(
                from,
                new Point(from.x() + (through.x() - from.x()) * scale, from.y() + (through.y() - from.y()) * scale));
    }
}
