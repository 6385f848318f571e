package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.Thing;
import baize.mesh.Vec3;
import baize.store.EditHistory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that take any number of things, each as one step. They refuse as the {@link Workbench}'s do. */
final class SelectionEdits {
    private final EditHistory<Hall> history;
    private final Selection selection;
    private final ThingGeometry geometry;

    SelectionEdits(EditHistory<Hall> history, Selection selection, ThingGeometry geometry) {
        this.history = history;
        this.selection = selection;
        this.geometry = geometry;
    }

    /** Copies of a whole group are a new group. No copy is locked. */
    void duplicate() {
        Hall hall = history.value();
        Iterator<String> ids = hall.freshIds().iterator();
        FreeNames names = new FreeNames(hall, Thing::name);
        FreeNames groups = new FreeNames(hall, Thing::group);
        List<Thing> copies = new ArrayList<>();
        for (List<Thing> piece : Selection.pieces(selection.loose())) {
            String old = piece.get(0).group();
            String group = old != null && piece.size() > 1 ? groups.take(old) : null;
            piece.forEach(thing -> copies.add(thing.withId(ids.next())
                    .withName(names.take(thing.name()))
                    .withGroup(group)
                    .withLocked(false)));
        }
        if (!copies.isEmpty()) {
            Grasp grasp = Grasp.of(copies, geometry);
            List<Thing> placed = grasp.placed(new Placement(hall, geometry).forCopy(grasp));
            history.edit("duplicate " + selection.name(), hall.with(placed));
            selection.set(Selection.idsOf(copies));
        }
    }

    /** What stood on it falls to whatever is below. */
    void delete() {
        if (selection.isLocked()) {
            throw new IllegalArgumentException("unlock it first, in the list");
        }
        Hall hall = history.value();
        Hall rest = hall.keeping(thing -> thing.isTable() || !selection.ids().contains(thing.id()));
        Surfaces deleted = new Surfaces(selection.loose().stream(), geometry);
        List<Grasp> riders = Surfaces.ridersOf(selection.loose(), hall, geometry);
        Set<String> falling = riders.stream().flatMap(Grasp::all).map(Thing::id).collect(Collectors.toSet());
        Surfaces below = new Surfaces(rest.things().stream().filter(thing -> !falling.contains(thing.id())), geometry);
        List<Thing> fallen = new ArrayList<>();
        for (Grasp piece : riders) {
            Vec3 base = piece.box().base();
            if (deleted.bear(base)) {
                Vec3 fall = Vec3.DOWN.times(base.y() - below.heightUnder(base));
                Grasp stack = piece.carrying(Surfaces.ridersOf(piece.things(), riders, geometry));
                fallen.addAll(stack.placed(stack.frameMoved(fall)));
            }
        }
        history.edit("delete " + selection.name(), withoutGroupsOfOne(rest.with(fallen)));
    }

    boolean canGroup() {
        return selection.loose().size() > 1 && selection.group().isEmpty();
    }

    /** Groups do not nest: those in the selection are merged into the new one. */
    void group() {
        if (canGroup()) {
            String name = new FreeNames(history.value(), Thing::group).take("Group");
            regroup("group " + selection.name(), name);
            selection.set(Selection.idsOf(selection.loose()));
        }
    }

    boolean canUngroup() {
        return selection.things().stream().anyMatch(thing -> thing.group() != null);
    }

    /** Takes the selected things out of their groups. */
    void ungroup() {
        regroup("ungroup " + selection.name(), null);
    }

    void renameGroup(String name) {
        boolean taken = history.value().things().stream()
                .anyMatch(
                        thing -> name.equals(thing.group()) && !selection.ids().contains(thing.id()));
        if (taken) {
            throw new IllegalArgumentException("Another group has this name");
        }
        regroup("name of " + selection.name(), name);
    }

    /** Hides these, or shows them if all are hidden. */
    void toggleHidden(String name, Collection<String> ids) {
        toggle(ids, things -> things.allMatch(Thing::hidden), Thing::withHidden, "hide " + name, "show " + name);
    }

    /** Locks these, or unlocks them if any is locked, since one holds the rest. */
    void toggleLocked(String name, Collection<String> ids) {
        toggle(ids, things -> things.anyMatch(Thing::locked), Thing::withLocked, "lock " + name, "unlock " + name);
    }

    private void toggle(
            Collection<String> ids,
            Predicate<Stream<Thing>> isOn,
            BiFunction<Thing, Boolean, Thing> set,
            String on,
            String off) {
        Set<String> chosen = Set.copyOf(ids);
        List<Thing> things = history.value().things().stream()
                .filter(thing -> chosen.contains(thing.id()) && !thing.isTable())
                .toList();
        boolean value = !isOn.test(things.stream());
        history.edit(
                value ? on : off,
                history.value()
                        .with(things.stream()
                                .map(thing -> set.apply(thing, value))
                                .toList()));
    }

    private void regroup(String label, @Nullable String group) {
        List<Thing> things =
                selection.loose().stream().map(thing -> thing.withGroup(group)).toList();
        history.edit(label, withoutGroupsOfOne(history.value().with(things)));
    }

    private static Hall withoutGroupsOfOne(Hall hall) {
        return hall.with(Selection.pieces(hall.things()).stream()
                .filter(piece -> piece.size() == 1 && piece.get(0).group() != null)
                .map(piece -> piece.get(0).withGroup(null))
                .toList());
    }
}
