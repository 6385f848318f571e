package baize.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import baize.pool.match.LoneShot;
import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.ShotEvent;
import baize.store.Json;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The line that {@code simulate} prints for one request. */
record SimulateAnswer(
        double duration,
        List<EventFields> events,
        List<BallFields> balls,
        @JsonInclude(NON_NULL) LoneShot.@Nullable Answer verdict,
        @JsonInclude(NON_DEFAULT) boolean capped) {

    /** The JDK's own digits for a double changed in release 19; Jackson's are the same everywhere. */
    private static final ObjectWriter WRITER = Json.MAPPER.writer().with(StreamWriteFeature.USE_FAST_DOUBLE_WRITER);

    record EventFields(
            double t,
            String kind,
            List<Integer> balls,
            @JsonInclude(NON_NULL) @Nullable String pocket) {
        static EventFields of(ShotEvent event) {
            List<Integer> ids = event.kind() == ShotEvent.Kind.BALL
                    ? List.of(event.ball(), event.otherBall())
                    : List.of(event.ball());
            return new EventFields(
                    event.time(), event.kind().name().toLowerCase(Locale.ROOT), ids, label(event.pocket()));
        }
    }

    record BallFields(int id, List<Double> r, @Nullable String pocket) {
        static BallFields of(Ball ball) {
            return new BallFields(ball.id(), List.of(ball.x(), ball.y()), label(ball.pocket()));
        }
    }

    static SimulateAnswer of(Outcome outcome, LoneShot.@Nullable Answer verdict) {
        return new SimulateAnswer(
                outcome.duration(),
                outcome.events().stream().map(EventFields::of).toList(),
                outcome.balls().stream().map(BallFields::of).toList(),
                verdict,
                outcome.isCapped());
    }

    String toJson() throws JsonProcessingException {
        return WRITER.writeValueAsString(this);
    }

    private static @Nullable String label(@Nullable Pocket pocket) {
        return pocket == null ? null : pocket.label();
    }
}
