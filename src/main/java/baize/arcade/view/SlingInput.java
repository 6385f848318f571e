package baize.arcade.view;

import baize.arcade.game.Actor;
import baize.arcade.game.Aim;
import baize.arcade.game.Round;
import baize.arcade.physics.PointerListener;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's hold on the sling, by pointer or keys, and the trail that the last bird left. */
final class SlingInput implements PointerListener {
    /** Metres of pointer travel for full power. */
    static final double FULL_PULL = 2.4;

    /** A weaker pull, let go, puts the bird back. */
    private static final double LEAST_POWER = 0.2;

    /** Metres round the bird in which a press takes hold of it. */
    private static final double GRIP = 1.5;

    private static final int HANDLE_PIXELS = 64;
    private static final Sprite HANDLE = Buttons.sprite(new Ellipse2D.Double(0, 0, HANDLE_PIXELS, HANDLE_PIXELS));
    private static final double DEGREES_A_SECOND = 22;
    private static final double POWER_A_SECOND = 0.3;
    private static final int STEPS_A_PUFF = 3;

    private final Round round;
    private final List<Vec> trail = new ArrayList<>();
    private @Nullable Vec grip;
    private @Nullable Aim aim;
    private Aim lastAim = new Aim(30, 0.8);

    SlingInput(Round round) {
        this.round = round;
        round.world()
                .onStep(this::extendTrail)
                .addOverlay(HANDLE, round.level().sling())
                .setScale(2 * GRIP * round.world().pixelsPerMetre() / HANDLE_PIXELS)
                .onPointer(this);
    }

    /** Null unless the sling is drawn far enough to shoot. */
    @Nullable
    Aim readyAim() {
        return aim != null && aim.power() >= LEAST_POWER ? aim : null;
    }

    /** From the sling to the pouch; 1 long at full power. */
    Vec pull() {
        return aim == null ? Vec.ZERO : aim.pull();
    }

    Aim lastAim() {
        return lastAim;
    }

    List<Vec> trail() {
        return trail;
    }

    @Override
    public void pressed(Vec point) {
        if (round.phase() == Round.Phase.AIMING) {
            grip = point;
            aim = new Aim(0, 0);
        } else {
            round.useAbility();
        }
    }

    @Override
    public void dragged(Vec point) {
        if (grip != null) {
            aim = Aim.fromPull(point.minus(grip).times(1 / FULL_PULL));
        }
    }

    @Override
    public void released(Vec point) {
        if (grip != null) {
            dragged(point);
            launchBird();
        }
    }

    /** Turns and draws the sling by keys, each axis being -1, 0 or 1. */
    void steer(int turn, int draw, double seconds) {
        if ((turn != 0 || draw != 0) && round.phase() == Round.Phase.AIMING && grip == null) {
            Aim from = aim == null ? lastAim : aim;
            double power = Math.max(LEAST_POWER, from.power() + draw * POWER_A_SECOND * seconds);
            aim = new Aim(from.degrees() + turn * DEGREES_A_SECOND * seconds, power);
        }
    }

    /** The one key that draws the sling, lets fly, and uses the ability. */
    void act() {
        if (round.phase() != Round.Phase.AIMING) {
            round.useAbility();
        } else if (aim == null) {
            aim = lastAim;
        } else {
            launchBird();
        }
    }

    void launch(Aim chosen) {
        aim = chosen;
        launchBird();
    }

    private void launchBird() {
        Aim ready = readyAim();
        cancel();
        if (ready != null) {
            lastAim = ready;
            trail.clear();
            round.launch(ready);
        }
    }

    /** Puts the bird back, and says whether it was drawn. */
    boolean cancel() {
        boolean drawn = aim != null;
        grip = null;
        aim = null;
        return drawn;
    }

    private void extendTrail() {
        if (round.isInFreeFlight() && round.world().steps() % STEPS_A_PUFF == 0) {
            for (Actor bird : round.birds()) {
                trail.add(bird.body().position());
            }
        }
    }
}
