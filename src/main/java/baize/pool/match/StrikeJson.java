package baize.pool.match;

import baize.pool.physics.Cue;
import baize.pool.physics.Strike;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Strike} as the match file holds it: in radians, so that a replay is exact, and with no word of the playing cue. */
record StrikeJson(
        @JsonProperty(required = true) double speed,
        @JsonProperty(required = true) double heading,
        double elevation,
        double side,
        double height,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int ball,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSerialize(converter = CueLabel.class) @Nullable
        Cue cue) {

    static final class Writer extends StdConverter<Strike, StrikeJson> {
        @Override
        public StrikeJson convert(Strike strike) {
            return new StrikeJson(
                    strike.speed(),
                    strike.heading(),
                    strike.elevation(),
                    strike.side(),
                    strike.height(),
                    strike.ball(),
                    strike.cue() == Cue.PLAYING ? null : strike.cue());
        }
    }

    static final class Reader extends StdConverter<StrikeJson, Strike> {
        @Override
        public Strike convert(StrikeJson json) {
            return Strike.of(json.speed, json.heading)
                    .withElevation(json.elevation)
                    .withTip(json.side, json.height)
                    .onBall(json.ball)
                    .withCue(Objects.requireNonNullElse(json.cue, Cue.PLAYING));
        }
    }
}
