package baize.hall;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a thing looks like. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Primitive.class, name = "primitive"),
    @JsonSubTypes.Type(value = Shape.Model.class, name = "model"),
    @JsonSubTypes.Type(value = Shape.Table.class, name = "table")
})
public sealed interface Shape permits Primitive, Shape.Model, Shape.Table {
    /** An OBJ model: a bundled one by its name, or an imported one by the key that it was added under. */
    record Model(String key) implements Shape {
        public Model {
            requireNonNull(key, "key");
        }
    }

    /** The place of the {@link HallTable}. Its parts are the {@link TablePart}s. */
    record Table() implements Shape {}
}
