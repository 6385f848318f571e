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
import java.util.function.Function;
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
    private final String selectionName;
    private final List<Handle> all = new ArrayList<>();

    private Handles(ScreenProjection lens, String selectionName) {
        this.selectionName = selectionName;
        this.lens = lens;
    }

    /** In the order that they are drawn. */
    static List<Handle> layOut(
            List<Thing> lights, Optional<Grasp> selection, String name, Tool tool, ScreenProjection lens) {
        Handles handles = new Handles(lens, name);
        lights.forEach(handles::addMarker);
        selection.ifPresent(grasp ->
                lens.toScreen(grasp.frame().position()).ifPresent(pivot -> handles.addTool(grasp, tool, pivot)));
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
        if (light == null || thing.isTable()) {
            return;
        }
        ColorRGBA colour = Theme.rgb(light.colour().packed(), 1).interpolateLocal(Theme.TEXT, 0.2f);
        Handle.Knob knob = light.on() ? Handle.Knob.LIGHT_ON : Handle.Knob.LIGHT_OFF;
        lens.toScreen(thing.transform().position())
                .ifPresent(at -> all.add(new Handle(
                        "marker " + thing.id(), thing, "move " + thing.name(), List.of(), knob, at, colour, null)));
    }

    private void addTool(Grasp grasp, Tool tool, Vector2f pivot) {
        Transform frame = grasp.frame();
        Optional<Thing> directed = grasp.single()
                .filter(thing -> thing.light() != null && thing.light().kind().hasDirection());
        directed.ifPresent(light -> addAim(light, pivot));
        // A bare light has no size, and a point light no direction, so there the arrows stay.
        boolean bare = grasp.single().filter(thing -> thing.shape() == null).isPresent();
        Tool shown = !bare || (tool == Tool.ROTATE && directed.isPresent()) ? tool : Tool.MOVE;
        if (shown == Tool.SCALE) {
            all.removeIf(handle -> handle.marked() != null && handle.knobAt().equals(pivot));
            all.add(new Handle(
                    "resize",
                    null,
                    "resize " + selectionName,
                    List.of(),
                    Handle.Knob.SQUARE,
                    pivot,
                    Theme.ACCENT,
                    from -> Drags.resize(frame, from)));
        }
        for (int axis = 0; axis < AXES.size(); axis++) {
            if (shown == Tool.MOVE) {
                addArrow(frame, axis, pivot);
            } else if (shown == Tool.ROTATE) {
                addRing(frame, axis, pivot);
            } else if (grasp.single().isPresent()) {
                // Stretching several as one would shear those that are turned.
                addStretcher(frame, axis, pivot);
            }
        }
    }

    private void addAim(Thing light, Vector2f pivot) {
        Vec3 tip = reach(light.transform(), light.transform().direction(), BEAM);
        arm(pivot, tip)
                .ifPresent(arm -> all.add(new Handle(
                        "aim",
                        null,
                        "aim " + selectionName,
                        List.of(arm),
                        Handle.Knob.DOT,
                        arm.to(),
                        Theme.ACCENT,
                        from -> Drags.aim(light, tip, lens))));
    }

    private void addArrow(Transform frame, int axis, Vector2f pivot) {
        arm(pivot, reach(frame, AXES.get(axis), ARM))
                .ifPresent(arm -> addOnAxis(
                        axis,
                        "move",
                        List.of(arm),
                        Handle.Knob.ARROW,
                        arm.to(),
                        from -> Drags.along(frame, AXES.get(axis), lens, from)));
    }

    private void addRing(Transform frame, int axis, Vector2f pivot) {
        List<Vec3> ring = circle(frame.position(), AXES.get(axis), ARM * lens.metresPerUnit(frame.position()));
        addOnAxis(
                axis,
                "rotate",
                lens.toScreen(ring),
                Handle.Knob.NONE,
                pivot,
                from -> Drags.turn(frame, AXES.get(axis), lens, from, ARM));
    }

    private void addStretcher(Transform frame, int axis, Vector2f pivot) {
        Vec3 way = frame.toAffine().direction(AXES.get(axis)).unit();
        arm(pivot, reach(frame, way, ARM))
                .ifPresent(arm -> addOnAxis(
                        axis,
                        "stretch",
                        List.of(arm),
                        Handle.Knob.SQUARE,
                        arm.to(),
                        from -> Drags.stretch(
                                frame, AXES.get(axis), new ScreenProjection.Stroke(pivot, arm.to()), from)));
    }

    private void addOnAxis(
            int axis,
            String verb,
            List<ScreenProjection.Stroke> strokes,
            Handle.Knob knob,
            Vector2f at,
            Function<Vector2f, Drags.Drag> grab) {
        all.add(new Handle(
                AXIS_NAMES.get(axis),
                null,
                verb + " " + selectionName,
                strokes,
                knob,
                at,
                AXIS_COLOURS.get(axis),
                grab));
    }

    private Vec3 reach(Transform frame, Vec3 way, double units) {
        return frame.position().plus(way.times(units * lens.metresPerUnit(frame.position())));
    }

    /** From just outside the hub to {@code tip}. */
    private Optional<ScreenProjection.Stroke> arm(Vector2f pivot, Vec3 tip) {
        return lens.toScreen(tip)
                .filter(end -> end.distance(pivot) >= SHORTEST_ARM)
                .map(end -> new ScreenProjection.Stroke(
                        pivot.add(end.subtract(pivot).normalizeLocal().multLocal(HUB)), end));
    }
}
