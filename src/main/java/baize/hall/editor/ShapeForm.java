package baize.hall.editor;

import baize.hall.Primitive;
import baize.hall.Primitive.Parameter;
import baize.hall.Thing;
import baize.hall.editor.FormControls.Range;
import baize.ui.Box;
import baize.ui.Text;
import java.util.Objects;

/** A primitive's parameters. */
final class ShapeForm {
    private static final double EVERYDAY_LENGTH = 3;
    private static final double EVERYDAY_SIDES = 24;
    private static final double EVERYDAY_SEGMENTS = 64;

    private ShapeForm() {}

    static Box build(FormControls form) {
        Box box = FormControls.column().add(Text.heading("Measures, in metres"));
        for (Parameter parameter : primitive(form.thing()).kind().parameters()) {
            box.add(form.slider(
                    parameter == Parameter.TOP_RADIUS ? "Top radius" : Text.caption(parameter),
                    range(parameter),
                    thing -> primitive(thing).value(parameter),
                    (thing, value) -> changed(form.bench(), thing, parameter, value)));
        }
        return box;
    }

    private static Range range(Parameter parameter) {
        double most = parameter == Parameter.SIDES ? EVERYDAY_SIDES : EVERYDAY_SEGMENTS;
        return parameter.isCount()
                ? new Range(parameter.min(), parameter.max(), parameter.min(), most, 1)
                : new Range(parameter.min(), parameter.max(), 0.01, EVERYDAY_LENGTH, 0.01);
    }

    /** A shape that stands on something stays on it. */
    private static Thing changed(Workbench bench, Thing thing, Parameter parameter, double value) {
        Thing changed = thing.withShape(primitive(thing).with(parameter, value));
        return bench.isStanding(thing) ? bench.atBaseOf(thing, changed) : changed;
    }

    private static Primitive primitive(Thing thing) {
        return (Primitive) Objects.requireNonNull(thing.shape());
    }
}
