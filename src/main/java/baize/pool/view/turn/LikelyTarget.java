package baize.pool.view.turn;

import baize.pool.match.Referee;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Sight;
import baize.pool.table.BallCatalogue;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Picks the ball that a player would look at first. How to hit it is left to them. */
final class LikelyTarget {
    /** In radians: a thinner cut than this is not thought of as a pot. */
    private static final double THINNEST_CUT = Math.toRadians(75);

    private final TableSpec table;
    private final Layout layout;

    private LikelyTarget(TableSpec table, Layout layout) {
        this.table = table;
        this.layout = layout;
    }

    /** Of the legal balls in full sight: the easiest to pot, or else the nearest. A soft break goes for the back of the pack. */
    static Optional<Point> of(Referee referee, Position position) {
        Layout layout = position.layout();
        LikelyTarget view = new LikelyTarget(referee.table(), layout);
        ToDoubleFunction<Integer> distance = ball -> layout.cueBall().distanceTo(layout.at(ball));
        Comparator<Integer> nearest = Comparator.comparingDouble(distance);
        Comparator<Integer> best =
                Comparator.comparingDouble(view::potEase).reversed().thenComparing(nearest);
        if (position.breakShot()) {
            best = referee.game().breaksHard() ? nearest : nearest.reversed();
        }
        BallSet targets = targets(referee, position);
        return IntStream.of(targets.and(layout.objectBalls()).ids())
                .boxed()
                .min(Comparator.<Integer, Boolean>comparing(ball -> view.isFoul(ball, targets))
                        .thenComparing(view::isHidden)
                        .thenComparing(best))
                .map(layout::at);
    }

    /** In practice every ball is on, but a player looks first at those of the pack, such as snooker's reds. */
    private static BallSet targets(Referee referee, Position position) {
        BallSet legal = referee.targets(position);
        BallSet pack = BallSet.of(BallCatalogue.set(referee.game().ballLooks()).triangle().stream()
                        .mapToInt(Integer::intValue)
                        .toArray())
                .and(legal);
        return referee.game().isFreePlay() && !pack.isEmpty() ? pack : legal;
    }

    /** Whether a full hit would push the ball, or meet one on the way that is not on. */
    private boolean isFoul(int ball, BallSet targets) {
        return layout.touchingCueBall(table).contains(ball)
                || !isClear(new Segment(layout.cueBall(), layout.at(ball)), targets.with(layout.cueBallId()));
    }

    private boolean isHidden(int ball) {
        return !new Sight(table, layout, BallSet.of(ball)).seesFullBall();
    }

    /** 0 for a ball with no pocket; it grows as the cut gets fuller and the distances shorter. */
    private double potEase(int ball) {
        Point from = layout.cueBall();
        Point at = layout.at(ball);
        double ease = 0;
        for (PocketSpec pocket : table.pockets()) {
            Point mouth = pocket.mouth().middle();
            double lengths = from.distanceTo(at) * at.distanceTo(mouth);
            double cosine =
                    ((at.x() - from.x()) * (mouth.x() - at.x()) + (at.y() - from.y()) * (mouth.y() - at.y())) / lengths;
            if (cosine > Math.cos(THINNEST_CUT) && isClear(new Segment(at, mouth), BallSet.of(ball))) {
                ease = Math.max(ease, cosine * cosine / lengths);
            }
        }
        return ease;
    }

    private boolean isClear(Segment path, BallSet except) {
        return layout.balls().stream()
                .noneMatch(other ->
                        !except.contains(other.id()) && path.distanceTo(other.x(), other.y()) < 2 * table.ballRadius());
    }
}
