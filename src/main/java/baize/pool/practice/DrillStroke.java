package baize.pool.practice;

import baize.pool.match.CueLabel;
import baize.pool.physics.Cue;
import baize.pool.physics.Strike;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stroke as a drill's file holds it, with its angles in degrees. It is played on ball 0. */
public record DrillStroke(
        @JsonProperty(required = true) double speed,
        @JsonProperty(required = true) double heading,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) double elevation,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) double side,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) double height,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSerialize(converter = CueLabel.class) @Nullable
        Cue cue) {
    public DrillStroke {
        if (!(elevation >= 0 && elevation <= 90)) {
            throw new IllegalArgumentException("elevation must be from 0 to 90 degrees, not " + elevation);
        }
        // A strike checks its own parts.
        Strike.of(speed, heading).withTip(side, height);
    }

    static DrillStroke of(Strike strike) {
        return new DrillStroke(
                strike.speed(),
                Math.toDegrees(strike.heading()),
                Math.toDegrees(strike.elevation()),
                strike.side(),
                strike.height(),
                strike.cue() == Cue.PLAYING ? null : strike.cue());
    }

    Strike strike() {
        return Strike.of(speed, Math.toRadians(heading))
                .withElevation(Math.toRadians(elevation))
                .withTip(side, height)
                .withCue(Objects.requireNonNullElse(cue, Cue.PLAYING));
    }
}
