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
import baize.pool.rules.Foul;
import baize.pool.rules.Position;
import baize.pool.view.controls.Cycle;
import baize.pool.view.controls.PowerScale;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stroke that the player is lining up, what they declare with it, and what the simulator says it will do. */
public final class Aim {
    /** The stroke as it would be played now. */
    public record Preview(Strike strike, Shot shot) {}

    private record Forecast(Declaration declared, Optional<Foul> foul) {}

    private static final double MAX_ELEVATION = Math.toRadians(85);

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
    private boolean deliberate;
    private int revision;
    private @Nullable Declaration chosen;
    private @Nullable Preview preview;
    private @Nullable Forecast forecast;

    public Aim(Referee referee, Position position) {
        this.referee = referee;
        this.position = position;
    }

    /** Starts a turn with a level centre hit at the most likely ball. */
    public void begin(Position next) {
        deliberate = false;
        chosen = null;
        follow(next);
        centre();
        setPower(USUAL_POWER);
        cue = Cue.PLAYING;
        if (next.breakShot() && referee.game().breaksHard()) {
            setForBreak();
        }
    }

    /** Takes up the break cue, if there is one, at full power. */
    public void setForBreak() {
        cue = cues().contains(Cue.BREAK) ? Cue.BREAK : Cue.PLAYING;
        setPower(1);
    }

    /** The same turn, after a ball was moved. */
    void follow(Position moved) {
        position = moved;
        if (!deliberate) {
            LikelyTarget.of(referee, moved).ifPresent(this::glanceAt);
        }
        changed();
    }

    /** Takes over a whole stroke, ready to adjust: a call or an elevation that it would have anyway is not held to. */
    public void adopt(Move.Shoot shot) {
        Strike strike = shot.strike();
        setHeading(strike.heading());
        setPower(PowerScale.power(strike.speed(), referee.simulator().model()));
        setTip(strike.side(), strike.height());
        double needed = referee.cleared(position, strike.withElevation(0)).elevation();
        setElevation(strike.elevation() > needed ? strike.elevation() : 0);
        cue = cues().contains(strike.cue()) ? strike.cue() : Cue.PLAYING;
        choose(null);
        if (!declaration().equals(shot.declared())) {
            choose(shot.declared());
        }
    }

    public void pointAt(Point target) {
        setHeading(headingTo(target));
    }

    /** Points at a place without making that the player's own aim. */
    public void glanceAt(Point target) {
        pointAt(target);
        deliberate = false;
    }

    /** From the cue ball, anticlockwise from +x, in radians. */
    public double headingTo(Point target) {
        Point cueBall = position.layout().cueBall();
        return Math.atan2(target.y() - cueBall.y(), target.x() - cueBall.x());
    }

    /** Anticlockwise, in radians. */
    public void turn(double angle) {
        setHeading(heading + angle);
    }

    public void setHeading(double radians) {
        heading = Math.IEEEremainder(radians, 2 * Math.PI);
        deliberate = true;
        changed();
    }

    /** Whether the player has aimed in this turn. Until then the cue follows the most likely ball. */
    public boolean isDeliberate() {
        return deliberate;
    }

    /** Differs after every change to the stroke, the call or the balls. */
    public int revision() {
        return revision;
    }

    public void setPower(double wanted) {
        power = Math.max(LEAST_POWER, Math.min(1, wanted));
        changed();
    }

    /** In ball radii, left and up; a point past the miscue limit is brought back to it. */
    public void setTip(double left, double up) {
        if (hasSpin()) {
            double shrink = Math.min(1, TIP_REACH / Math.hypot(left, up));
            side = left * shrink;
            height = up * shrink;
        }
        changed();
    }

    public void setElevation(double radians) {
        elevation = hasSpin() ? Math.max(0, Math.min(MAX_ELEVATION, radians)) : 0;
        changed();
    }

    /** By so many radians from where the cue is seen, which a rail or a ball may hold above its setting. */
    public void raise(double angle) {
        setElevation(strike(0).elevation() + angle);
    }

    public void centre() {
        setTip(0, 0);
        setElevation(0);
    }

    public boolean hasChoiceOfCue() {
        return cues().size() > 1;
    }

    public Cue cue() {
        return cue;
    }

    /** Takes up the next cue: the jump cue raised for a jump, and the one after it level again. */
    public void takeNextCue() {
        if (hasChoiceOfCue()) {
            boolean wasJumping = cue == Cue.JUMP;
            cue = Cycle.after(cue, cues());
            if (cue == Cue.JUMP) {
                setElevation(Math.max(elevation, JUMP_ELEVATION));
                setPower(Math.min(power, JUMP_POWER));
            } else {
                setElevation(wasJumping ? 0 : elevation);
            }
        }
    }

    /** The balls that the player may call or nominate now. */
    public BallSet nameable() {
        return referee.callable(position).or(referee.nominable(position));
    }

    /** The ball that is called or nominated. */
    public OptionalInt named() {
        Declaration declared = declaration();
        Call call = declared.call();
        Integer ball = call == null ? declared.nominated() : Integer.valueOf(call.ball());
        return ball == null ? OptionalInt.empty() : OptionalInt.of(ball);
    }

    /** Nominates one of the {@link #nameable} balls, or calls it for the same pocket. */
    public void name(int ball) {
        if (referee.nominable(position).contains(ball)) {
            choose(Declaration.nominating(ball));
        } else {
            changeCall(call -> new Call(ball, call.pocket()));
        }
    }

    public void nameNextBall() {
        int[] balls = nameable().ids();
        int present = named().orElse(-1);
        if (balls.length > 0) {
            name(Arrays.stream(balls).filter(ball -> ball > present).findFirst().orElse(balls[0]));
        }
    }

    public void callPocket(Pocket pocket) {
        changeCall(call -> new Call(call.ball(), pocket));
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
        offer().ifPresent(declaration -> choose(declaration.equals(chosen) ? null : declaration));
    }

    /** Lets the call follow the aim again. Returns false if it already did. */
    public boolean release() {
        boolean held = chosen != null;
        choose(null);
        return held;
    }

    /** What the player said, as opposed to what is read from the aim. */
    public Optional<Declaration> chosen() {
        return Optional.ofNullable(chosen);
    }

    public Declaration declaration() {
        return forecast().declared();
    }

    /** The foul that the stroke would commit by the time of its first hit. */
    public Optional<Foul> foul() {
        return forecast().foul();
    }

    public Move.Shoot move() {
        return new Move.Shoot(preview().strike(), declaration());
    }

    public Preview preview() {
        if (preview == null) {
            Strike strike = strike(0);
            preview = new Preview(
                    strike, referee.simulator().simulate(position.layout().balls(), strike));
        }
        return preview;
    }

    /** The stroke, sent {@code stray} radians anticlockwise of its line. */
    Strike strike(double stray) {
        double speed = PowerScale.cueSpeed(power, referee.simulator().model());
        return referee.cleared(
                position,
                Strike.of(speed, heading + stray)
                        .withTip(side, height)
                        .withElevation(elevation)
                        .withCue(cue));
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

    /** As set, in radians; the stroke's own is higher if the cue must clear something. */
    public double elevation() {
        return elevation;
    }

    public double side() {
        return side;
    }

    public double height() {
        return height;
    }

    /** Does nothing on a shot that needs no call. */
    private void changeCall(UnaryOperator<Call> change) {
        BallSet callable = referee.callable(position);
        if (!callable.isEmpty()) {
            Call call = Objects.requireNonNullElse(declaration().call(), new Call(callable.lowest(), Pocket.HEAD_LEFT));
            choose(Declaration.calling(change.apply(call)));
        }
    }

    private void choose(@Nullable Declaration declaration) {
        chosen = declaration;
        changed();
    }

    private Forecast forecast() {
        if (forecast == null) {
            Shot shot = preview().shot();
            Declaration declared = chosen().orElseGet(() -> referee.infer(position, shot));
            forecast = new Forecast(declared, EarlyFoul.of(referee, position, declared, shot));
        }
        return forecast;
    }

    private List<Cue> cues() {
        boolean flight = referee.simulator().model().hasFlight();
        return Stream.of(Cue.PLAYING, Cue.JUMP, Cue.BREAK)
                .filter(each -> switch (each) {
                    case PLAYING -> true;
                    case JUMP -> flight && referee.game().allowsJumps();
                    case BREAK -> flight && referee.game().breaksHard();
                })
                .toList();
    }

    private void changed() {
        preview = null;
        forecast = null;
        revision++;
    }
}
