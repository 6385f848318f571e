package baize.pool.physics;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One impact, or one ball that leaves play. */
public final class ShotEvent {
    /** What happened. Later releases may add kinds. */
    public enum Kind {
        /** Two balls met. */
        BALL,
        /** A ball met a rail or a jaw, or landed on one. */
        CUSHION,
        /** A ball dropped. */
        POCKET,
        /** A flying ball landed on the cloth. */
        SLATE,
        /** A ball passed the outside of the rails, or came to rest on top of something. */
        OFF_TABLE;

        /** The name in commands and files, such as {@code off-table}. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Kind kind;
    private final double time;
    private final int ball;
    private final int otherBall;
    private final @Nullable Segment cushion;
    private final @Nullable Pocket pocket;
    private final Point position;
    private final double speed;
    private final boolean frozen;

    ShotEvent(
            Kind kind,
            double time,
            int ball,
            int otherBall,
            @Nullable Obstacle obstacle,
            Point position,
            double speed,
            boolean frozen) {
        this.kind = kind;
        this.time = time;
        this.ball = ball;
        this.otherBall = otherBall;
        pocket = obstacle == null ? null : obstacle.pocket;
        cushion = obstacle == null || pocket != null ? null : obstacle.segment;
        this.position = position;
        this.speed = speed;
        this.frozen = frozen;
    }

    /** What happened. */
    public Kind kind() {
        return kind;
    }

    /** Seconds since the shot began. */
    public double time() {
        return time;
    }

    /** The ball's id; the lower one where two balls met. */
    public int ball() {
        return ball;
    }

    /** The higher id where two balls met, and otherwise -1. */
    public int otherBall() {
        return otherBall;
    }

    /** Whether the ball with this id took part. */
    public boolean involves(int id) {
        return ball == id || (id >= 0 && otherBall == id);
    }

    /** Which of {@link TableSpec#cushions()} was hit, or null. A jaw's tip counts as the rail that ends in it. */
    public @Nullable Segment cushion() {
        return cushion;
    }

    /** Whether the ball began the shot touching this cushion and had not left it since. */
    public boolean wasFrozenToCushion() {
        return frozen;
    }

    /** Where the ball dropped, or null. */
    public @Nullable Pocket pocket() {
        return pocket;
    }

    /** The point of contact seen from above, or the centre of a ball as it drops or leaves. */
    public Point position() {
        return position;
    }

    /** The closing speed along the line of the impact, or the speed of a ball as it drops or leaves, in m/s. */
    public double speed() {
        return speed;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ShotEvent event
                && kind == event.kind
                && time == event.time
                && ball == event.ball
                && otherBall == event.otherBall
                && Objects.equals(cushion, event.cushion)
                && pocket == event.pocket
                && position.equals(event.position)
                && speed == event.speed
                && frozen == event.frozen;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, time, ball, otherBall, cushion, pocket, position, speed, frozen);
    }

    @Override
    public String toString() {
        String what = switch (kind) {
            case BALL -> "hits ball " + otherBall;
            case CUSHION -> "hits a cushion";
            case POCKET -> "drops in " + Objects.requireNonNull(pocket).label();
            case SLATE -> "lands";
            case OFF_TABLE -> "leaves the table";
        };
        return time + " s: ball " + ball + " " + what;
    }
}
