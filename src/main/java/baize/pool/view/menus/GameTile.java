package baize.pool.view.menus;

import baize.pool.rules.Game;
import baize.pool.table.BallCatalogue;
import baize.pool.view.hud.BallIcons;
import baize.ui.CaptionBatch;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import java.util.function.BooleanSupplier;

/** A game's picture in the menu: its emblem on a small table, with or without pockets. */
final class GameTile extends PaintedWidget {
    private static final float HEIGHT = 46;
    private static final float BALL_RADIUS = 11;
    private static final float RAIL = 4;
    private static final ColorRGBA GREEN = Theme.rgb(0x1F9160, 1);
    private static final ColorRGBA BLUE = Theme.rgb(0x2478C8, 1);
    private static final ColorRGBA WOOD = Theme.rgb(0x4A2A18, 1);
    private static final ColorRGBA POCKET = Theme.rgb(0x0A0807, 1);

    private final Game game;
    private final BooleanSupplier selected;
    private final Runnable click;
    private final Geometry numbers = CaptionBatch.newGeometry();
    private boolean pressedInside;

    GameTile(Game game, BooleanSupplier selected, Runnable click) {
        super(0, HEIGHT);
        this.game = game;
        this.selected = selected;
        this.click = click;
        attachChild(numbers);
    }

    @Override
    protected Object appearance() {
        return selected.getAsBoolean();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        boolean pockets = !game.tables().get(0).spec().pockets().isEmpty();
        ColorRGBA cloth = pockets ? GREEN : BLUE;
        boolean lit = selected.getAsBoolean() || isHot();
        shapes.rectangle(0, 0, width, height, 6, selected.getAsBoolean() ? Theme.ACCENT : WOOD)
                .rectangle(
                        RAIL,
                        RAIL,
                        width - 2 * RAIL,
                        height - 2 * RAIL,
                        2,
                        lit ? cloth : cloth.mult(0.6f).setAlpha(1));
        if (pockets) {
            for (float y : new float[] {RAIL + 1, height - RAIL - 1}) {
                shapes.disc(RAIL + 1, y, 3.2f, POCKET)
                        .disc(width / 2, y, 2.6f, POCKET)
                        .disc(width - RAIL - 1, y, 3.2f, POCKET);
            }
        }
        CaptionBatch lettering = new CaptionBatch();
        BallIcons icons = new BallIcons(shapes, lettering, BALL_RADIUS, false);
        int[] balls = game.emblem().ids();
        for (int place = 0; place < balls.length; place++) {
            float x = width / 2 + (place - (balls.length - 1) / 2f) * (2 * BALL_RADIUS + 4);
            icons.ball(BallCatalogue.set(game.ballLooks()).ball(balls[place]), x, height / 2);
        }
        lettering.drawInto(numbers);
        numbers.setLocalTranslation(0, -height, 1);
    }

    @Override
    protected void dragged(float x, float y) {
        pressedInside = x >= 0 && x <= getSize().x && y >= 0 && y <= getSize().y;
    }

    @Override
    protected void released() {
        if (pressedInside) {
            click.run();
        }
    }
}
