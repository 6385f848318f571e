package baize.pool.match;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Named;
import com.fasterxml.jackson.annotation.JsonProperty;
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
    @JsonSubTypes.Type(value = Move.NextRack.class, name = "next-rack"),
    @JsonSubTypes.Type(value = Move.Concede.class, name = "concede")
})
public sealed interface Move {
    /** Whether an online room's last shot can no longer be taken back after this move. */
    default boolean barsUndo() {
        return this instanceof NextRack || this instanceof Concede;
    }

    /** Moves the cue ball while it is in hand. In practice it moves any ball, or brings one back that is down. */
    record Place(@JsonProperty(required = true) int ball, Point at) implements Move {
        public Place {
            BallSet.checked(ball);
            Objects.requireNonNull(at, "at");
        }
    }

    /** Practice: takes an object ball off the table. */
    record Remove(@JsonProperty(required = true) int ball) implements Move {
        public Remove {
            BallSet.checked(ball);
        }
    }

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

    /** Answers the pending question, by the id of a {@link Choice}. */
    record Choose(String choice) implements Move {
        public Choose {
            choice = Named.folded(Objects.requireNonNull(choice, "choice"));
        }

        public static Choose of(Choice choice) {
            return new Choose(choice.id());
        }
    }

    /** Asks for {@link Referee#spottable} to be spotted. */
    record SpotBall() implements Move {}

    /** Racks the balls once a rack is over, or at any time in practice. */
    record NextRack() implements Move {}

    /** Gives up the rack or, in a game to points, the match. */
    record Concede() implements Move {}
}
