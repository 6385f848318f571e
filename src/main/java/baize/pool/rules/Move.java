package baize.pool.rules;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.Objects;

/** One thing that the player whose turn it is can do. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Move.Place.class, name = "place"),
    @JsonSubTypes.Type(value = Move.Remove.class, name = "remove"),
    @JsonSubTypes.Type(value = Move.Arrange.class, name = "arrange"),
    @JsonSubTypes.Type(value = Move.Shoot.class, name = "shoot"),
    @JsonSubTypes.Type(value = Move.Choose.class, name = "choose"),
    @JsonSubTypes.Type(value = Move.SpotBall.class, name = "spot-ball"),
    @JsonSubTypes.Type(value = Move.NextRack.class, name = "next-rack")
})
public sealed interface Move {
    /** Moves the cue ball while it is in hand. In practice it moves any ball, or brings one back that is down. */
    record Place(int ball, Point at) implements Move {
        public Place {
            BallSet.checked(ball);
            Objects.requireNonNull(at, "at");
        }
    }

    /** Practice: takes an object ball off the table. */
    record Remove(int ball) implements Move {}

    /** Practice: replaces every ball. */
    record Arrange(Layout layout) implements Move {
        public Arrange {
            Objects.requireNonNull(layout, "layout");
        }
    }

    /** A stroke as the player means it, before any error. */
    record Shoot(
            @JsonSerialize(converter = StrikeJson.Writer.class) @JsonDeserialize(converter = StrikeJson.Reader.class)
            Strike strike,

            Declaration declared)
            implements Move {
        public Shoot {
            Objects.requireNonNull(strike, "strike");
            Objects.requireNonNull(declared, "declared");
        }
    }

    /** Answers the pending question. */
    record Choose(Choice choice) implements Move {
        public Choose {
            Objects.requireNonNull(choice, "choice");
        }
    }

    /** Asks for {@link Referee#spottable} to be spotted. */
    record SpotBall() implements Move {}

    /** Racks the balls once a rack is over, or at any time in practice. */
    record NextRack() implements Move {}
}
