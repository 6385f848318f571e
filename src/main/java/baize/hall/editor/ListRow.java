package baize.hall.editor;

import baize.hall.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** A line of a list of things. */
record ListRow(Kind kind, String name, List<String> ids, boolean off, boolean hidden, boolean locked) {
    /** What the line stands for. */
    enum Kind {
        TABLE,
        THING,
        CLOSED_GROUP,
        OPEN_GROUP,
        MEMBER
    }

    /** "Stool 2" comes before "Stool 10". */
    private static final Comparator<String> BY_NAME = Comparator.comparing(
                    (String name) -> name.substring(0, numberStart(name)), String.CASE_INSENSITIVE_ORDER)
            .thenComparingInt(String::length)
            .thenComparing(Comparator.naturalOrder());

    /** Whether every word of {@code search} is in the thing's name or its group's. */
    static Predicate<Thing> matching(String search) {
        List<String> words = List.of(search.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return thing -> {
            String text = (thing.name() + " " + Objects.requireNonNullElse(thing.group(), "")).toLowerCase(Locale.ROOT);
            return words.stream().allMatch(text::contains);
        };
    }

    /** The table first and then by name, with the members of each open group under it. A search opens every group. */
    static List<ListRow> of(List<List<Thing>> pieces, String search, Set<String> openGroups) {
        Predicate<Thing> matches = matching(search);
        List<ListRow> rows = new ArrayList<>();
        pieces.stream()
                .filter(piece -> piece.stream().anyMatch(matches))
                .sorted(Comparator.comparing(
                                (List<Thing> piece) -> !piece.get(0).isTable())
                        .thenComparing(ListRow::nameOf, BY_NAME))
                .forEachOrdered(piece -> {
                    String name = nameOf(piece);
                    if (piece.get(0).group() == null) {
                        rows.add(of(piece.get(0).isTable() ? Kind.TABLE : Kind.THING, name, piece));
                    } else if (search.isBlank() && !openGroups.contains(name)) {
                        rows.add(of(Kind.CLOSED_GROUP, name, piece));
                    } else {
                        rows.add(of(Kind.OPEN_GROUP, name, piece));
                        piece.stream()
                                .filter(matches)
                                .sorted(Comparator.comparing(Thing::name, BY_NAME))
                                .forEachOrdered(member -> rows.add(of(Kind.MEMBER, member.name(), List.of(member))));
                    }
                });
        return rows;
    }

    String caption() {
        return off ? name + " (off)" : name;
    }

    private static ListRow of(Kind kind, String name, List<Thing> things) {
        return new ListRow(
                kind,
                name,
                Selection.idsOf(things),
                things.stream()
                        .allMatch(
                                thing -> thing.light() != null && !thing.light().on()),
                things.stream().allMatch(Thing::hidden),
                things.stream().anyMatch(Thing::locked));
    }

    private static int numberStart(String name) {
        int start = name.length();
        while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static String nameOf(List<Thing> piece) {
        return Objects.requireNonNullElse(piece.get(0).group(), piece.get(0).name());
    }
}
