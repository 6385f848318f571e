package baize.hall.editor;

import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Mood;
import baize.hall.Placed;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallSession;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.store.EditHistory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The selection and the edits that can be made, apart from any window. An edit that the hall refuses throws
 * {@link IllegalArgumentException}, worded for the player, and changes nothing.
 */
final class Workbench {
    /** The part of a painting or a poster that a picture is meant for. */
    private static final String PRINT = "print";

    private final HallSession session;
    private final ThingGeometry geometry;
    private final Selection selection;
    private final SelectionEdits edits;

    /** Panels ask every frame, and the assets would mesh a primitive to answer. */
    private final Map<Thing, Map<String, Finish>> thingFinishes = new WeakHashMap<>();

    private String part = "";
    private Set<String> partChosenOn = Set.of();
    private Tool tool = Tool.MOVE;
    private Path lastFolder = Path.of(System.getProperty("user.home"));

    Workbench(HallSession session) {
        this.session = session;
        geometry = new ThingGeometry(session.assets());
        selection = new Selection(session::hall);
        edits = new SelectionEdits(session.history(), selection, geometry);
    }

    HallSession session() {
        return session;
    }

    EditHistory<Hall> history() {
        return session.history();
    }

    Hall hall() {
        return session.hall();
    }

    ThingGeometry geometry() {
        return geometry;
    }

    Selection selection() {
        return selection;
    }

    SelectionEdits edits() {
        return edits;
    }

    /** The selection, if it is one thing. */
    Optional<Thing> selected() {
        return selection.single();
    }

    /** The selection without the table, unless any of it is locked or all of it hidden. */
    Optional<Grasp> movable() {
        List<Thing> things = selection.loose();
        return selection.isLocked() || things.stream().allMatch(Thing::hidden)
                ? Optional.empty()
                : Optional.of(Grasp.of(things, geometry));
    }

    void select(@Nullable String id) {
        selection.set(id == null ? List.of() : List.of(id));
    }

    /** The chosen things with the rest of their groups, but not the room itself, the table, or what is hidden or locked. */
    List<String> sweep(Predicate<Thing> chosen) {
        return Selection.pieces(hall().things()).stream()
                .filter(piece -> piece.stream().noneMatch(thing -> thing.locked() || thing.isTable()))
                .filter(piece -> piece.stream()
                        .anyMatch(thing ->
                                !thing.hidden() && !Placement.isFabric(worldBounds(thing)) && chosen.test(thing)))
                .flatMap(piece -> Selection.idsOf(piece).stream())
                .toList();
    }

    /** The part of {@code thing} whose material is being edited. A part that was chosen on another thing yields to a print. */
    String partOf(Thing thing) {
        Set<String> parts = finishes(thing).keySet();
        return Stream.concat(
                        partChosenOn.contains(thing.id()) ? Stream.of(part, PRINT) : Stream.of(PRINT, part),
                        parts.stream())
                .filter(parts::contains)
                .findFirst()
                .orElse("");
    }

    void selectPart(String name) {
        part = name;
        partChosenOn = selection.ids();
    }

    Map<String, Finish> finishes(Thing thing) {
        return thingFinishes.computeIfAbsent(thing, session.assets()::finishes);
    }

    /** Where the player last found or put a model or an image. */
    Path lastFolder() {
        return lastFolder;
    }

    void setLastFolder(Path folder) {
        lastFolder = folder;
    }

    Tool tool() {
        return tool;
    }

    void useTool(Tool chosen) {
        tool = chosen;
    }

    Bounds worldBounds(Thing thing) {
        return geometry.worldBounds(thing);
    }

    /** Changes a thing in one step. */
    void edit(String id, String label, UnaryOperator<Thing> change) {
        hall().find(id).ifPresent(thing -> history().edit(label, hall().with(change.apply(thing))));
    }

    /** The keys of the bundled models that are worth adding: not the walls or the ceiling. */
    List<String> furniture() {
        return session.assets().bundledModels().stream()
                .filter(key -> !Placement.isFabric(session.assets().bounds(new Shape.Model(key))))
                .toList();
    }

    /**
     * Puts a new shape where it belongs, and selects it. It stands on the floor, unless it is furniture from the default
     * hall: that keeps its height, its colours and its light.
     */
    void addShape(String name, Shape shape, Sight sight) {
        Thing plain = Thing.of(hall().freshId(), freeName(name), Transform.IDENTITY, shape);
        Thing thing = Hall.standard().things().stream()
                .filter(pattern -> shape instanceof Shape.Model && shape.equals(pattern.shape()))
                .findFirst()
                .map(pattern -> plain.withTransform(
                                Transform.at(0, pattern.transform().position().y(), 0))
                        .withLight(pattern.light())
                        .withFinishes(pattern.finishes()))
                .orElseGet(() -> onFloor(plain));
        Transform place = new Placement(hall(), geometry).forNew(Grasp.of(List.of(thing), geometry), sight);
        add("add " + name, Mood.of(hall()).withView(thing.withTransform(place)));
    }

    void addLight(String name, Light.Kind kind, Vec3 near) {
        Transform place = Transform.IDENTITY.withPosition(new Placement(hall(), geometry).forLight(near));
        if (kind == Light.Kind.DIRECTIONAL) {
            place = place.withRotation(new Vec3(40, 0, 0));
        }
        add("add " + name, Thing.of(hall().freshId(), freeName(name), place, Light.of(kind)));
    }

    /** Whether a thing rests on the floor or on another. */
    boolean isStanding(Thing thing) {
        Stream<Thing> others =
                hall().things().stream().filter(other -> !other.id().equals(thing.id()));
        Vec3 base = worldBounds(thing).base();
        return base.y() > -Placed.FLAT && new Surfaces(others, geometry).bear(base);
    }

    /** {@code after}, raised or lowered so that its underside is where that of {@code before} is. */
    Thing atBaseOf(Thing before, Thing after) {
        return withBaseAt(worldBounds(before).min().y(), after);
    }

    /** {@code after}, in the nearest free place if it has grown into something that {@code before} was clear of. */
    Thing keptClear(Thing before, Thing after) {
        Grasp grown = Grasp.of(List.of(after), geometry);
        if (Obstacles.overlapping(grown, hall(), geometry).isEmpty()
                || Obstacles.overlapping(Grasp.of(List.of(before), geometry), hall(), geometry)
                        .isPresent()) {
            return after;
        }
        Placement placement = new Placement(hall().without(after.id()), geometry);
        return after.withTransform(placement.clearOfOthers(
                Grasp.of(List.of(onFloor(after)), geometry), after.transform().position()));
    }

    Thing onFloor(Thing thing) {
        return withBaseAt(0, thing);
    }

    private Thing withBaseAt(double height, Thing thing) {
        return Placement.moved(
                thing, Vec3.UP.times(height - worldBounds(thing).min().y()));
    }

    private void add(String label, Thing thing) {
        history().edit(label, hall().with(thing));
        select(thing.id());
    }

    private String freeName(String wanted) {
        return new FreeNames(hall(), Thing::name).take(wanted);
    }
}
