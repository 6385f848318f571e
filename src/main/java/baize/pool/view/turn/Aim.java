package baize.pool.view.turn;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Cue;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.view.controls.Cycle;
import baize.pool.view.controls.PowerScale;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The stroke that the player is lining up, what they declare with it, and what the simulator says it will do. */
public final class Aim {
    /** The stroke as it would be played now. */
    public record Preview(Strike strike, Shot shot) {}

    static final double MAX_ELEVATION = Math.toRadians(85);

    private static final double LEAST_POWER = 0.01;
    private static final double USUAL_POWER = 0.5;

    /** A hair inside the limit, so that rounding never crosses it. */
    private static final double TIP_REACH = Strike.MISCUE_LIMIT - 1e-9;

    /** Where taking up the jump cue raises it to, if it is lower. */
    private static final double JUMP_ELEVATION = Math.toRadians(45);

    /** With the jump cue, this clears a ball and stays on the table. */
    private static final double JUMP_POWER = 0.55;

    private final Referee referee;
    private Position position;
    private double heading = Math.PI / 2;
    private double power = USUAL_POWER;
    private double side;
    private double height;
    private double elevation;
    private Cue cue = Cue.PLAYING;
    private boolean locked;
    private @Nullable Declaration chosen;
    private @Nullable Preview preview;

    public Aim(Referee referee, Position position) {
        this.referee = referee;
        this.position = position;
    }

    /** Starts a turn with a level centre hit at the nearest legal ball. */
    public void begin(Position next) {
        position = next;
        Point cueBall = next.layout().cueBall();
        Arrays.stream(referee.targets(next).and(next.layout().objectBalls()).ids())
                .mapToObj(next.layout()::at)
                .min(Comparator.comparingDouble(cueBall::distanceTo))
                .ifPresent(this::pointAt);
        centre();
        boolean hard = next.breakShot() && referee.game().breaksHard();
        setPower(hard ? 1 : USUAL_POWER);
        cue = hard && hasChoiceOfCue() ? Cue.BREAK : Cue.PLAYING;
        locked = false;
        chosen = null;
    }

    /** The same turn, after a ball was moved. */
    void follow(Position moved) {
        position = moved;
        preview = null;
    }

    /** Takes over a whole stroke, and locks it against the mouse. */
    public void adopt(Move.Shoot shot) {
        Strike strike = shot.strike();
        heading = strike.heading();
        setPower(PowerScale.power(strike.speed(), referee.simulator().model()));
        setTip(strike.side(), strike.height());
        setElevation(strike.elevation());
        cue = strike.cue();
        chosen = shot.declared();
        locked = true;
    }

    public void pointAt(Point target) {
        Point cueBall = position.layout().cueBall();
        turn(Math.atan2(target.y() - cueBall.y(), target.x() - cueBall.x()) - heading);
    }

    /** Anticlockwise, in radians. */
    public void turn(double angle) {
        heading = Math.IEEEremainder(heading + angle, 2 * Math.PI);
        preview = null;
    }

    public void setPower(double wanted) {
        power = Math.max(LEAST_POWER, Math.min(1, wanted));
        preview = null;
    }

    /** In ball radii, left and up; a point past the miscue limit is brought back to it. */
    public void setTip(double left, double up) {
        if (hasSpin()) {
            double shrink = Math.min(1, TIP_REACH / Math.hypot(left, up));
            side = left * shrink;
            height = up * shrink;
        }
        preview = null;
    }

    public void setElevation(double radians) {
        elevation = hasSpin() ? Math.max(0, Math.min(MAX_ELEVATION, radians)) : 0;
        preview = null;
    }

    public void centre() {
        setTip(0, 0);
        setElevation(0);
    }

    public boolean hasChoiceOfCue() {
        return referee.simulator().model().hasFlight();
    }

    public Cue cue() {
        return cue;
    }

    /** Takes up the next cue: the jump cue raised for a jump, and the one after it level again. */
    public void takeNextCue() {
        if (hasChoiceOfCue()) {
            boolean wasJumping = cue == Cue.JUMP;
            cue = Cycle.after(cue, List.of(Cue.PLAYING, Cue.JUMP, Cue.BREAK));
            if (cue == Cue.JUMP) {
                setElevation(Math.max(elevation, JUMP_ELEVATION));
                setPower(Math.min(power, JUMP_POWER));
            } else {
                setElevation(wasJumping ? 0 : elevation);
            }
        }
    }

    public void setLocked(boolean lock) {
        locked = lock;
    }

    /** Calls the next legal ball, for the same pocket. */
    public void callNextBall() {
        changeCall(call -> {
            int[] targets = referee.callable(position).ids();
            return new Call(
                    Arrays.stream(targets)
                            .filter(ball -> ball > call.ball())
                            .findFirst()
                            .orElse(targets[0]),
                    call.pocket());
        });
    }

    public void callNextPocket() {
        changeCall(call -> new Call(call.ball(), Cycle.after(call.pocket(), List.of(Pocket.values()))));
    }

    /** The safety or push-out that could be declared now. */
    public Optional<Declaration> offer() {
        if (position.pushOutAllowed()) {
            return Optional.of(Declaration.PUSH_OUT);
        }
        return referee.allowsSafety(position) ? Optional.of(Declaration.SAFETY) : Optional.empty();
    }

    public void toggleOffer() {
        offer().ifPresent(declaration -> chosen = declaration.equals(chosen) ? null : declaration);
    }

    /** Lets the mouse aim again and the call follow the aim. Returns false if they already did. */
    public boolean release() {
        boolean held = locked || chosen != null;
        locked = false;
        chosen = null;
        return held;
    }

    /** What the player said, as opposed to what is read from the aim. */
    public Optional<Declaration> chosen() {
        return Optional.ofNullable(chosen);
    }

    public Declaration declaration() {
        return chosen().orElseGet(() -> referee.infer(position, preview().shot()));
    }

    public Move.Shoot move() {
        return new Move.Shoot(preview().strike(), declaration());
    }

    public Preview preview() {
        if (preview == null) {
            double speed = PowerScale.cueSpeed(power, referee.simulator().model());
            Strike strike = referee.cleared(
                    position,
                    Strike.of(speed, heading)
                            .withTip(side, height)
                            .withElevation(elevation)
                            .withCue(cue));
            preview = new Preview(
                    strike, referee.simulator().simulate(position.layout().balls(), strike));
        }
        return preview;
    }

    public boolean hasSpin() {
        return referee.simulator().model().hasSpin();
    }

    public double heading() {
        return heading;
    }

    public double power() {
        return power;
    }

    public double side() {
        return side;
    }

    public double height() {
        return height;
    }

    public boolean isLocked() {
        return locked;
    }

    /** Does nothing on a shot that needs no call. */
    public void changeCall(UnaryOperator<Call> change) {
        BallSet targets = referee.callable(position);
        if (!targets.isEmpty()) {
            Call call = declaration().call();
            chosen = Declaration.calling(
                    call == null ? new Call(targets.lowest(), Pocket.HEAD_LEFT) : change.apply(call));
        }
    }
}
