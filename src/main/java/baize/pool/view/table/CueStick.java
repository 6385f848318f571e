package baize.pool.view.table;

import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import com.jme3.math.LineSegment;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;

/** Poses the cue for a strike: at address, drawn back, and through the ball. */
public final class CueStick {
    /** The forward stroke's length in time. */
    public static final double FORWARD_SECONDS = 0.09;
    /** A stroke that nobody draws by hand is shown from this long before the strike. */
    public static final double WHOLE_STROKE_SECONDS = 1.2;

    private static final double ADDRESS_GAP = 0.012;
    private static final double FULL_DRAW = 0.3;
    private static final double FOLLOW_THROUGH = 0.025;
    /** In metres: the cue fades as an eye comes from twice this to this, so that none is ever inside it. */
    private static final double CLEAR_OF_THE_EYE = 0.05;

    private static final double FADE_SECONDS = 0.25;
    private static final double LINGER_SECONDS = 0.15;

    private final EquipmentState equipment;

    CueStick(EquipmentState equipment) {
        this.equipment = equipment;
    }

    public void hide() {
        equipment.cue().setCullHint(Spatial.CullHint.Always);
    }

    /** {@code draw} runs from 0, at the ball, to 1 for full power. */
    public void address(Layout layout, Strike strike, double draw, double opacity) {
        pose(layout, strike, ADDRESS_GAP + draw * FULL_DRAW, opacity);
    }

    /** The stroke at {@code time}, which is negative before the tip meets the ball. */
    public void stroke(Layout layout, Strike strike, double draw, double time) {
        double drawn = ADDRESS_GAP + draw * FULL_DRAW;
        if (time < -FORWARD_SECONDS) {
            double since = time + WHOLE_STROKE_SECONDS;
            double part = ease(2 * since / WHOLE_STROKE_SECONDS - 0.8);
            pose(layout, strike, ADDRESS_GAP + part * (drawn - ADDRESS_GAP), ease(since / FADE_SECONDS));
        } else if (time < 0) {
            double part = 1 + time / FORWARD_SECONDS;
            pose(layout, strike, drawn * (1 - part * part), 1);
        } else if (time < LINGER_SECONDS + FADE_SECONDS) {
            // A raised cue would follow through into the cloth.
            double through = FOLLOW_THROUGH * draw * Math.pow(Math.cos(strike.elevation()), 4);
            pose(
                    layout,
                    strike,
                    -through * ease(time / FORWARD_SECONDS),
                    1 - ease((time - LINGER_SECONDS) / FADE_SECONDS));
        } else {
            hide();
        }
    }

    private void pose(Layout layout, Strike strike, double gap, double opacity) {
        TableSpec table = equipment.table().spec();
        Vector3f along = TableSpace.towardsButt(strike).negateLocal();
        Vector3f left = TableSpace.ahead(strike.heading() + Math.PI / 2);
        Vector3f up = along.cross(left);
        double radius = table.ball(strike.ball()).radius();
        double depth = Math.sqrt(1 - strike.side() * strike.side() - strike.height() * strike.height());
        Vector3f tip = TableSpace.toWorld(table, layout.at(strike.ball()), radius)
                .addLocal(left.mult((float) (strike.side() * radius)))
                .addLocal(up.mult((float) (strike.height() * radius)))
                .subtractLocal(along.mult((float) (depth * radius + gap)));
        Spatial cue = equipment.cue();
        cue.setLocalTranslation(tip);
        cue.setLocalRotation(new Quaternion().fromAxes(left.negate(), up, along.negate()));
        cue.setCullHint(Spatial.CullHint.Inherit);
        Vector3f butt = along.mult((float) -table.cueLength()).addLocal(tip);
        double fromEye = new LineSegment(tip, butt)
                .distance(equipment.getApplication().getCamera().getLocation());
        equipment.holdCue(strike.cue(), (float) (opacity * ease(fromEye / CLEAR_OF_THE_EYE - 1)));
    }

    private static double ease(double part) {
        double clamped = Math.max(0, Math.min(1, part));
        return clamped * clamped * (3 - 2 * clamped);
    }
}
