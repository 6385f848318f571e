package baize.pool.match;

import baize.pool.physics.Cue;
import baize.pool.physics.Strike;
import baize.pool.rules.Named;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.util.StdConverter;
import org.jspecify.annotations.Nullable;

/** A {@link Strike} as the match file holds it. Angles stay in radians, so that a replay is exact. */
record StrikeJson(
        @JsonProperty(required = true) double speed,
        @JsonProperty(required = true) double heading,
        double elevation,
        double side,
        double height,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int ball,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable CueName cue) {
    /** A cue as files spell it. The playing cue is left out. */
    enum CueName implements Named {
        PLAYING,
        BREAK,
        JUMP
    }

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
                    strike.cue() == Cue.PLAYING
                            ? null
                            : CueName.valueOf(strike.cue().name()));
        }
    }

    static final class Reader extends StdConverter<StrikeJson, Strike> {
        @Override
        public Strike convert(StrikeJson json) {
            return Strike.of(json.speed, json.heading)
                    .withElevation(json.elevation)
                    .withTip(json.side, json.height)
                    .onBall(json.ball)
                    .withCue(json.cue == null ? Cue.PLAYING : Cue.valueOf(json.cue.name()));
        }
    }
}
