package baize.hall;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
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
 * @param group the name of the group that it is in; things with the same one are edited as one
 * @param hidden whether it is only stored: not drawn, shining, in the way or exported
 * @param locked whether the editor keeps it from being moved or deleted
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Thing(
        String id,
        String name,
        Transform transform,
        @Nullable Shape shape,
        @Nullable Light light,
        Map<String, Finish> finishes,
        @Nullable String group,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hidden,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean locked) {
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
        if (shape instanceof Shape.Table && (hidden || group != null)) {
            throw new IllegalArgumentException("the table cannot be hidden or grouped");
        }
        if (group != null) {
            Checks.text("group", group, MAX_NAME_LENGTH);
        }
    }

    public static Thing of(String id, String name, Transform transform, Shape shape) {
        return new Thing(id, name, transform, shape, null, Map.of(), null, false, false);
    }

    public static Thing of(String id, String name, Transform transform, Light light) {
        return new Thing(id, name, transform, null, light, Map.of(), null, false, false);
    }

    /** Whether this is the model with the given key, such as {@link Room#DOOR_MODEL}. */
    public boolean showsModel(String key) {
        return shape instanceof Shape.Model model && model.key().equals(key);
    }

    @JsonIgnore
    public boolean isTable() {
        return shape instanceof Shape.Table;
    }

    @JsonIgnore
    public boolean isBundledModel() {
        return shape instanceof Shape.Model model && BundledArt.MODELS.contains(model.key());
    }

    /** Whether it is a window or a door, and so has a {@link Room#GLASS_PART}. */
    boolean hasGlass() {
        return showsModel(Room.WINDOW_MODEL) || showsModel(Room.DOOR_MODEL);
    }

    public Thing withId(String value) {
        return new Thing(value, name, transform, shape, light, finishes, group, hidden, locked);
    }

    public Thing withName(String value) {
        return new Thing(id, value, transform, shape, light, finishes, group, hidden, locked);
    }

    public Thing withTransform(Transform value) {
        return new Thing(id, name, value, shape, light, finishes, group, hidden, locked);
    }

    public Thing withShape(@Nullable Shape value) {
        return new Thing(id, name, transform, value, light, finishes, group, hidden, locked);
    }

    public Thing withLight(@Nullable Light value) {
        return new Thing(id, name, transform, shape, value, finishes, group, hidden, locked);
    }

    public Thing withFinishes(Map<String, Finish> value) {
        return new Thing(id, name, transform, shape, light, value, group, hidden, locked);
    }

    public Thing withFinish(String part, Finish finish) {
        var changed = new TreeMap<>(finishes);
        changed.put(part, finish);
        return withFinishes(changed);
    }

    public Thing withGroup(@Nullable String value) {
        return new Thing(id, name, transform, shape, light, finishes, value, hidden, locked);
    }

    public Thing withHidden(boolean value) {
        return new Thing(id, name, transform, shape, light, finishes, group, value, locked);
    }

    public Thing withLocked(boolean value) {
        return new Thing(id, name, transform, shape, light, finishes, group, hidden, value);
    }
}
