package baize.sound;

import com.jme3.math.Vector3f;
import java.util.Random;

/** The sounds of a pool table. A faster impact is louder and a little brighter. Speeds are in m/s. */
public final class TableSounds {
    // The speed at which each sound reaches its full level.
    private static final double LOUDEST_TIP_SPEED = 7;
    private static final double LOUDEST_BALL_SPEED = 6;
    private static final double LOUDEST_CUSHION_SPEED = 5;
    private static final double LOUDEST_LANDING_SPEED = 4;
    private static final double LOUDEST_ROLLING_SPEED = 5;

    // The mix. A break's many clicks add up, so even they stay under full level.
    private static final double TIP_LEVEL = 0.7;
    private static final double BALL_LEVEL = 0.9;
    private static final double CUSHION_LEVEL = 0.65;
    private static final double POCKET_LEVEL = 0.75;
    private static final double LANDING_LEVEL = 0.7;
    private static final double ROLLING_LEVEL = 0.14;

    /** A ball that barely drops still falls as far, so it makes the noise of one this fast. */
    private static final double FALL_SPEED = 1.5;

    /** Below this an impact is the chatter of a ball that leans on something. */
    private static final double SILENT_SPEED = 0.02;

    /** Under 1, so that a soft kiss can be heard on speakers that a break does not overload. */
    private static final double LOUDNESS_EXPONENT = 0.7;

    private static final double SOFTEST_PITCH = 0.85;
    private static final double PITCH_RANGE = 0.25;
    private static final double PITCH_SCATTER = 0.03;

    private static final Clip TIP = TableClips.tip();
    private static final Clip BALL = TableClips.ball();
    private static final Clip CUSHION = TableClips.cushion();
    private static final Clip POCKET = TableClips.pocket();
    private static final Clip SLATE = TableClips.slate();
    private static final Clip FLOOR = TableClips.floor();
    private static final Clip ROLLING = TableClips.rolling();

    private final SoundPlayer player;
    private final Random scatter = new Random(1);

    public TableSounds(SoundPlayer player) {
        this.player = player;
    }

    public void tip(Vector3f place, double cueSpeed) {
        knock(TIP, place, cueSpeed, LOUDEST_TIP_SPEED, TIP_LEVEL);
    }

    public void ball(Vector3f place, double closingSpeed) {
        knock(BALL, place, closingSpeed, LOUDEST_BALL_SPEED, BALL_LEVEL);
    }

    public void cushion(Vector3f place, double closingSpeed) {
        knock(CUSHION, place, closingSpeed, LOUDEST_CUSHION_SPEED, CUSHION_LEVEL);
    }

    public void pocket(Vector3f place, double speed) {
        knock(POCKET, place, speed + FALL_SPEED, LOUDEST_CUSHION_SPEED, POCKET_LEVEL);
    }

    public void landing(Vector3f place, double downwardSpeed) {
        knock(SLATE, place, downwardSpeed, LOUDEST_LANDING_SPEED, LANDING_LEVEL);
    }

    public void floor(Vector3f place, double downwardSpeed) {
        knock(FLOOR, place, downwardSpeed, LOUDEST_LANDING_SPEED, LANDING_LEVEL);
    }

    /** Call every frame with the middle of the moving balls and the sum of their speeds; 0 ends the sound. */
    public void rolling(Vector3f place, double totalSpeed) {
        double strength = strength(totalSpeed, LOUDEST_ROLLING_SPEED);
        player.loop(ROLLING, place, ROLLING_LEVEL * strength, SOFTEST_PITCH + 2 * PITCH_RANGE * strength);
    }

    private void knock(Clip clip, Vector3f place, double speed, double loudestSpeed, double level) {
        if (speed >= SILENT_SPEED) {
            double strength = strength(speed, loudestSpeed);
            double pitch = SOFTEST_PITCH + PITCH_RANGE * strength + scatter.nextDouble(-PITCH_SCATTER, PITCH_SCATTER);
            player.play(clip, place, level * strength, pitch);
        }
    }

    private static double strength(double speed, double loudestSpeed) {
        return Math.pow(Math.min(1, speed / loudestSpeed), LOUDNESS_EXPONENT);
    }
}
