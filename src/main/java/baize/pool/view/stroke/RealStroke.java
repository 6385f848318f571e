package baize.pool.view.stroke;

import baize.pool.match.Referee;
import baize.pool.view.controls.PowerScale;
import baize.pool.view.turn.TurnState;
import baize.shell.PointerTrail;
import baize.shell.Settings;
import baize.shell.Shell;
import com.jme3.math.Vector2f;
import java.util.Optional;

/** A stroke in which the cue follows the hand: its speed is the cue's, and its sideways drift is the error. */
final class RealStroke implements Gesture.Stroke {
    /** The hand's speed, in UI units a second, for each m/s of the cue's. */
    private static final double HAND_SPEED = 300;
    /** In radians: no hand pushes a mouse straighter than this. */
    private static final double FORGIVEN_DRIFT = Math.toRadians(2);
    /** The cue strays by this share of the rest: half a degree for a push that is 12° off. */
    private static final double STRAY_PER_DRIFT = 0.05;

    private final Shell shell;
    private final TurnState turn;
    private final Vector2f start;
    private final Vector2f forward;
    private final PointerTrail trail;
    private final Swing swing = new Swing();

    /** {@code back} is the direction on screen in which the cue draws back. */
    RealStroke(Shell shell, TurnState turn, Vector2f start, Vector2f back) {
        this.shell = shell;
        this.turn = turn;
        this.start = start;
        forward = back.negate();
        trail = shell.controls().trailPointer();
    }

    @Override
    public double draw() {
        return Math.min(1, swing.backswing() / FULL_DRAW);
    }

    @Override
    public void update(float tpf) {
        for (PointerTrail.Sample sample : trail.take()) {
            Vector2f hand = new Vector2f(sample.x(), sample.y())
                    .subtractLocal(start)
                    .divideLocal(shell.screen().scale());
            if (turn.isAiming()) {
                swing.reach(sample.seconds(), hand.dot(forward), hand.determinant(forward))
                        .ifPresent(this::strike);
            }
        }
    }

    /** In a slow frame the push and the release arrive together. */
    @Override
    public void finish() {
        update(0);
    }

    @Override
    public void close() {
        trail.close();
    }

    @Override
    public Optional<ControlsTutor.Topic> practised() {
        return Optional.of(ControlsTutor.Topic.REAL_STROKE).filter(topic -> !turn.isAiming());
    }

    @Override
    public String instruction() {
        return "Draw back, then push straight through. Let go to stand up.";
    }

    private void strike(Swing.Contact contact) {
        Referee referee = turn.match().referee();
        double speed = contact.speed() * shell.profile().settings().get(Settings.SENSITIVITY) / HAND_SPEED;
        double drift = Math.copySign(Math.max(0, Math.abs(contact.drift()) - FORGIVEN_DRIFT), contact.drift());
        turn.strikeThrough(
                PowerScale.power(speed, referee.simulator().model()),
                -drift * STRAY_PER_DRIFT * referee.game().errorScale());
    }
}
