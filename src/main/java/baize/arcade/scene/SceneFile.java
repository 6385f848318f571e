package baize.arcade.scene;

import baize.arcade.physics.Vec;
import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene as written. With a {@code sling} it is a level, and the fields from there on apply. */
public record SceneFile(
        @Nullable Double pixelsPerMetre,
        @Nullable List<@Nullable Double> gravity,

        @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
        List<BodySpec> bodies,

        @Nullable List<@Nullable Double> sling,
        @JsonSetter(contentNulls = Nulls.FAIL) @Nullable List<BirdKind> birds,
        @JsonSetter(contentNulls = Nulls.FAIL) @Nullable List<Integer> stars,
        @Nullable String name,
        @Nullable String hint,
        @Nullable Backdrop backdrop) {
    static final StoredFormat<SceneFile> FORMAT = new StoredFormat<>("scene", 1, SceneFile.class, 4 << 20);

    private static final int MAX_BODIES = 5000;

    public SceneFile {
        if (bodies.size() > MAX_BODIES) {
            throw new IllegalArgumentException("a scene holds up to " + MAX_BODIES + " bodies, not " + bodies.size());
        }
        Set<String> ids = new HashSet<>();
        for (BodySpec body : bodies) {
            if (!ids.add(body.id())) {
                throw new IllegalArgumentException("two bodies have the id \"" + body.id() + "\"");
            }
        }
    }

    /** Reads an {@code [x, y]} field, which is zero if absent. */
    public static Vec vector(String field, @Nullable List<@Nullable Double> numbers) {
        if (numbers == null) {
            return Vec.ZERO;
        }
        Double x = numbers.size() == 2 ? numbers.get(0) : null;
        Double y = numbers.size() == 2 ? numbers.get(1) : null;
        if (x == null || y == null || !Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException(field + " must be two finite numbers, [x, y], not " + numbers);
        }
        return new Vec(x, y);
    }
}
