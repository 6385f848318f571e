package baize.pool.view.review;

import baize.pool.match.Match;
import baize.pool.review.ReviewedShot;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.util.List;

/** Both players' chances of winning the rack. That of the selected shot's player is lit, with a point for where each shot left it. A click or a drag selects a shot. */
final class ChanceGraph extends PaintedWidget {
    // In UI units.
    private static final float HEIGHT = 104;
    private static final float INSET = 8;

    /** Points that would be closer than this are left out, but for the costliest and the selected. */
    private static final float LEAST_SPACING = 6;

    private static final ColorRGBA AREA = Theme.ACCENT.clone().setAlpha(0.16f);

    private final Selection selection;
    private final List<ReviewedShot> shots;

    ChanceGraph(float width, Selection selection) {
        super(width, HEIGHT);
        this.selection = selection;
        shots = selection.review().shots();
    }

    @Override
    protected Object appearance() {
        return selection.index();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        shapes.rectangle(0, 0, width, height, 6, Theme.SUNKEN);
        int selected = selection.index();
        shapes.rectangle(x(selected), 0, Math.max(2, spacing()), height, 0, Theme.HOVER);
        shapes.line(INSET, height / 2, width - INSET, height / 2, 1, Theme.FAINT);
        for (int i = 0; i < shots.size(); i++) {
            shapes.line(
                    x(i),
                    height - y(shots.get(i), shots.get(i).before()),
                    x(i + 1),
                    height - yAfter(i),
                    1,
                    Theme.FAINT);
            drawShot(shapes, i, height);
        }
        for (int i = 0; i < shots.size() && spacing() >= LEAST_SPACING; i++) {
            shapes.disc(x(i + 1), yAfter(i), 2.6f, colourOf(shots.get(i).player()));
        }
        for (ReviewedShot costly : selection.costliest()) {
            int i = shots.indexOf(costly);
            shapes.disc(x(i + 1), yOf(costly.after()), 4.6f, Theme.WARNING);
        }
        shapes.ring(x(selected + 1), yAfter(selected), 7.5f, 1.6f, Theme.TEXT);
    }

    @Override
    protected void dragged(float x, float y) {
        selection.select(Math.round((x - INSET) / spacing()) - 1);
    }

    /** Of a player's shots. */
    private ColorRGBA colourOf(int shooter) {
        return shooter == selection.shot().player() ? Theme.ACCENT : Theme.MUTED;
    }

    private void drawShot(ShapeBatch shapes, int i, float height) {
        ReviewedShot shot = shots.get(i);
        float from = y(shot, shot.before());
        if (i > 0 && startsRack(i)) {
            shapes.line(x(i), 2, x(i), height - 2, 1, Theme.FAINT);
        } else if (i > 0 && yAfter(i - 1) != from) {
            // A choice came between the two shots.
            shapes.line(x(i), yAfter(i - 1), x(i), from, 1, Theme.MUTED);
        }
        shapes.polygon(
                List.of(
                        new Vector2f(x(i), 2),
                        new Vector2f(x(i + 1), 2),
                        new Vector2f(x(i + 1), yAfter(i)),
                        new Vector2f(x(i), from)),
                AREA);
        shapes.line(x(i), from, x(i + 1), yAfter(i), 1.8f, colourOf(shot.player()));
    }

    private boolean startsRack(int i) {
        Match match = selection.review().match();
        return match.setup().game().race().countsRacks()
                && match.positionBefore(shots.get(i).step()).rack()
                        != match.positionBefore(shots.get(i - 1).step()).rack();
    }

    private float spacing() {
        return (getSize().x - 2 * INSET) / shots.size();
    }

    private float x(int shotsPlayed) {
        return INSET + shotsPlayed * spacing();
    }

    private float yAfter(int i) {
        return y(shots.get(i), shots.get(i).after());
    }

    private float y(ReviewedShot shot, double shootersChance) {
        return yOf(shot.player() == selection.shot().player() ? shootersChance : 1 - shootersChance);
    }

    private float yOf(double chance) {
        return INSET + (getSize().y - 2 * INSET) * (float) chance;
    }
}
