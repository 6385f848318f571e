package baize.hall.editor;

import baize.hall.Light;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Vec3;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lays out the handles for one frame: a marker on every light, and the current tool's on the selection. */
final class Handles {
    static final List<ColorRGBA> AXIS_COLOURS =
            List.of(Theme.rgb(0xF0685C, 1), Theme.rgb(0x8FD14F, 1), Theme.rgb(0x5AA2F5, 1));

    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1));
    private static final List<String> AXIS_NAMES = List.of("x", "y", "z");

    /** UI units, so that handles keep their size at any distance. */
    private static final double ARM = 78;

    private static final double BEAM = 115;

    /** An arm that looks shorter than this points at the camera, and cannot be dragged along. */
    private static final float SHORTEST_ARM = 20;

    private static final float HUB = 13;
    private static final int RING_SEGMENTS = 40;

    private final ScreenProjection lens;
    private final List<Handle> all = new ArrayList<>();

    private Handles(ScreenProjection lens) {
        this.lens = lens;
    }

    /** In the order that they are drawn. */
    static List<Handle> layOut(List<Thing> inSight, Optional<Thing> selection, Tool tool, ScreenProjection lens) {
        Handles handles = new Handles(lens);
        inSight.forEach(handles::addMarker);
        selection.ifPresent(thing ->
                lens.toScreen(thing.transform().position()).ifPresent(pivot -> handles.addTool(thing, tool, pivot)));
        return handles.all;
    }

    /** A closed path round {@code axis}. */
    static List<Vec3> circle(Vec3 centre, Vec3 axis, double radius) {
        Vec3 u = axis.perpendicular().times(radius);
        Vec3 v = axis.cross(u);
        return IntStream.rangeClosed(0, RING_SEGMENTS)
                .mapToDouble(i -> 2 * Math.PI * i / RING_SEGMENTS)
                .mapToObj(angle -> centre.plus(u.times(Math.cos(angle))).plus(v.times(Math.sin(angle))))
                .toList();
    }

    private void addMarker(Thing thing) {
        Light light = thing.light();
        if (light == null || Workbench.isFixed(thing)) {
            return;
        }
        Transform start = thing.transform();
        ColorRGBA colour = Theme.rgb(light.colour().packed(), 1).interpolateLocal(Theme.TEXT, 0.2f);
        lens.toScreen(start.position())
                .ifPresent(at -> all.add(new Handle(
                        "marker " + thing.id(),
                        thing.id(),
                        "move " + thing.name(),
                        List.of(),
                        light.on() ? Handle.Knob.LIGHT_ON : Handle.Knob.LIGHT_OFF,
                        at,
                        colour,
                        from -> Drags.slide(start, start.position(), lens, from))));
    }

    private void addTool(Thing thing, Tool tool, Vector2f pivot) {
        Light light = thing.light();
        boolean directed = light != null && light.kind().hasDirection();
        if (directed) {
            addAim(thing, pivot);
        }
        // A bare light has no size, and a point light no direction, so there the arrows stay.
        boolean applies = thing.shape() != null || (tool == Tool.ROTATE && directed);
        for (int axis = 0; axis < AXES.size(); axis++) {
            switch (applies ? tool : Tool.MOVE) {
                case MOVE -> addArrow(thing, axis, pivot);
                case ROTATE -> addRing(thing, axis, pivot);
                case SCALE -> addStretcher(thing, axis, pivot);
            }
        }
        if (applies && tool == Tool.SCALE) {
            all.add(0, resizer(thing, pivot));
            all.removeIf(handle -> handle.name().equals("marker " + thing.id()));
        }
    }

    private Handle resizer(Thing thing, Vector2f pivot) {
        return new Handle(
                "resize",
                thing.id(),
                "resize " + thing.name(),
                List.of(),
                Handle.Knob.SQUARE,
                pivot,
                Theme.ACCENT,
                from -> Drags.resize(thing.transform(), from));
    }

    private void addAim(Thing thing, Vector2f pivot) {
        Vec3 tip = reach(thing, thing.transform().direction(), BEAM);
        arm(pivot, tip)
                .ifPresent(arm -> all.add(new Handle(
                        "aim",
                        thing.id(),
                        "aim " + thing.name(),
                        List.of(arm),
                        Handle.Knob.DOT,
                        arm.to(),
                        Theme.ACCENT,
                        from -> Drags.aim(thing, tip, lens))));
    }

    private void addArrow(Thing thing, int axis, Vector2f pivot) {
        arm(pivot, reach(thing, AXES.get(axis), ARM))
                .ifPresent(arm -> all.add(new Handle(
                        AXIS_NAMES.get(axis),
                        thing.id(),
                        "move " + thing.name(),
                        List.of(arm),
                        Handle.Knob.ARROW,
                        arm.to(),
                        AXIS_COLOURS.get(axis),
                        from -> Drags.along(thing.transform(), AXES.get(axis), lens, from))));
    }

    private void addRing(Thing thing, int axis, Vector2f pivot) {
        Vec3 centre = thing.transform().position();
        List<Vec3> ring = circle(centre, AXES.get(axis), ARM * lens.metresPerUnit(centre));
        all.add(new Handle(
                AXIS_NAMES.get(axis),
                thing.id(),
                "rotate " + thing.name(),
                lens.toScreen(ring),
                Handle.Knob.NONE,
                pivot,
                AXIS_COLOURS.get(axis),
                from -> Drags.turn(thing.transform(), AXES.get(axis), lens, from, ARM)));
    }

    private void addStretcher(Thing thing, int axis, Vector2f pivot) {
        Vec3 way = thing.transform().toAffine().direction(AXES.get(axis)).unit();
        arm(pivot, reach(thing, way, ARM))
                .ifPresent(arm -> all.add(new Handle(
                        AXIS_NAMES.get(axis),
                        thing.id(),
                        "stretch " + thing.name(),
                        List.of(arm),
                        Handle.Knob.SQUARE,
                        arm.to(),
                        AXIS_COLOURS.get(axis),
                        from -> Drags.stretch(
                                thing.transform(),
                                AXES.get(axis),
                                new ScreenProjection.Stroke(pivot, arm.to()),
                                from))));
    }

    private Vec3 reach(Thing thing, Vec3 way, double units) {
        Vec3 centre = thing.transform().position();
        return centre.plus(way.times(units * lens.metresPerUnit(centre)));
    }

    /** From just outside the hub to {@code tip}. */
    private Optional<ScreenProjection.Stroke> arm(Vector2f pivot, Vec3 tip) {
        return lens.toScreen(tip)
                .filter(end -> end.distance(pivot) >= SHORTEST_ARM)
                .map(end -> new ScreenProjection.Stroke(
                        pivot.add(end.subtract(pivot).normalizeLocal().multLocal(HUB)), end));
    }
}
