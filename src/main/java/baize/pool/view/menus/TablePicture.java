package baize.pool.view.menus;

import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.table.BallSetLook;
import baize.pool.view.hud.BallIcons;
import baize.pool.view.table.EquipmentSettings;
import baize.shell.Settings;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** A small picture of a game's table with a row of its balls, in the cloth and the balls that the player has chosen. */
final class TablePicture extends PaintedWidget {
    // In UI units.
    private static final float BALL_RADIUS = 11.5f;
    private static final float RAIL = 4;
    private static final ColorRGBA WOOD = Theme.rgb(0x4A2A18, 1);
    private static final ColorRGBA POCKET = Theme.rgb(0x0A0807, 1);

    private final Settings settings;
    private final Supplier<Game> game;
    private final Function<Game, BallSet> balls;

    private BooleanSupplier chosen = () -> false;

    TablePicture(Settings settings, Supplier<Game> game, Function<Game, BallSet> balls, float height) {
        super(0, height);
        this.settings = settings;
        this.game = game;
        this.balls = balls;
    }

    /** Frames it in the accent colour while that holds. */
    TablePicture chosenWhen(BooleanSupplier isChosen) {
        chosen = isChosen;

        return this;
    }

    @Override
    protected Object appearance() {
        return List.of(
                chosen.getAsBoolean(),
                game.get(),
                settings.get(EquipmentSettings.CLOTH),
                settings.get(EquipmentSettings.BALLS));
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        TableSpec table = game.get().tables().get(0).spec();
        ColorRGBA cloth =
                Theme.rgb(settings.get(EquipmentSettings.CLOTH).colourOn(table).packed(), 1);
        shapes.rectangle(0, 0, width, height, 6, chosen.getAsBoolean() ? Theme.ACCENT : WOOD)
                .rectangle(
                        RAIL,
                        RAIL,
                        width - 2 * RAIL,
                        height - 2 * RAIL,
                        2,
                        chosen.getAsBoolean() || isHot()
                                ? cloth
                                : cloth.mult(0.7f).setAlpha(1));
        if (!table.pockets().isEmpty()) {
            for (float y : new float[] {RAIL + 1, height - RAIL - 1}) {
                shapes.disc(RAIL + 1, y, 3.2f, POCKET)
                        .disc(width / 2, y, 2.6f, POCKET)
                        .disc(width - RAIL - 1, y, 3.2f, POCKET);
            }
        }

        BallIcons icons = new BallIcons(shapes, captions(), BALL_RADIUS, settings.get(Settings.COLOUR_BLIND));
        BallSetLook looks = EquipmentSettings.balls(settings, game.get());
        int[] row = balls.apply(game.get()).ids();
        for (int place = 0; place < row.length; place++) {
            icons.ball(
                    looks.ball(row[place]),
                    width / 2 + (place - (row.length - 1) / 2f) * (2 * BALL_RADIUS + 4),
                    height / 2);
        }
    }
}
