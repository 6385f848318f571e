package baize.hall.editor;

import baize.hall.Light;
import baize.hall.Thing;
import baize.hall.editor.FormControls.Range;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Text;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** A light's switch, intensity, range, cone and colour. */
final class LightForm {
    private static final Range INTENSITY = new Range(0, Light.MAX_INTENSITY, 0, 3, 0.01);
    private static final Range REACH = new Range(Light.MIN_RANGE, Light.MAX_RANGE, 0.5, 15, 0.1);
    private static final Range CONE = Range.linear(Light.MIN_CONE, Light.MAX_CONE, 1);

    private LightForm() {}

    static Box build(FormControls form) {
        Light.Kind kind = light(form.thing()).kind();
        Box power = Choices.onOff(
                () -> light(form.thing()).on(),
                on -> form.edit("switch", thing -> thing.withLight(light(thing).withOn(on))));
        Box box = FormControls.column()
                .add(Box.field("Switch", FormControls.CAPTION_WIDTH, power))
                .add(slider(form, "Intensity", INTENSITY, Light::intensity, Light::withIntensity));
        if (kind.hasPosition()) {
            box.add(slider(form, "Range", REACH, Light::range, Light::withRange));
        }
        if (kind == Light.Kind.SPOT) {
            box.add(slider(form, "Cone", CONE, Light::cone, Light::withCone));
        }
        ColourPicker picker = new ColourPicker(
                () -> light(form.thing()).colour(),
                colour -> form.preview(
                        "colour", thing -> thing.withLight(light(thing).withColour(colour))),
                form::commit);
        return box.add(Text.heading("Colour"), picker.panel(ColourPicker.LAMP_COLOURS));
    }

    private static Box slider(
            FormControls form,
            String caption,
            Range range,
            ToDoubleFunction<Light> get,
            BiFunction<Light, Double, Light> set) {
        return form.slider(
                caption,
                range,
                thing -> get.applyAsDouble(light(thing)),
                (thing, value) -> thing.withLight(set.apply(light(thing), value)));
    }

    private static Light light(Thing thing) {
        return Objects.requireNonNull(thing.light());
    }
}
