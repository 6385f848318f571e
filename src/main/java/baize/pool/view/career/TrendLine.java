package baize.pool.view.career;

import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A figure from match to match, oldest on the left, over a round scale. */
final class TrendLine extends PaintedWidget {
    // In UI units.
    private static final float LABEL_WIDTH = 36;
    private static final float MARGIN = 8;

    /** A longer series is averaged down to this. */
    private static final int MOST_POINTS = 48;

    private static final int MOST_DOTS = 20;
    private static final int MOST_RULES = 5;
    private static final List<Integer> ROUND_STEPS = List.of(1, 2, 5, 10, 20, 25, 50, 100, 200, 500);
    private static final ColorRGBA AREA = Theme.rgb(0x2E2518, 1);

    private final List<Double> values;
    private final String unit;
    private final int step;
    private final int low;
    private final int high;

    /** {@code series} has at least one value. */
    TrendLine(List<? extends Number> series, String unit, float width, float height) {
        super(width, height);
        this.unit = unit;
        values = thinned(series);
        double least = Collections.min(values);
        double most = Collections.max(values);
        double wanted = (most - least) / (MOST_RULES - 1);
        step = ROUND_STEPS.stream().filter(round -> round >= wanted).findFirst().orElse((int) wanted + 1);
        int top = step * (int) Math.ceil(most / step);
        int bottom = step * (int) Math.floor(least / step);
        // A level line still needs a scale, which must pass neither 0 nor 100%.
        low = bottom == top && bottom > 0 ? bottom - step : bottom;
        high = Math.max(top, low + step);
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        List<Vector2f> points = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            float along = values.size() == 1 ? 0.5f : i / (values.size() - 1f);
            points.add(new Vector2f(LABEL_WIDTH + along * (width - LABEL_WIDTH - MARGIN), y(values.get(i), height)));
        }
        float floor = MARGIN - 1;
        for (int i = 1; i < points.size(); i++) {
            // The strips overlap, or their smooth edges would show as seams.
            Vector2f from = points.get(i - 1).subtract(0.5f, 0);
            Vector2f to = points.get(i).subtract(-0.5f, 0);
            shapes.polygon(List.of(new Vector2f(from.x, floor), new Vector2f(to.x, floor), to, from), AREA);
        }
        for (int rule = low; rule <= high; rule += step) {
            shapes.line(LABEL_WIDTH, y(rule, height), width - MARGIN, y(rule, height), 1, Theme.EDGE);
            captions().add(rule + unit, LABEL_WIDTH / 2 - 3, y(rule, height), PotGrid.CAPTION_SIZE, Theme.MUTED);
        }
        Vector2f last = points.get(0);
        for (Vector2f point : points) {
            shapes.line(last.x, last.y, point.x, point.y, 2, Theme.ACCENT);
            if (points.size() <= MOST_DOTS) {
                shapes.disc(point.x, point.y, 3, Theme.ACCENT);
            }
            last = point;
        }
        shapes.disc(last.x, last.y, 4, Theme.TEXT);
    }

    private float y(double value, float height) {
        return MARGIN + (float) (value - low) / (high - low) * (height - 2 * MARGIN);
    }

    /** The latest value stays as it is, since it is the one in the figure's tile. */
    private static List<Double> thinned(List<? extends Number> series) {
        int earlier = series.size() - 1;
        int count = Math.min(earlier, MOST_POINTS - 1);
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            points.add(series.subList(i * earlier / count, (i + 1) * earlier / count).stream()
                    .mapToDouble(Number::doubleValue)
                    .average()
                    .orElseThrow());
        }
        points.add(series.get(earlier).doubleValue());
        return points;
    }
}
