package baize.arcade.scene;

import baize.arcade.physics.Vec;
import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene as written. With a {@code sling} it is a level, and the fields from there on apply. */
@JsonInclude(JsonInclude.Include.NON_NULL)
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

    /** The scores for stars no longer hold, and go back to their default. */
    public SceneFile withBodies(List<BodySpec> others) {
        return new SceneFile(pixelsPerMetre, gravity, List.copyOf(others), sling, birds, null, name, hint, backdrop);
    }

    /** As {@link #withBodies}, this forgets the scores for stars. */
    public SceneFile withBirds(List<BirdKind> others) {
        return new SceneFile(pixelsPerMetre, gravity, bodies, sling, List.copyOf(others), null, name, hint, backdrop);
    }

    public SceneFile withGravity(Vec other) {
        return new SceneFile(pixelsPerMetre, numbers(other), bodies, sling, birds, stars, name, hint, backdrop);
    }

    public SceneFile withSling(Vec other) {
        return new SceneFile(pixelsPerMetre, gravity, bodies, numbers(other), birds, stars, name, hint, backdrop);
    }

    public SceneFile withWords(String newName, String newHint) {
        return new SceneFile(pixelsPerMetre, gravity, bodies, sling, birds, stars, newName, newHint, backdrop);
    }

    public SceneFile withBackdrop(Backdrop other) {
        return new SceneFile(pixelsPerMetre, gravity, bodies, sling, birds, stars, name, hint, other);
    }

    SceneFile withImagesRenamed(Map<String, String> names) {
        List<BodySpec> renamed = bodies.stream()
                .map(body -> names.containsKey(body.image()) ? body.withImage(names.get(body.image())) : body)
                .toList();
        return new SceneFile(pixelsPerMetre, gravity, renamed, sling, birds, stars, name, hint, backdrop);
    }

    /** An {@code [x, y]} field, to three decimal places. */
    static List<@Nullable Double> numbers(Vec vector) {
        return List.of(Math.round(1000 * vector.x()) / 1000.0, Math.round(1000 * vector.y()) / 1000.0);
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
