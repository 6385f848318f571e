package baize.pool.view.career;

import baize.pool.career.PotChart;
import baize.pool.career.Share;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.math.BigDecimal;
import java.util.function.IntFunction;

/** Pot success as a grid of distances and cuts, brighter where it is higher, with each row's and column's total. */
final class PotGrid extends PaintedWidget {
    // In UI units.
    static final float CAPTION_SIZE = 11;
    private static final float LABEL_WIDTH = 46;
    private static final float LABEL_HEIGHT = 18;
    private static final float GAP = 2;
    private static final float TOTALS_APART = 5;

    /** Fewer tries than this say little, and are drawn as an outline. */
    private static final int FEW = 3;

    private static final ColorRGBA LOW = Theme.rgb(0x3A2419, 1);

    private final PotChart pots;

    PotGrid(PotChart pots, float width, float height) {
        super(width, height);
        this.pots = pots;
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        int all = PotChart.BANDS;
        float across = (width - LABEL_WIDTH - TOTALS_APART) / (all + 1);
        float down = (height - LABEL_HEIGHT - TOTALS_APART) / (all + 1);
        for (int row = 0; row <= all; row++) {
            float y = height - LABEL_HEIGHT - (row + 0.5f) * down - (row == all ? TOTALS_APART : 0);
            captions().add(distance(row), LABEL_WIDTH / 2 - 2, y, CAPTION_SIZE, Theme.MUTED);
            for (int column = 0; column <= all; column++) {
                float x = LABEL_WIDTH + (column + 0.5f) * across + (column == all ? TOTALS_APART : 0);
                if (row == 0) {
                    captions().add(cut(column), x, height - LABEL_HEIGHT / 2 + 2, CAPTION_SIZE, Theme.MUTED);
                }
                cell(shapes, share(row, column), new Vector2f(x, y), new Vector2f(across - GAP, down - GAP));
            }
        }
    }

    private void cell(ShapeBatch shapes, Share share, Vector2f centre, Vector2f size) {
        float left = centre.x - size.x / 2;
        float bottom = centre.y - size.y / 2;
        float part = (float) share.percent() / 100;
        ColorRGBA fill = LOW.clone().interpolateLocal(Theme.ACCENT, part * part);
        if (share.tried() >= FEW) {
            shapes.rectangle(left, bottom, size.x, size.y, 4, fill);
            captions()
                    .add(
                            String.valueOf(Math.round(share.percent())),
                            centre.x,
                            centre.y,
                            13,
                            part > 0.72f ? Theme.ON_ACCENT : Theme.TEXT);
        } else {
            shapes.frame(left, bottom, size.x, size.y, 4, 1, Theme.EDGE);
            if (share.tried() > 0) {
                captions().add(share.made() + "/" + share.tried(), centre.x, centre.y, CAPTION_SIZE, Theme.MUTED);
            }
        }
    }

    private Share share(int distance, int cut) {
        if (distance == PotChart.BANDS) {
            return cut == PotChart.BANDS ? pots.total() : pots.atCut(cut);
        }
        return cut == PotChart.BANDS ? pots.atDistance(distance) : pots.at(distance, cut);
    }

    private static String distance(int band) {
        return bound(
                band,
                index ->
                        BigDecimal.valueOf((index + 2) * PotChart.DISTANCE_BAND).stripTrailingZeros() + " m");
    }

    private static String cut(int band) {
        return bound(band, index -> (index + 1) * PotChart.CUT_BAND + "°");
    }

    private static String bound(int band, IntFunction<String> upper) {
        if (band == PotChart.BANDS) {
            return "All";
        }
        return band == PotChart.BANDS - 1 ? ">" + upper.apply(band - 1) : "<" + upper.apply(band);
    }
}
