package baize.pool.match;

import baize.pool.physics.Strike;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.util.StdConverter;

/** A {@link Strike} as the match file holds it. Angles stay in radians, so that a replay is exact. */
record StrikeJson(
        @JsonProperty(required = true) double speed,
        @JsonProperty(required = true) double heading,
        double elevation,
        double side,
        double height,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int ball) {
    static final class Writer extends StdConverter<Strike, StrikeJson> {
        @Override
        public StrikeJson convert(Strike strike) {
            return new StrikeJson(
                    strike.speed(),
                    strike.heading(),
                    strike.elevation(),
                    strike.side(),
                    strike.height(),
                    strike.ball());
        }
    }

    static final class Reader extends StdConverter<StrikeJson, Strike> {
        @Override
        public Strike convert(StrikeJson json) {
            return Strike.of(json.speed, json.heading)
                    .withElevation(json.elevation)
                    .withTip(json.side, json.height)
                    .onBall(json.ball);
        }
    }
}
