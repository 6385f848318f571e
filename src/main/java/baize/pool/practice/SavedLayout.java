package baize.pool.practice;

import baize.pool.games.Games;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import baize.store.StoredFormat;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A practice layout under the name that the player gave it, which may be any text, and the table that it stood on. */
public record SavedLayout(String name, Table table, Layout balls) {
    /** In characters. */
    public static final int LONGEST_NAME = 100;

    static final StoredFormat<SavedLayout> FORMAT =
            new StoredFormat<>("layout", 2, SavedLayout.class, 1 << 16, SavedLayout::addTable);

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
        TableSpec own = roomiest(Objects.requireNonNull(table, "table"));
        List<TableSpec> alike = Arrays.stream(Table.values())
                .map(SavedLayout::roomiest)
                .filter(other -> isSameSize(own, other))
                .toList();
        for (Ball ball : balls.balls()) {
            if (!Games.freePlayOn(table).hasBall(ball.id())) {
                throw new IllegalArgumentException("there is no ball " + ball.id());
            }
            if (alike.stream().noneMatch(spec -> spec.canRest(ball.id(), ball.position()))) {
                throw new IllegalArgumentException("ball " + ball.id() + " is off the table");
            }
        }
    }

    /** The balls on {@code other}, scaled to its size. One that does not fit there moves to the nearest place. */
    public Layout fittedTo(TableSpec other) {
        Layout fitted = Layout.of(List.of());
        for (Ball ball : balls.balls()) {
            fitted = fitted.with(ball.id(), nearestFreePlace(other, fitted, scaled(ball, roomiest(table), other)));
        }
        return fitted;
    }

    /** Version 1 knew only nine-foot tables. */
    private static void addTable(ObjectNode fields) {
        fields.put("table", "tournament");
    }

    private static TableSpec roomiest(Table table) {
        return table.spec(TableSpec.MAX_POCKET_SIZE);
    }

    private static boolean isSameSize(TableSpec one, TableSpec other) {
        return one.width() == other.width() && one.length() == other.length();
    }

    /** A ball on a cushion stays on it. */
    private static Ball scaled(Ball ball, TableSpec from, TableSpec to) {
        if (isSameSize(from, to)) {
            return ball;
        }
        double across = (ball.x() - from.ballRadius()) / (from.width() - 2 * from.ballRadius());
        double along = (ball.y() - from.ballRadius()) / (from.length() - 2 * from.ballRadius());
        return Ball.at(
                ball.id(),
                to.ballRadius() + across * (to.width() - 2 * to.ballRadius()),
                to.ballRadius() + along * (to.length() - 2 * to.ballRadius()));
    }

    /** The nearest place to the ball's own where it can be set down among {@code placed}. */
    static Point nearestFreePlace(TableSpec table, Layout placed, Ball ball) {
        for (int ring = 0; ; ring++) {
            int places = Math.max(1, 8 * ring);
            for (int i = 0; i < places; i++) {
                double angle = 2 * Math.PI * i / places;
                Point place = new Point(
                        ball.x() + ring * NUDGE * StrictMath.cos(angle),
                        ball.y() + ring * NUDGE * StrictMath.sin(angle));
                if (table.canRest(ball.id(), place) && !placed.overlaps(table, ball.id(), place, ROUNDING)) {
                    return place;
                }
            }
        }
    }
}
