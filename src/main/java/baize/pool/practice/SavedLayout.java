package baize.pool.practice;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.store.StoredFormat;
import java.util.List;
import java.util.Objects;

/** A practice layout under the name that the player gave it, which may be any text. */
public record SavedLayout(String name, Layout balls) {
    /** In characters. */
    public static final int LONGEST_NAME = 100;

    static final StoredFormat<SavedLayout> FORMAT = new StoredFormat<>("layout", 1, SavedLayout.class, 1 << 16);

    /** The smallest balls and the widest pockets between them allow every place that any table does. */
    private static final List<TableSpec> ROOMIEST =
            List.of(TableSpec.classic(), TableSpec.tournament(TableSpec.MAX_POCKET_SIZE));

    /** In metres: the spacing of the places that are tried for a ball that does not fit. */
    private static final double NUDGE = 0.001;

    /** In metres. Balls that were saved touching may overlap by a rounding error. */
    private static final double ROUNDING = 1e-10;

    public SavedLayout {
        name = Objects.requireNonNull(name, "name").strip();
        if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new IllegalArgumentException("a layout needs a name of 1 to " + LONGEST_NAME + " characters");
        }
        if (!Objects.requireNonNull(balls, "balls").has(Ball.CUE)) {
            throw new IllegalArgumentException("a layout needs ball 0, the cue ball");
        }
        for (Ball ball : balls.balls()) {
            if (ROOMIEST.stream().noneMatch(table -> table.canRest(ball.x(), ball.y()))) {
                throw new IllegalArgumentException("ball " + ball.id() + " is off the table");
            }
        }
    }

    /** The balls on {@code table}. One that was saved on another table and does not fit moves to the nearest place. */
    public Layout fittedTo(TableSpec table) {
        Layout fitted = Layout.of(List.of());
        for (Ball ball : balls.balls()) {
            fitted = fitted.with(ball.id(), nearestFreePlace(table, fitted, ball));
        }
        return fitted;
    }

    private static Point nearestFreePlace(TableSpec table, Layout placed, Ball ball) {
        for (int ring = 0; ; ring++) {
            int places = Math.max(1, 8 * ring);
            for (int i = 0; i < places; i++) {
                double angle = 2 * Math.PI * i / places;
                Point place = new Point(
                        ball.x() + ring * NUDGE * StrictMath.cos(angle),
                        ball.y() + ring * NUDGE * StrictMath.sin(angle));
                if (table.canRest(place.x(), place.y())
                        && !placed.crowds(place, 2 * table.ballRadius() - ROUNDING, ball.id())) {
                    return place;
                }
            }
        }
    }
}
