package baize.hall.editor;

import baize.hall.Light;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.editor.FormControls.Range;
import baize.mesh.Vec3;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import com.simsilica.lemur.Panel;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Position, rotation and scale, by slider and by number. Captions have the colours of their handles. */
final class PlaceForm {
    private static final double FAR = Transform.MAX_DISTANCE;
    private static final List<Range> POSITIONS = List.of(
            new Range(-FAR, FAR, -Room.WIDTH / 2, Room.WIDTH / 2, 0.05),
            new Range(-FAR, FAR, 0, Room.HEIGHT, 0.05),
            new Range(-FAR, FAR, -Room.LENGTH / 2, Room.LENGTH / 2, 0.05));
    private static final Range ANGLE = new Range(-360, 360, -180, 180, 5);
    private static final Range SIZE = new Range(0.001, 100, 0.05, 10, 0);
    private static final Range SCALE = Range.linear(0.001, 1000, 0);

    private final FormControls form;

    private PlaceForm(FormControls form) {
        this.form = form;
    }

    static Box build(FormControls form) {
        return new PlaceForm(form).lines();
    }

    private Box lines() {
        Box box = FormControls.column().add(Text.heading("Position, in metres"));
        box.add(position("Across", 0), position("Up", 1), position("Along", 2));
        Thing thing = form.thing();
        Light light = thing.light();
        if (thing.shape() != null || (light != null && light.kind().hasDirection())) {
            box.add(Text.heading((thing.shape() == null ? "Direction" : "Rotation") + ", in degrees"));
            box.add(angle("Tilt", 0), angle("Turn", 1), angle("Roll", 2));
        }
        if (thing.shape() != null) {
            box.add(Text.heading("Size"), form.slider("Longest", SIZE, this::longestSide, this::resized), scales());
            box.add(Box.evenRow(
                    new PushButton("To the floor", () -> form.edit("height", form.bench()::onFloor)),
                    new PushButton("Tip over", this::tipOver)));
        }
        return box;
    }

    private Box position(String caption, int axis) {
        return line(caption, axis, "position", POSITIONS.get(axis), Transform::position, Transform::withPosition);
    }

    private Box angle(String caption, int axis) {
        return line(caption, axis, "rotation", ANGLE, Transform::rotation, Transform::withRotation);
    }

    private Box line(
            String caption,
            int axis,
            String what,
            Range range,
            Function<Transform, Vec3> get,
            BiFunction<Transform, Vec3, Transform> set) {
        Panel controls = form.controls(
                what,
                range,
                thing -> component(get.apply(thing.transform()), axis),
                (thing, value) -> thing.withTransform(
                        set.apply(thing.transform(), with(get.apply(thing.transform()), axis, value))));
        Text label = Text.body(caption).colour(Handles.AXIS_COLOURS.get(axis));
        Box line = Box.row(Box.column().addGrowing(label).width(FormControls.CAPTION_WIDTH))
                .addGrowing(controls);
        line.setName(caption);
        return line;
    }

    private Box scales() {
        Box fields = Box.evenRow(scale(0), scale(1), scale(2)).gap(FormControls.LINE_GAP);
        return Box.field("Scale", FormControls.CAPTION_WIDTH, fields);
    }

    private Panel scale(int axis) {
        return form.number(
                "scale",
                SCALE,
                thing -> component(thing.transform().scale(), axis),
                (thing, value) -> thing.withTransform(
                        thing.transform().withScale(with(thing.transform().scale(), axis, value))));
    }

    private double longestSide(Thing thing) {
        Vec3 size = form.bench().geometry().localBounds(thing).size();
        Vec3 scale = thing.transform().scale();
        return Math.max(size.x() * scale.x(), Math.max(size.y() * scale.y(), size.z() * scale.z()));
    }

    /** Grows from its base, so that what stood on the floor still does. */
    private Thing resized(Thing thing, double metres) {
        double factor = metres / Math.max(Float.MIN_NORMAL, longestSide(thing));
        return form.bench()
                .atBaseOf(thing, thing.withTransform(thing.transform().scaled(Vec3.ONE.times(factor))));
    }

    /** Stands up a model from a tool in which z points up. */
    private void tipOver() {
        form.edit("rotation", thing -> {
            Vec3 angles = thing.transform().rotation();
            Vec3 tipped = with(angles, 0, Math.IEEEremainder(angles.x() - 90, 360));
            return form.bench()
                    .atBaseOf(thing, thing.withTransform(thing.transform().withRotation(tipped)));
        });
    }

    private static double component(Vec3 v, int axis) {
        return axis == 0 ? v.x() : axis == 1 ? v.y() : v.z();
    }

    private static Vec3 with(Vec3 v, int axis, double value) {
        return new Vec3(axis == 0 ? value : v.x(), axis == 1 ? value : v.y(), axis == 2 ? value : v.z());
    }
}
