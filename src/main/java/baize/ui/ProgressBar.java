package baize.ui;

import java.util.function.DoubleSupplier;

/** A bar that fills as work is done. */
public final class ProgressBar extends PaintedWidget {
    private static final float HEIGHT = 6;

    private final DoubleSupplier done;

    /** {@code done} runs from 0 to 1. */
    public ProgressBar(float width, DoubleSupplier done) {
        super(width, HEIGHT);
        this.done = done;
    }

    @Override
    protected Object appearance() {
        return done.getAsDouble();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        shapes.rectangle(0, 0, width, height, height / 2, Theme.HOVER)
                .rectangle(
                        0, 0, Math.max(height, width * (float) done.getAsDouble()), height, height / 2, Theme.ACCENT);
    }
}
