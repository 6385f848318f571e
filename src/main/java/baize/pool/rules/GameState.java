package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** What one game keeps track of for itself. Each is a record, which the match file holds field by field. */
public interface GameState {
    GameState NONE = new None();

    /** The state of a game that needs none. */
    record None() implements GameState {}

    /** A state as it comes from a file, before the match's game has said what it means. */
    record Unread(Map<String, JsonNode> fields) implements GameState {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        public Unread {
            fields = Map.copyOf(fields);
        }
    }
}
