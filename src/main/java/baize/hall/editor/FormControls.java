package baize.hall.editor;

import baize.hall.Thing;
import baize.ui.Box;
import baize.ui.InputField;
import baize.ui.ValueSlider;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** Makes the inspector's controls, each tied to a value of one thing. */
final class FormControls {
    static final float WIDTH = 246;
    static final float CAPTION_WIDTH = 68;
    static final float LINE_GAP = 4;

    private static final float NUMBER_WIDTH = 58;

    /**
     * What may be typed, and the everyday part of that which the slider covers.
     *
     * @param step of the slider; 0 makes it logarithmic, with two significant digits
     */
    record Range(double min, double max, double sliderMin, double sliderMax, double step) {
        static Range linear(double min, double max, double step) {
            return new Range(min, max, min, max, step);
        }
    }

    private final Workbench bench;
    private Thing lastSeen;

    FormControls(Workbench bench, Thing thing) {
        this.bench = bench;
        this.lastSeen = thing;
    }

    static Box column() {
        return Box.column().gap(LINE_GAP);
    }

    Workbench bench() {
        return bench;
    }

    /** The thing as it is now. The form may outlive it by a frame. */
    Thing thing() {
        lastSeen = bench.hall().find(lastSeen.id()).orElse(lastSeen);
        return lastSeen;
    }

    void preview(String what, UnaryOperator<Thing> change) {
        bench.hall()
                .find(lastSeen.id())
                .ifPresent(thing ->
                        bench.history().preview(label(what), bench.hall().with(change.apply(thing))));
    }

    void commit() {
        bench.history().commit();
    }

    void edit(String what, UnaryOperator<Thing> change) {
        bench.edit(lastSeen.id(), label(what), change);
    }

    /** A line with a slider and a number. */
    Box slider(String caption, Range range, ToDoubleFunction<Thing> get, BiFunction<Thing, Double, Thing> set) {
        return Box.field(caption, CAPTION_WIDTH, controls(caption, range, get, set));
    }

    Box controls(String what, Range range, ToDoubleFunction<Thing> get, BiFunction<Thing, Double, Thing> set) {
        DoubleSupplier value = () -> get.applyAsDouble(thing());
        DoubleConsumer slid = to -> preview(what, thing -> set.apply(thing, to));
        ValueSlider fader = range.step > 0
                ? new ValueSlider(range.sliderMin, range.sliderMax, range.step, value, slid)
                : new ValueSlider(
                        Math.log(range.sliderMin),
                        Math.log(range.sliderMax),
                        1e-3,
                        () -> Math.log(value.getAsDouble()),
                        exponent -> slid.accept(twoDigits(Math.exp(exponent))));
        return Box.row().gap(LINE_GAP).addGrowing(fader.onFinish(this::commit)).add(number(what, range, get, set));
    }

    InputField number(String what, Range range, ToDoubleFunction<Thing> get, BiFunction<Thing, Double, Thing> set) {
        return InputField.number(
                NUMBER_WIDTH,
                range.min,
                range.max,
                () -> get.applyAsDouble(thing()),
                typed -> edit(what, thing -> set.apply(thing, typed)));
    }

    private String label(String what) {
        return what.toLowerCase(Locale.ROOT) + " of " + lastSeen.name();
    }

    private static double twoDigits(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(2)).doubleValue();
    }
}
