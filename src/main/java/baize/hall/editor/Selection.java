package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Thing;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The things that are selected. One that leaves the hall is selected again when Undo brings it back. */
final class Selection {
    private final Supplier<Hall> hall;
    private Set<String> ids = Set.of();
    private @Nullable Hall lookedUpIn;
    private List<Thing> things = List.of();
    private @Nullable String group;

    Selection(Supplier<Hall> hall) {
        this.hall = hall;
    }

    static List<String> idsOf(List<Thing> things) {
        return things.stream().map(Thing::id).toList();
    }

    /** Each group's things together, and each other thing alone. */
    static Collection<List<Thing>> pieces(List<Thing> things) {
        return things.stream()
                .collect(Collectors.groupingBy(
                        thing -> thing.group() == null ? List.of(thing.id()) : thing.group(),
                        LinkedHashMap<Object, List<Thing>>::new,
                        Collectors.toList()))
                .values();
    }

    /** In the hall's order. */
    List<Thing> things() {
        lookUp();
        return things;
    }

    Set<String> ids() {
        return ids;
    }

    Optional<Thing> single() {
        return things().size() == 1 ? Optional.of(things.get(0)) : Optional.empty();
    }

    /** The group's name, if all of one group is selected and nothing else. */
    Optional<String> group() {
        lookUp();
        return Optional.ofNullable(group);
    }

    /** What the player would call it. */
    String name() {
        return single().map(Thing::name).or(this::group).orElseGet(() -> things.size() + " things");
    }

    /** All of it but the table, which no edit takes along. */
    List<Thing> loose() {
        return things().stream().filter(thing -> !thing.isTable()).toList();
    }

    boolean isLocked() {
        return loose().stream().anyMatch(Thing::locked);
    }

    void set(Collection<String> chosen) {
        ids = Set.copyOf(chosen);
        lookedUpIn = null;
    }

    void add(Collection<String> more) {
        set(Stream.concat(things().stream().map(Thing::id), more.stream()).toList());
    }

    /** Takes these out if all of them are in, and otherwise adds them. */
    void toggle(List<String> these) {
        if (ids.containsAll(these)) {
            set(ids.stream().filter(Predicate.not(Set.copyOf(these)::contains)).toList());
        } else {
            add(these);
        }
    }

    /** What a click in the view stands for: the thing's whole group, until the selection is within that group. */
    List<String> meantBy(Thing clicked) {
        boolean within = !things().isEmpty()
                && things.stream().allMatch(thing -> Objects.equals(thing.group(), clicked.group()));
        return within ? List.of(clicked.id()) : idsOf(pieceOf(clicked));
    }

    /** A thing with the rest of its group. */
    List<Thing> pieceOf(Thing thing) {
        String name = thing.group();
        return name == null
                ? List.of(thing)
                : hall.get().things().stream()
                        .filter(other -> name.equals(other.group()))
                        .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Panels ask many times a frame, and every edit gives another hall.
    private void lookUp() {
        Hall now = hall.get();
        if (now != lookedUpIn) {
            lookedUpIn = now;
            things = now.things().stream()
                    .filter(thing -> ids.contains(thing.id()))
                    .toList();
            group = things.size() > 1 && things.equals(pieceOf(things.get(0)))
                    ? things.get(0).group()
                    : null;
        }
    }
}
