package baize.pool.rules;

import baize.pool.physics.Pocket;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.Objects;

/** The one ball and the one pocket that a shooter names. */
public record Call(
        @JsonProperty(required = true) int ball,

        @JsonProperty(required = true)
        @JsonSerialize(converter = ToLabel.class)
        @JsonDeserialize(converter = FromLabel.class)
        Pocket pocket) {
    public Call {
        Objects.requireNonNull(pocket, "pocket");
        BallSet.checked(ball);
    }

    /** Writes a pocket as its label. */
    public static final class ToLabel extends StdConverter<Pocket, String> {
        @Override
        public String convert(Pocket pocket) {
            return pocket.label();
        }
    }

    /** Reads a pocket from its label. */
    public static final class FromLabel extends StdConverter<String, Pocket> {
        @Override
        public Pocket convert(String label) {
            return Pocket.ofLabel(label);
        }
    }
}
