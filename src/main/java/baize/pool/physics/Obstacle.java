package baize.pool.physics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One fixed thing that a ball can meet: the face of a cushion, the tip or arc of a jaw or the gate of a pocket. */
final class Obstacle {
    /** The cushion that is hit, or the gate. A tip belongs to the rail that ends in it. */
    final Segment segment;

    /** Not null for a gate. */
    final @Nullable Pocket pocket;

    final long box;

    private final boolean tip;
    private final double x;
    private final double y;
    private final double alongX;
    private final double alongY;
    private final double length;

    /** How near the centre of a ball comes. */
    private final double reach;

    private Obstacle(Segment segment, @Nullable Knuckle tip, @Nullable Pocket pocket, double reach) {
        this.segment = segment;
        this.pocket = pocket;
        this.reach = reach;
        this.tip = tip != null;
        box = Boxes.around(tip == null ? List.of(segment.from(), segment.to()) : tip.outline());
        Point origin = tip == null ? segment.from() : tip.centre();
        x = origin.x();
        y = origin.y();
        length = segment.length();
        alongX = (segment.to().x() - segment.from().x()) / length;
        alongY = (segment.to().y() - segment.from().y()) / length;
    }

    static Obstacle face(Segment cushion, double ballRadius) {
        return new Obstacle(cushion, null, null, ballRadius);
    }

    static Obstacle tip(Segment rail, Knuckle end, double ballRadius) {
        return new Obstacle(rail, end, null, ballRadius + end.radius());
    }

    static Obstacle gate(PocketSpec pocket) {
        return new Obstacle(pocket.gate(), null, pocket.pocket(), 0);
    }

    /** Seconds from the start of the ball's motion until it meets this, or infinity if not within {@code limit}. */
    double contactTime(Motion ball, double limit) {
        if (tip) {
            return Contacts.withCircle(
                    ball.x - x, ball.y - y, ball.vx, ball.vy, 0.5 * ball.ax, 0.5 * ball.ay, reach, limit);
        }
        double time = Contacts.withLine(gap(ball), inwards(ball.vx, ball.vy), 0.5 * inwards(ball.ax, ball.ay), limit);
        if (time == Contacts.NEVER) {
            return time;
        }
        double along = (ball.xAfter(time) - x) * alongX + (ball.yAfter(time) - y) * alongY;
        return along >= 0 && along <= length ? time : Contacts.NEVER;
    }

    /** The widest gap between the ball and this face in the next {@code seconds}. */
    double widestGap(Motion ball, double seconds) {
        return Contacts.highest(gap(ball), inwards(ball.vx, ball.vy), 0.5 * inwards(ball.ax, ball.ay), seconds);
    }

    /** The x of the unit vector from a touching ball to this. */
    double normalX(Motion ball) {
        return tip ? (x - ball.x) / distance(ball) : alongY;
    }

    /** The y of the unit vector from a touching ball to this. */
    double normalY(Motion ball) {
        return tip ? (y - ball.y) / distance(ball) : -alongX;
    }

    private double gap(Motion ball) {
        return inwards(ball.x - x, ball.y - y) - reach;
    }

    /** The part of a vector that points from the segment towards the cloth. */
    private double inwards(double dx, double dy) {
        return dy * alongX - dx * alongY;
    }

    private double distance(Motion ball) {
        return Math.sqrt((x - ball.x) * (x - ball.x) + (y - ball.y) * (y - ball.y));
    }
}
