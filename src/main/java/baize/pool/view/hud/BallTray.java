package baize.pool.view.hud;

import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.table.BallCatalogue;
import baize.pool.table.BallLook;
import baize.pool.table.BallSetLook;
import baize.ui.CaptionBatch;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.scene.Geometry;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A game's balls in a row: bright while on the table, hollow once down, and underlined while they are the targets. */
final class BallTray extends PaintedWidget {
    /** What the tray shows. */
    record Contents(BallSet down, BallSet targets, boolean colourBlind) {}

    private static final float PITCH = 22;
    private static final float RADIUS = 10;
    private static final float CENTRE_Y = 15;
    private static final ColorRGBA IVORY = Theme.rgb(BallLook.IVORY.packed(), 1);

    private final int[] balls;
    private final BallSetLook looks;
    private final Supplier<Contents> contents;
    private final IntConsumer click;
    private final Geometry numbers = CaptionBatch.newGeometry();
    private int pressed;

    BallTray(Game game, Supplier<Contents> contents, IntConsumer click) {
        super(game.balls().size() * PITCH, CENTRE_Y + RADIUS + 1);
        balls = game.balls().ids();
        looks = BallCatalogue.set(game.ballLooks());
        this.contents = contents;
        this.click = click;
        attachChild(numbers);
    }

    @Override
    protected Object appearance() {
        return contents.get();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        Contents now = contents.get();
        CaptionBatch lettering = new CaptionBatch();
        for (int slot = 0; slot < balls.length; slot++) {
            int ball = balls[slot];
            BallLook look = looks.ball(ball);
            float x = (slot + 0.5f) * PITCH;
            boolean down = now.down.contains(ball);
            if (down) {
                shapes.ring(x, CENTRE_Y, RADIUS, 1, Theme.EDGE);
            } else {
                paintBall(
                        shapes, look, x, Theme.rgb(look.colour(now.colourBlind).packed(), 1));
            }
            if (now.targets.contains(ball)) {
                shapes.line(x - 6, 1.5f, x + 6, 1.5f, 2, Theme.ACCENT);
            }
            if (look.hasNumber()) {
                lettering.add(
                        String.valueOf(look.number()),
                        x,
                        CENTRE_Y,
                        look.number() < 10 ? 10 : 8.6f,
                        down ? Theme.FAINT : Theme.ON_ACCENT);
            }
        }
        lettering.drawInto(numbers);
        numbers.setLocalTranslation(0, -height, 1);
    }

    @Override
    protected void dragged(float x, float y) {
        pressed = y >= 0 && y <= getSize().y ? (int) Math.ceil(x / PITCH) : 0;
    }

    @Override
    protected void released() {
        if (pressed >= 1 && pressed <= balls.length) {
            click.accept(balls[pressed - 1]);
        }
    }

    private static void paintBall(ShapeBatch shapes, BallLook look, float x, ColorRGBA colour) {
        if (!look.isStripe()) {
            shapes.disc(x, CENTRE_Y, RADIUS, colour).ring(x, CENTRE_Y, RADIUS, 1, Theme.HOVER);
        } else {
            List<Vector2f> band = IntStream.of(-36, -18, 0, 18, 36, 144, 162, 180, 198, 216)
                    .mapToObj(degrees -> degrees * FastMath.DEG_TO_RAD)
                    .map(angle ->
                            new Vector2f(x + RADIUS * FastMath.cos(angle), CENTRE_Y + RADIUS * FastMath.sin(angle)))
                    .toList();
            shapes.disc(x, CENTRE_Y, RADIUS, IVORY).polygon(band, colour);
        }
        if (look.hasNumber()) {
            shapes.disc(x, CENTRE_Y, 5.8f, IVORY);
        }
    }
}
