package baize.pool.view.stroke;

import baize.pool.view.turn.TurnState;
import baize.shell.Shell;
import baize.shell.ShellKeys;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A stroke whose power is the length of the draw, and which strikes when it is let go. */
final class DrawStroke implements Gesture.Stroke {
    // In UI units.
    private static final float DEAD_DRAW = 8;
    private static final float SHORTEST_FULL_DRAW = 100;

    private final Shell shell;
    private final TurnState turn;
    private final ToDoubleFunction<Vector2f> drawnPixels;
    private final float fullDraw;
    private final double powerBefore;
    private double draw;

    /** {@code drawnPixels} says how far back the pointer is; {@code roomPixels} how far it can go. */
    DrawStroke(Shell shell, TurnState turn, ToDoubleFunction<Vector2f> drawnPixels, float roomPixels) {
        this.shell = shell;
        this.turn = turn;
        this.drawnPixels = drawnPixels;
        fullDraw = FastMath.clamp(roomPixels / shell.screen().scale() - 2 * DEAD_DRAW, SHORTEST_FULL_DRAW, FULL_DRAW);
        powerBefore = turn.aim().power();
    }

    @Override
    public double draw() {
        return draw;
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        float units = (float) drawnPixels.applyAsDouble(pixel) / shell.screen().scale();
        draw = FastMath.saturate((units - DEAD_DRAW) / fullDraw);
        turn.aim().setPower(draw > 0 ? draw : powerBefore);
    }

    @Override
    public void finish() {
        if (draw > 0) {
            turn.strike();
        }
    }

    @Override
    public void cancel() {
        turn.aim().setPower(powerBefore);
    }

    @Override
    public Optional<ControlsTutor.Topic> practised() {
        return Optional.of(ControlsTutor.Topic.DRAW).filter(topic -> draw > 0);
    }

    @Override
    public String instruction() {
        return draw > 0
                ? "Let go to strike, or press " + shell.controls().keyName(ShellKeys.MENU) + " to cancel."
                : "Pull back for power.";
    }
}
