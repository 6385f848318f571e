package baize.ui;

import com.jme3.math.FastMath;
import com.simsilica.lemur.HAlignment;
import java.math.BigDecimal;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;

/** A slider over a value that lives elsewhere. */
public final class Fader extends Drawing implements Operable {
    private static final float THUMB_RADIUS = 7.5f;
    private static final float TRACK = 4;
    private static final int KEY_STEPS = 20;

    private final double min;
    private final double max;
    private final double step;
    private final DoubleSupplier value;
    private final DoubleConsumer change;
    private Runnable finish = () -> {};

    /** Values come in multiples of {@code step}. */
    public Fader(double min, double max, double step, DoubleSupplier value, DoubleConsumer change) {
        super(90, Theme.CONTROL_HEIGHT);
        this.min = min;
        this.max = max;
        this.step = step;
        this.value = value;
        this.change = change;
    }

    /** Runs when a drag or a key's step is over, so that it can be one undo step. */
    public Fader onFinish(Runnable action) {
        finish = action;
        return this;
    }

    /** This slider with its value in words beside it. */
    public Box withReadout(DoubleFunction<String> words) {
        Text readout = Text.body("").following(() -> words.apply(value.getAsDouble()));
        readout.setTextHAlignment(HAlignment.Right);
        return Box.row().addGrowing(this).add(Box.column().addGrowing(readout).width(72));
    }

    @Override
    public boolean nudge(int direction) {
        set(value.getAsDouble() + direction * Math.max(step, (max - min) / KEY_STEPS));
        finish.run();
        return true;
    }

    @Override
    protected Object appearance() {
        return value.getAsDouble();
    }

    @Override
    protected void paint(Sketch sketch, float width, float height) {
        float part = FastMath.saturate((float) ((value.getAsDouble() - min) / (max - min)));
        float thumbX = THUMB_RADIUS + part * (width - 2 * THUMB_RADIUS);
        float y = height / 2;
        sketch.line(TRACK, y, width - TRACK, y, TRACK, Theme.HOVER)
                .line(TRACK, y, thumbX, y, TRACK, Theme.ACCENT)
                .disc(thumbX, y - 1, THUMB_RADIUS + 1, Theme.SUNKEN)
                .disc(thumbX, y, THUMB_RADIUS, isHot() ? Theme.ACCENT_HOVER : Theme.TEXT);
    }

    @Override
    protected void dragged(float x, float y) {
        set(min + (max - min) * (x - THUMB_RADIUS) / Math.max(1, getSize().x - 2 * THUMB_RADIUS));
    }

    @Override
    protected void released() {
        finish.run();
    }

    private void set(double wanted) {
        // Decimal arithmetic keeps 3 steps of 0.1 from becoming 0.30000000000000004.
        double stepped = BigDecimal.valueOf(step)
                .multiply(BigDecimal.valueOf(Math.round(wanted / step)))
                .doubleValue();
        change.accept(Math.max(min, Math.min(max, stepped)));
    }
}
