package baize.pool.physics;

import java.util.ArrayList;
import java.util.List;

/** A table's obstacles, arranged so that a ball is tested only against those near its path. */
final class Boundary {

    /** In metres. A frozen ball has left its cushion once it is this far away; the chatter of topspin is less. */
    private static final double LEFT_GAP = 1e-4;

    private final double radius;
    private final int railCount;
    private final int cushionCount;

    /** The rails, then the facings, the tips and the gates. */
    private final Obstacle[] obstacles;

    private final long[] boxes;

    Boundary(TableSpec table, double radius) {
        this.radius = radius;
        railCount = table.rails().size();
        cushionCount = table.cushions().size();
        List<Obstacle> all = new ArrayList<>();
        table.cushions().forEach(cushion -> all.add(Obstacle.face(cushion, radius)));
        for (int i = 0; i < table.knuckles().size(); i++) {
            all.add(Obstacle.tip(table.rails().get(i / 2), table.knuckles().get(i), radius));
        }
        table.pockets().forEach(pocket -> all.add(Obstacle.gate(pocket)));
        obstacles = all.toArray(Obstacle[]::new);
        boxes = all.stream().mapToLong(obstacle -> obstacle.box).toArray();
    }

    Obstacle obstacle(int index) {
        return obstacles[index];
    }

    /** The index of a pocket's gate. */
    @SuppressWarnings("EnumOrdinal") // A table lists its pockets in the order of Pocket.
    int gateOf(Pocket pocket) {
        return obstacles.length - Pocket.values().length + pocket.ordinal();
    }

    /** Finds what ends the ball's motion if no other ball does, and returns the box that it sweeps until then. */
    long plan(Body ball) {
        ball.obstacle = Body.NONE;
        ball.freeSeconds = ball.span;
        long box = Boxes.swept(ball, ball.span, radius);
        // A rail usually cuts the path short, and the shorter path passes few pockets.
        if (shorten(ball, Boxes.overlapping(box, boxes, 0, railCount))) {
            box = Boxes.swept(ball, ball.freeSeconds, radius);
        }
        shorten(ball, Boxes.overlapping(box, boxes, railCount, boxes.length));
        return box;
    }

    /** A bit for each cushion that the ball touches. */
    long touchedCushions(Motion ball) {
        long touched = 0;
        long box = Boxes.swept(ball, 0, radius + Ball.FROZEN_GAP);
        for (long near = Boxes.overlapping(box, boxes, 0, cushionCount); near != 0; near &= near - 1) {
            if (obstacles[Long.numberOfTrailingZeros(near)].segment.distanceTo(ball.x, ball.y)
                    <= radius + Ball.FROZEN_GAP) {
                touched |= Long.lowestOneBit(near);
            }
        }
        return touched;
    }

    /** Those of the {@code frozen} cushions that the ball does not leave in the next {@code seconds}. */
    long stillFrozen(long frozen, Motion ball, double seconds) {
        long kept = 0;
        for (long rest = frozen; rest != 0; rest &= rest - 1) {
            Obstacle face = obstacles[Long.numberOfTrailingZeros(rest)];
            if (face.widestGap(ball, seconds) <= LEFT_GAP
                    && face.segment.distanceTo(ball.xAfter(seconds), ball.yAfter(seconds)) <= radius + LEFT_GAP) {
                kept |= Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** Whether {@code obstacle} is part of one of these {@code cushions}. */
    boolean isAmong(Obstacle obstacle, long cushions) {
        for (long rest = cushions; rest != 0; rest &= rest - 1) {
            if (obstacles[Long.numberOfTrailingZeros(rest)].segment.equals(obstacle.segment)) {
                return true;
            }
        }
        return false;
    }

    private boolean shorten(Body ball, long candidates) {
        boolean shortened = false;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            double time = obstacles[index].contactTime(ball, ball.freeSeconds);
            if (time < ball.freeSeconds) {
                ball.freeSeconds = time;
                ball.obstacle = index;
                shortened = true;
            }
        }
        return shortened;
    }
}
