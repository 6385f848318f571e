package baize.pool.rules;

import baize.pool.physics.Outcome;
import baize.pool.physics.ShotEvent;
import java.util.stream.Stream;

/** A shot's events without its landings: balls often hop, which hardly changes their course. */
public final class Collisions {
    private Collisions() {}

    public static Stream<ShotEvent> in(Outcome shot) {
        return shot.events().stream().filter(event -> event.kind() != ShotEvent.Kind.SLATE);
    }

    public static Stream<ShotEvent> of(Outcome shot, int ball) {
        return in(shot).filter(event -> event.involves(ball));
    }

    /** The ball that {@code ball} met, or -1 if it met something else. */
    public static int partner(ShotEvent event, int ball) {
        return event.ball() == ball ? event.otherBall() : event.ball();
    }

    /** The time of the first such event, or else of the shot's end. */
    public static double firstTime(ShotEvent.Kind kind, Outcome shot) {
        for (ShotEvent event : shot.events()) {
            if (event.kind() == kind) {
                return event.time();
            }
        }
        return shot.duration();
    }
}
