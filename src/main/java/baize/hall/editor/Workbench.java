package baize.hall.editor;

import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Room;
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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The selection and the edits that can be made, apart from any window. An edit that the hall refuses throws
 * {@link IllegalArgumentException}, worded for the player, and changes nothing.
 */
final class Workbench {
    private static final int ROOM_FOR_NUMBER = 8;

    private final HallSession session;
    private final Placement placement;

    /** Panels ask every frame, and the assets would mesh a primitive to answer. */
    private final Map<Shape, Bounds> shapeBounds = new WeakHashMap<>();

    private final Map<Thing, Map<String, Finish>> thingFinishes = new WeakHashMap<>();
    private @Nullable String selectedId;
    private String part = "";
    private Tool tool = Tool.MOVE;
    private Path lastFolder = Path.of(System.getProperty("user.home"));
    private Bounds tableBounds = Room.TABLE;

    Workbench(HallSession session) {
        this.session = session;
        this.placement = new Placement(this::worldBounds);
    }

    static boolean isFixed(Thing thing) {
        return thing.shape() instanceof Shape.Table;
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

    Optional<Thing> selected() {
        return selectedId == null ? Optional.empty() : hall().find(selectedId);
    }

    /** The selection, unless it is the table. */
    Optional<Thing> movable() {
        return selected().filter(thing -> !isFixed(thing));
    }

    boolean isSelected(Thing thing) {
        return thing.id().equals(selectedId);
    }

    void select(@Nullable String id) {
        selectedId = id;
    }

    /** The part of {@code thing} whose material is being edited. */
    String partOf(Thing thing) {
        Set<String> parts = finishes(thing).keySet();
        return parts.contains(part) ? part : parts.stream().findFirst().orElse("");
    }

    void selectPart(String name) {
        part = name;
    }

    Map<String, Finish> finishes(Thing thing) {
        return thingFinishes.computeIfAbsent(thing, session.assets()::finishes);
    }

    Finish finishOf(Thing thing, String name) {
        return finishes(thing).getOrDefault(name, Finish.PLAIN);
    }

    Thing refinished(Thing thing, String name, UnaryOperator<Finish> change) {
        return thing.withFinish(name, change.apply(finishOf(thing, name)));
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

    /** The box round a thing before it is transformed; a point for a bare light. */
    Bounds localBounds(Thing thing) {
        if (isFixed(thing)) {
            return tableBounds;
        }
        Shape shape = thing.shape();
        return shape == null ? Bounds.at(Vec3.ZERO) : shapeBounds.computeIfAbsent(shape, session.assets()::bounds);
    }

    /** Tells it the size of the table that now stands in the hall. */
    void setTableBounds(Bounds value) {
        tableBounds = value;
    }

    Bounds worldBounds(Thing thing) {
        return localBounds(thing).transformed(thing.transform().toAffine());
    }

    /** Shows a change to a thing as part of a drag; {@link EditHistory#commit} ends the step. */
    void preview(String id, String label, UnaryOperator<Thing> change) {
        hall().find(id).ifPresent(thing -> history().preview(label, hall().with(change.apply(thing))));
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
     * Puts a new shape in the free place nearest to {@code near}, and selects it. It stands on the floor, unless it is
     * furniture from the default hall: that keeps its height, its colours and its light.
     */
    void addShape(String name, Shape shape, Vec3 near) {
        Thing plain = Thing.of(hall().freshId(), freeName(name), Transform.IDENTITY, shape);
        Thing thing = Hall.standard().things().stream()
                .filter(pattern -> shape instanceof Shape.Model && shape.equals(pattern.shape()))
                .findFirst()
                .map(pattern -> plain.withTransform(
                                Transform.at(0, pattern.transform().position().y(), 0))
                        .withLight(pattern.light())
                        .withFinishes(pattern.finishes()))
                .orElseGet(() -> onFloor(plain));
        add("add " + name, placement.clearOfOthers(hall(), thing, near));
    }

    void addLight(String name, Light.Kind kind, Vec3 near) {
        Transform place = Transform.IDENTITY.withPosition(Placement.forLight(hall(), near));
        if (kind == Light.Kind.DIRECTIONAL) {
            place = place.withRotation(new Vec3(40, 0, 0));
        }
        add("add " + name, Thing.of(hall().freshId(), freeName(name), place, Light.of(kind)));
    }

    void duplicate() {
        movable().ifPresent(thing -> {
            Thing copy = thing.withId(hall().freshId()).withName(freeName(thing.name()));
            add("duplicate " + thing.name(), placement.beside(hall(), copy));
        });
    }

    void delete() {
        movable().ifPresent(thing -> history().edit("delete " + thing.name(), hall().without(thing.id())));
    }

    void dropToFloor(String id) {
        edit(id, "drop to the floor", this::onFloor);
    }

    Thing onFloor(Thing thing) {
        return Placement.moved(thing, new Vec3(0, -worldBounds(thing).min().y(), 0));
    }

    private void add(String label, Thing thing) {
        history().edit(label, hall().with(thing));
        select(thing.id());
    }

    private String freeName(String wanted) {
        Set<String> taken = hall().things().stream().map(Thing::name).collect(Collectors.toSet());
        String cut = wanted.substring(0, Math.min(wanted.length(), Thing.MAX_NAME_LENGTH - ROOM_FOR_NUMBER));
        String name = cut.isBlank() ? "Model" : cut;
        String stem = name.replaceFirst(" \\d+$", "");
        for (int n = 2; taken.contains(name); n++) {
            name = stem + " " + n;
        }
        return name;
    }
}
