package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.store.StoredFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A room full of things, one of which is the table. An edit gives a new hall that shares the untouched things. */
public record Hall(List<Thing> things) {
    public static final int MAX_THINGS = 2000;
    public static final int MAX_LIGHTS = 24;
    public static final StoredFormat<Hall> FORMAT =
            new StoredFormat<>("hall", 2, Hall.class, 16 << 20, HallMigrations::groupTheBarTable);

    /** The id of the lamp over the table in the default hall. */
    public static final String LAMP = "lamp";

    private static final String DEFAULT_HALL = "/hall/default-hall.json";

    public Hall {
        Set<String> ids = new HashSet<>();
        for (Thing thing : requireNonNull(things, "things")) {
            if (!ids.add(requireNonNull(thing, "a thing").id())) {
                throw new IllegalArgumentException("two things have the id \"" + thing.id() + "\"");
            }
        }
        things = List.copyOf(things);
        if (things.size() > MAX_THINGS) {
            throw new IllegalArgumentException("a hall holds at most " + MAX_THINGS + " things");
        }
        if (things.stream().filter(thing -> thing.light() != null).count() > MAX_LIGHTS) {
            throw new IllegalArgumentException("a hall holds at most " + MAX_LIGHTS + " lights");
        }
        if (things.stream().filter(Thing::isTable).count() != 1) {
            throw new IllegalArgumentException("a hall has exactly one table");
        }
    }

    /** Read when first asked for, and once. */
    private static final class Standard {
        static final Hall HALL = readStandard();
    }

    /** The hall that the game comes with. */
    public static Hall standard() {
        return Standard.HALL;
    }

    private static Hall readStandard() {
        try (InputStream in = requireNonNull(Hall.class.getResourceAsStream(DEFAULT_HALL), DEFAULT_HALL)) {
            return FORMAT.read(in, DEFAULT_HALL);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Optional<Thing> find(String id) {
        return things.stream().filter(thing -> thing.id().equals(id)).findFirst();
    }

    public Thing table() {
        return things.stream().filter(Thing::isTable).findFirst().orElseThrow();
    }

    /** With {@code thing} in place of the one that has its id, or added at the end. */
    public Hall with(Thing thing) {
        return with(List.of(thing));
    }

    public Hall with(Collection<Thing> changed) {
        Map<String, Thing> byId = new LinkedHashMap<>();
        Stream.concat(things.stream(), changed.stream()).forEach(thing -> byId.put(thing.id(), thing));
        return new Hall(List.copyOf(byId.values()));
    }

    public Hall without(String id) {
        return keeping(thing -> !thing.id().equals(id));
    }

    public Hall keeping(Predicate<Thing> kept) {
        return new Hall(things.stream().filter(kept).toList());
    }

    /** Without its hidden things: the hall as it is drawn, played in and exported. */
    public Hall visible() {
        return keeping(thing -> !thing.hidden());
    }

    /** An id that no thing here has. */
    public String freshId() {
        return freshIds().findFirst().orElseThrow();
    }

    /** Endless. */
    public Stream<String> freshIds() {
        Set<String> taken = things.stream().map(Thing::id).collect(Collectors.toSet());
        return IntStream.iterate(things.size(), n -> n + 1)
                .mapToObj(n -> "thing-" + n)
                .filter(id -> !taken.contains(id));
    }

    /** The keys of all models in use, bundled or not. */
    public Set<String> modelKeys() {
        return things.stream()
                .map(thing -> thing.shape() instanceof Shape.Model model ? model.key() : null)
                .filter(Objects::nonNull)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The keys of all textures that the hall's own finishes use, bundled or not. */
    public Set<String> textureKeys() {
        return things.stream()
                .flatMap(thing -> thing.finishes().values().stream())
                .map(Finish::texture)
                .filter(Objects::nonNull)
                .collect(Collectors.toUnmodifiableSet());
    }
}
