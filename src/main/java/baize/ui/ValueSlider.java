package baize.ui;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.DefaultRangedValueModel;
import com.simsilica.lemur.HAlignment;
import com.simsilica.lemur.Slider;
import com.simsilica.lemur.core.GuiControl;
import com.simsilica.lemur.core.GuiLayout;
import com.simsilica.lemur.event.CursorButtonEvent;
import com.simsilica.lemur.event.CursorEventControl;
import com.simsilica.lemur.event.CursorMotionEvent;
import com.simsilica.lemur.event.DefaultCursorListener;
import java.math.BigDecimal;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;

/** Lemur's slider in the game's look, over a value that lives elsewhere. A press on its track moves the thumb there. */
public final class ValueSlider extends Slider implements PollingWidget {
    private static final float THUMB_RADIUS = 7.5f;
    private static final float TRACK_WIDTH = 4;
    private static final float LEAST_LENGTH = 90;
    private static final int KEY_STEPS = 20;

    private final SteppedModel model;
    private final RoundedBackground knob = new RoundedBackground(Theme.TEXT, Theme.CLEAR, THUMB_RADIUS, 0, 0);
    private final Geometry track = ShapeBatch.newGeometry();
    private final Vector3f paintedFor = new Vector3f();
    private Runnable finish = () -> {};

    /** Values come in multiples of {@code step}. */
    public ValueSlider(double min, double max, double step, DoubleSupplier value, DoubleConsumer change) {
        model = new SteppedModel(min, max, step, value, change);
        setModel(model);
        setDelta(Math.max(step, (max - min) / KEY_STEPS));
        setBackground(null);
        setPreferredSize(new Vector3f(LEAST_LENGTH, Theme.CONTROL_HEIGHT, 1));
        GuiControl control = getControl(GuiControl.class);
        control.setFocusable(true);
        GuiLayout parts = control.getLayout();
        parts.removeChild(getDecrementButton());
        parts.removeChild(getIncrementButton());
        getRangePanel().setBackground(null);
        getRangePanel().attachChild(track);
        Button thumb = getThumbButton();
        thumb.setText("");
        thumb.setBackground(knob);
        thumb.setSize(new Vector3f(2 * THUMB_RADIUS, 2 * THUMB_RADIUS, 1));
        CursorEventControl.addListenersToSpatial(getRangePanel(), new TrackListener());
        CursorEventControl.addListenersToSpatial(thumb, new FinishListener());
    }

    /** Runs when a drag or a key's step is over, so that it can be one undo step. */
    public ValueSlider onFinish(Runnable action) {
        finish = action;
        return this;
    }

    /** This slider with its value in words beside it. */
    public Box withReadout(DoubleFunction<String> words) {
        Text readout = Text.body("").following(() -> words.apply(model.source.getAsDouble()));
        readout.setTextHAlignment(HAlignment.Right);
        return Box.row().addGrowing(this).add(Box.column().addGrowing(readout).width(72));
    }

    @Override
    public void poll() {
        model.follow();
        knob.paint(getThumbButton().isHighlightOn() ? Theme.ACCENT_HOVER : Theme.TEXT, Theme.CLEAR);
    }

    @Override
    public void arranged() {
        Vector3f size = getRangePanel().getSize();
        float thumbX = THUMB_RADIUS + (float) model.getPercent() * (size.x - 2 * THUMB_RADIUS);
        if (!paintedFor.equals(new Vector3f(size.x, size.y, thumbX))) {
            paintedFor.set(size.x, size.y, thumbX);
            resetStateView();
            float y = -size.y / 2;
            // The clear rectangle lets the whole height take the pointer.
            new ShapeBatch()
                    .rectangle(0, -size.y, size.x, size.y, 0, Theme.CLEAR)
                    .line(TRACK_WIDTH, y, size.x - TRACK_WIDTH, y, TRACK_WIDTH, Theme.HOVER)
                    .line(TRACK_WIDTH, y, thumbX, y, TRACK_WIDTH, Theme.ACCENT)
                    .disc(thumbX, y - 1, THUMB_RADIUS + 1, Theme.SUNKEN)
                    .drawInto(track);
        }
    }

    /** The left (-1) or right (+1) arrow. */
    void nudge(int direction) {
        model.setValue(model.getValue() + direction * getDelta());
        finish.run();
    }

    private class FinishListener extends DefaultCursorListener {
        @Override
        public void cursorButtonEvent(CursorButtonEvent event, Spatial target, Spatial capture) {
            if (!event.isPressed()) {
                finish.run();
            }
        }
    }

    private final class TrackListener extends FinishListener {
        private boolean dragging;
        private float lastX;

        @Override
        public void cursorButtonEvent(CursorButtonEvent event, Spatial target, Spatial capture) {
            event.setConsumed();
            dragging = event.isPressed();
            if (dragging) {
                moveThumbTo(event.getX());
            }
            super.cursorButtonEvent(event, target, capture);
        }

        @Override
        public void cursorMoved(CursorMotionEvent event, Spatial target, Spatial capture) {
            if (dragging && event.getX() != lastX) {
                moveThumbTo(event.getX());
            }
        }

        private void moveThumbTo(float pixelX) {
            lastX = pixelX;
            float x = worldToLocal(new Vector3f(pixelX, 0, 0), null).x;
            model.setPercent((x - THUMB_RADIUS) / Math.max(1, getSize().x - 2 * THUMB_RADIUS));
        }
    }

    /** Hands what the slider sets to the value's owner, and shows whatever the owner then has. */
    private static final class SteppedModel extends DefaultRangedValueModel {
        private final double step;
        private final DoubleSupplier source;
        private final DoubleConsumer change;

        SteppedModel(double min, double max, double step, DoubleSupplier source, DoubleConsumer change) {
            super(min, max, min);
            this.step = step;
            this.source = source;
            this.change = change;
        }

        void follow() {
            super.setValue(source.getAsDouble());
        }

        @Override
        public void setValue(double wanted) {
            // Decimal arithmetic keeps 3 steps of 0.1 from becoming 0.30000000000000004.
            double stepped = BigDecimal.valueOf(step)
                    .multiply(BigDecimal.valueOf(Math.round(wanted / step)))
                    .doubleValue();
            double value = Math.max(getMinimum(), Math.min(getMaximum(), stepped));
            if (value != source.getAsDouble()) {
                change.accept(value);
            }
            follow();
        }
    }
}
