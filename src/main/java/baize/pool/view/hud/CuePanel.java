package baize.pool.view.hud;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Strike;
import baize.pool.view.controls.PowerScale;
import baize.pool.view.turn.TurnState;
import baize.ui.Box;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** The widgets for the stroke: where the tip meets the ball, the cue's elevation, and the power. */
final class CuePanel {
    // In UI units.
    private static final float HEIGHT = 52;
    private static final float DIAL_HEIGHT = 36;
    private static final float ELEVATION_WIDTH = 52;
    private static final float POWER_WIDTH = 74;

    private CuePanel() {}

    /** {@code stroke} is the one to show: the player's aim, or the shot that is rolling. */
    static Box of(TurnState turn, Supplier<Strike> stroke) {
        PhysicsModel model = turn.match().referee().simulator().model();
        DoubleSupplier power = () -> PowerScale.power(stroke.get().speed(), model);
        Box panel = Box.row().gap(Theme.GAP).centred();
        if (model.hasSpin()) {
            panel.add(new Tip(turn, stroke));
            panel.add(column(
                    new Elevation(turn, stroke),
                    ELEVATION_WIDTH,
                    () -> "Cue " + Math.round(Math.toDegrees(stroke.get().elevation())) + "°"));
        }
        return panel.add(column(
                new Power(turn, power), POWER_WIDTH, () -> "Power " + Math.round(100 * power.getAsDouble()) + "%"));
    }

    private static Box column(PaintedWidget widget, float width, Supplier<String> caption) {
        return Box.column(widget, Text.note("").following(caption))
                .gap(0)
                .centred()
                .width(width);
    }

    /** The cue ball as the cue sees it. */
    static final class Tip extends PaintedWidget {
        /** The ball is drawn larger than its widget's scale, so that the usable circle fills most of it. */
        private static final float UNITS_PER_RADIUS = 38;

        private final TurnState turn;
        private final Supplier<Strike> stroke;

        Tip(TurnState turn, Supplier<Strike> stroke) {
            super(HEIGHT, HEIGHT);
            this.turn = turn;
            this.stroke = stroke;
        }

        @Override
        protected Object appearance() {
            return List.of(stroke.get().side(), stroke.get().height());
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            float middle = HEIGHT / 2;
            float limit = (float) Strike.MISCUE_LIMIT * UNITS_PER_RADIUS;
            ColorRGBA mark = Theme.rgb(0, 0.2f);
            shapes.disc(middle, middle, middle - 1, Theme.rgb(0xCFC8B8, 1))
                    .disc(middle - 1, middle + 1.5f, middle - 3, isHot() ? ColorRGBA.White : Theme.TEXT)
                    .ring(middle, middle, limit, 1, mark)
                    .line(middle - limit, middle, middle + limit, middle, 1, mark)
                    .line(middle, middle - limit, middle, middle + limit, 1, mark)
                    .disc(
                            middle - (float) stroke.get().side() * UNITS_PER_RADIUS,
                            middle + (float) stroke.get().height() * UNITS_PER_RADIUS,
                            4.5f,
                            Theme.rgb(0x2F74C8, 1));
        }

        @Override
        protected void dragged(float x, float y) {
            if (turn.isAiming()) {
                turn.aim().setTip(snapped(HEIGHT / 2 - x), snapped(y - HEIGHT / 2));
            }
        }

        /** The centre lines hold the tip a little, since pure follow, draw and side are wanted most. */
        private static double snapped(float units) {
            return Math.abs(units) < 2 ? 0 : units / UNITS_PER_RADIUS;
        }
    }

    /** The cue from the side. */
    static final class Elevation extends PaintedWidget {
        private static final float BALL_X = 12;
        private static final float BALL_Y = 7.5f;
        private static final float REACH = 28;

        private final TurnState turn;
        private final Supplier<Strike> stroke;

        Elevation(TurnState turn, Supplier<Strike> stroke) {
            super(ELEVATION_WIDTH, DIAL_HEIGHT);
            this.turn = turn;
            this.stroke = stroke;
        }

        @Override
        protected Object appearance() {
            return Math.round(Math.toDegrees(stroke.get().elevation()) * 2);
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            for (int degrees = 0; degrees <= 90; degrees += 15) {
                ray(shapes, Math.toRadians(degrees), REACH - 3, REACH, 1, Theme.FAINT);
            }
            shapes.line(4, 1.5f, width - 4, 1.5f, 1.5f, Theme.rgb(0x2E8B57, 1)).disc(BALL_X, BALL_Y, 5, Theme.TEXT);
            ray(shapes, stroke.get().elevation(), 8, REACH, 3, isHot() ? Theme.ACCENT_HOVER : Theme.ACCENT);
        }

        @Override
        protected void dragged(float x, float y) {
            if (turn.isAiming()) {
                turn.aim().setElevation(Math.atan2(y - BALL_Y, Math.max(0, x - BALL_X)));
            }
        }

        private static void ray(
                ShapeBatch shapes, double angle, float from, float to, float thickness, ColorRGBA colour) {
            float cos = (float) Math.cos(angle);
            float sin = (float) Math.sin(angle);
            shapes.line(
                    BALL_X + from * cos, BALL_Y + from * sin, BALL_X + to * cos, BALL_Y + to * sin, thickness, colour);
        }
    }

    /** A wedge of bars. */
    static final class Power extends PaintedWidget {
        private static final int BARS = 12;

        private final TurnState turn;
        private final DoubleSupplier power;

        Power(TurnState turn, DoubleSupplier power) {
            super(POWER_WIDTH, DIAL_HEIGHT);
            this.turn = turn;
            this.power = power;
        }

        @Override
        protected Object appearance() {
            return Math.round(100 * power.getAsDouble());
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            float pitch = width / BARS;
            for (int bar = 0; bar < BARS; bar++) {
                float part = bar / (BARS - 1f);
                float length = (height - 3) * (0.25f + 0.75f * part);
                float lit = FastMath.saturate((float) power.getAsDouble() * BARS - bar);
                ColorRGBA heat = Theme.ACCENT.clone().interpolateLocal(Theme.rgb(0xFF6440, 1), part * part);
                shapes.rectangle(
                        bar * pitch + 1,
                        1,
                        pitch - 2,
                        length,
                        1.5f,
                        Theme.HOVER.clone().interpolateLocal(heat, lit));
            }
        }

        @Override
        protected void dragged(float x, float y) {
            if (turn.isAiming()) {
                turn.aim().setPower(x / POWER_WIDTH);
            }
        }
    }
}
