package baize.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import baize.pool.match.LoneShot;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line that {@code simulate} prints for one request. */
record SimulateAnswer(
        double duration,
        List<EventFields> events,
        List<BallFields> balls,
        @JsonInclude(NON_NULL) @Nullable Iterable<List<@Nullable List<Double>>> frames,
        @JsonInclude(NON_NULL) LoneShot.@Nullable Answer verdict,
        @JsonInclude(NON_DEFAULT) boolean doubleHit,
        @JsonInclude(NON_DEFAULT) boolean capped) {

    record EventFields(
            double t,
            String kind,
            List<Integer> balls,
            @JsonInclude(NON_NULL) @Nullable String pocket) {
        static EventFields of(ShotEvent event) {
            List<Integer> ids = event.kind() == ShotEvent.Kind.BALL
                    ? List.of(event.ball(), event.otherBall())
                    : List.of(event.ball());
            return new EventFields(event.time(), event.kind().label(), ids, label(event.pocket()));
        }
    }

    record BallFields(
            int id,
            List<Double> r,
            @Nullable String pocket,
            @JsonInclude(NON_DEFAULT) boolean offTable) {
        static BallFields of(Ball ball) {
            return new BallFields(ball.id(), List.of(ball.x(), ball.y()), label(ball.pocket()), ball.isOffTable());
        }
    }

    /** The frames are worked out as they are printed, since there may be millions of places. */
    static SimulateAnswer of(Shot shot, @Nullable List<Double> frameTimes, LoneShot.@Nullable Answer verdict) {
        return new SimulateAnswer(
                shot.duration(),
                shot.events().stream().map(EventFields::of).toList(),
                shot.balls().stream().map(BallFields::of).toList(),
                frameTimes == null
                        ? null
                        : () -> frameTimes.stream()
                                .map(time -> frame(shot, time))
                                .iterator(),
                verdict,
                shot.isDoubleHit(),
                shot.isCapped());
    }

    private static List<@Nullable List<Double>> frame(Shot shot, double time) {
        List<@Nullable List<Double>> places = new ArrayList<>();
        for (Ball ball : shot.ballsAt(time)) {
            places.add(ball.isInPlay() ? List.of(ball.x(), ball.y(), ball.height()) : null);
        }
        return places;
    }

    private static @Nullable String label(@Nullable Pocket pocket) {
        return pocket == null ? null : pocket.label();
    }
}
