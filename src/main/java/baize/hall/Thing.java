package baize.hall;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something in the hall: a shape, a light, or both, as a lamp is.
 *
 * @param id never changes, and is unique in a hall
 * @param finishes by part; a part that is not listed keeps the finish it came with
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Thing(
        String id,
        String name,
        Transform transform,
        @Nullable Shape shape,
        @Nullable Light light,
        Map<String, Finish> finishes) {
    public static final int MAX_NAME_LENGTH = 200;

    public Thing {
        Checks.text("id", requireNonNull(id, "id"), MAX_NAME_LENGTH);
        Checks.text("name", requireNonNull(name, "name"), MAX_NAME_LENGTH);
        requireNonNull(transform, "transform");
        finishes = Collections.unmodifiableMap(new TreeMap<>(requireNonNullElse(finishes, Map.of())));
        finishes.forEach((part, finish) -> requireNonNull(finish, "the finish of " + part));
        if (shape == null && light == null) {
            throw new IllegalArgumentException("\"" + name + "\" needs a shape or a light");
        }
        if (shape instanceof Shape.Table && !transform.equals(Transform.IDENTITY)) {
            throw new IllegalArgumentException("the table keeps its place and its size");
        }
    }

    public static Thing of(String id, String name, Transform transform, Shape shape) {
        return new Thing(id, name, transform, shape, null, Map.of());
    }

    public static Thing of(String id, String name, Transform transform, Light light) {
        return new Thing(id, name, transform, null, light, Map.of());
    }

    /** Whether this is the model with the given key, such as {@link Room#DOOR_MODEL}. */
    public boolean showsModel(String key) {
        return shape instanceof Shape.Model model && model.key().equals(key);
    }

    public Thing withId(String value) {
        return new Thing(value, name, transform, shape, light, finishes);
    }

    public Thing withName(String value) {
        return new Thing(id, value, transform, shape, light, finishes);
    }

    public Thing withTransform(Transform value) {
        return new Thing(id, name, value, shape, light, finishes);
    }

    public Thing withShape(@Nullable Shape value) {
        return new Thing(id, name, transform, value, light, finishes);
    }

    public Thing withLight(@Nullable Light value) {
        return new Thing(id, name, transform, shape, value, finishes);
    }

    public Thing withFinishes(Map<String, Finish> value) {
        return new Thing(id, name, transform, shape, light, value);
    }

    public Thing withFinish(String part, Finish finish) {
        var changed = new TreeMap<>(finishes);
        changed.put(part, finish);
        return withFinishes(changed);
    }
}
