package baize.pool.view.hud;

import baize.pool.practice.Drill;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.PoolSession;
import baize.pool.view.stroke.BallInHand;
import baize.pool.view.stroke.InputState;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.shell.Controls;
import baize.shell.KeyBinding;
import baize.shell.ShellKeys;
import java.util.Optional;

/** The HUD's second line: what the player can do now. */
public final class Instructions {
    private final Controls controls;
    private final PoolSession session;
    private final TurnState turn;
    private final InputState input;
    private final BallInHand hand;

    public Instructions(Controls controls, PoolSession session, TurnState turn, InputState input, BallInHand hand) {
        this.controls = controls;
        this.session = session;
        this.turn = turn;
        this.input = input;
        this.hand = hand;
    }

    /** A foul that the stroke as it is set would commit, and that the guide's lines do not explain. */
    Optional<String> warning() {
        if (!turn.isAiming() || hand.isArranging() || hand.isDragging()) {
            return Optional.empty();
        }
        Aim.Preview preview = turn.aim().preview();
        if (preview.shot().isDoubleHit()) {
            return Optional.of("That would be a double hit, a foul: cut the ball thinner, or raise the cue.");
        }
        return preview.shot().ball(preview.strike().ball()).isOffTable()
                ? Optional.of("The cue ball would leave the table, a foul: hit softer, or lower the cue.")
                : Optional.empty();
    }

    String line() {
        String who = Commentary.name(turn.match().setup(), turn.position().turn());
        Phase phase = turn.phase();
        if (phase instanceof Phase.Asking asking) {
            return asking.prompt().question();
        }
        if (phase instanceof Phase.Rolling rolling) {
            String declared = Commentary.declaration(
                    turn.match().setup().game(), rolling.move().declared());
            return (declared.isEmpty() ? "" : who + " plays " + declared + ". ") + "Hold " + key(PoolKeys.FAST)
                    + " to fast-forward.";
        }
        return phase instanceof Phase.Thinking ? who + " is thinking…" : aiming(who);
    }

    private String aiming(String who) {

        if (hand.isArranging()) {
            return session.isPractice()
                    ? "Drag any ball, or use the arrows and " + key(PoolKeys.NEXT_BALL)
                            + ". Click a ball at the top to add or remove it."
                    : "Move the cue ball with the mouse or the arrows, then press " + key(PoolKeys.STRIKE) + ".";
        }
        if (input.isDrawing()) {
            return call() + "Let go to strike, or press " + key(ShellKeys.MENU) + " to cancel.";
        }
        if (turn.aim().isLocked()) {
            return call() + "The aim is locked: " + key(PoolKeys.STRIKE) + " strikes, " + key(PoolKeys.LOCK)
                    + " frees it.";
        }
        if (session.isPractice()) {
            return session.drill()
                    .map(Drill::instruction)
                    .orElse("Drag the cue ball anywhere, or choose Move balls to set up a shot.");
        }
        Position position = turn.position();
        String task = position.breakShot() ? " to break" : " to shoot";
        String inHand = switch (position.inHand()) {
            case NONE -> ". ";
            case D -> ". Drag the cue ball anywhere in the D. ";
            case BAULK -> ". Drag the cue ball anywhere in baulk. ";
            case KITCHEN -> ". Drag the cue ball anywhere behind the line. ";
            case ANYWHERE -> ", with ball in hand: drag the cue ball anywhere. ";
        };
        return who
                + task
                + inHand
                + (position.onTwoFouls() ? "Careful: another foul would be the third in a row. " : "")
                + call();
    }

    private String call() {
        Declaration declared = turn.aim().declaration();
        if (declared.call() == null
                && turn.aim().chosen().isEmpty()
                && turn.match().referee().isCalled(turn.position())) {
            return "No legal ball is in line. ";
        }
        String words = Commentary.declaration(turn.match().setup().game(), declared);
        return words.isEmpty() ? "" : "Calling " + words + ". ";
    }

    private String key(KeyBinding binding) {
        return controls.keyName(binding);
    }
}
