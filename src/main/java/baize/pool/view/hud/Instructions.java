package baize.pool.view.hud;

import baize.pool.practice.Exercise;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.PoolSession;
import baize.pool.view.stroke.BallInHand;
import baize.pool.view.stroke.InputState;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.shell.Controls;
import baize.shell.KeyBinding;
import baize.shell.ShellKeys;
import java.util.Optional;
import java.util.OptionalInt;

/** The HUD's second line: what the player can do now. */
public final class Instructions {
    /** The letters that one line holds in the usual HUD. */
    private static final int ROOM = 112;

    private final Controls controls;
    private final PoolSession session;
    private final TurnState turn;
    private final InputState input;
    private final BallInHand hand;
    private final Coach coach;

    public Instructions(
            Controls controls, PoolSession session, TurnState turn, InputState input, BallInHand hand, Coach coach) {
        this.controls = controls;
        this.session = session;
        this.turn = turn;
        this.input = input;
        this.hand = hand;
        this.coach = coach;
    }

    /** A foul that the stroke as it is set would commit, and that the guide's lines do not explain. News is read first. */
    Optional<String> warning() {
        if (!turn.isAiming() || hand.isArranging() || hand.isDragging() || turn.hasFreshNews()) {
            return Optional.empty();
        }
        return turn.aim()
                .foul()
                .flatMap(foul -> Optional.ofNullable(
                        switch (foul) {
                            case DOUBLE_HIT ->
                                "That would be a double hit, a foul: cut the ball thinner, or raise the cue.";
                            case OFF_TABLE ->
                                "The cue ball would leave the table, a foul: hit softer, or lower the cue.";
                            case PUSH -> "That would be a push, a foul: play away from what the cue ball touches.";
                            case JUMP -> "That would jump over a ball, a foul in this game: lower the cue.";
                            case KITCHEN ->
                                "That would be a foul: the cue ball must cross the head string before a hit.";
                            case WRONG_BALL ->
                                turn.aim().chosen().map(Declaration::nominated).isPresent()
                                        ? "That would be a foul: the first ball hit is not the one that you nominated."
                                        : null;
                            default -> null;
                        }));
    }

    String line() {
        String who = Commentary.name(turn.match().setup(), turn.position().turn());
        Phase phase = turn.phase();
        if (phase instanceof Phase.Asking asking) {
            return fitted(asking.prompt().question(), notice());
        }
        if (phase instanceof Phase.Rolling rolling) {
            String declared = Commentary.declaration(
                    turn.match().setup().game(), rolling.move().declared());
            return (declared.isEmpty() ? "" : who + " plays " + declared + ". ") + "Hold " + key(PoolKeys.FAST)
                    + " to fast-forward.";
        }
        if (phase instanceof Phase.Waiting) {
            boolean underWay = session.room()
                    .filter(room -> room.view().judged(turn.match()).isPresent()
                            && room.view().state().turn() != null)
                    .isPresent();
            return underWay && !turn.isOurs()
                    ? fitted(who + (turn.position().awaitsShot() ? " is at the table." : " is choosing."), notice())
                    : "";
        }
        return phase instanceof Phase.Thinking ? who + " is thinking…" : aiming(who);
    }

    private String aiming(String who) {
        if (hand.isArranging()) {
            return session.isPractice() && session.exercise().isEmpty()
                    ? "Drag any ball, or use the arrows and " + key(PoolKeys.NEXT_BALL)
                            + ". Click one at the top to add or remove it."
                    : "Move the cue ball with the mouse or the arrows, then press " + key(PoolKeys.STRIKE) + ".";
        }
        Optional<String> gesture = input.instruction();
        if (gesture.isPresent()) {
            return fitted(gesture.get(), call());
        }
        Optional<String> task = session.exercise().map(Exercise::task);
        if (task.isPresent()) {
            // Someone who is learning needs both, even if they take a second line.
            return (task.get() + " " + input.lesson().orElse("")).strip();
        }
        if (coach.isUntouched()) {
            // The call of the cue as it lies would contradict the hint above it.
            return fitted(
                    key(PoolKeys.HINT) + " again sets the cue to the hint, and " + key(ShellKeys.MENU)
                            + " puts it away.",
                    notice());
        }
        String careful = turn.position().onTwoFouls() ? "Careful: another foul would be the third in a row." : "";
        // Drawing the cue back would lose the hint's power.
        String lesson = coach.isFollowed()
                ? key(PoolKeys.STRIKE) + " strikes with the power that is set."
                : input.lesson().orElse("");
        String words = fitted(careful, notice(), lesson, inHand(), call(), release());
        boolean plain = lesson.isEmpty() && !session.isPractice();
        String turnOf = who + (turn.position().breakShot() ? " to break. " : " to shoot. ");
        return plain && turnOf.length() + words.length() <= ROOM ? (turnOf + words).strip() : words;
    }

    /** As many of the sentences as the line has room for, the most pressing first. */
    private static String fitted(String... sentences) {
        String line = "";
        for (String sentence : sentences) {
            String longer = (line + " " + sentence).strip();
            line = line.isEmpty() || longer.length() <= ROOM ? longer : line;
        }
        return line;
    }

    private String notice() {
        return turn.match().setup().game().notice(turn.match().referee().terms(), turn.position());
    }

    private String inHand() {
        if (session.isPractice()) {
            return "Drag the cue ball anywhere, or choose Move balls to set up a shot.";
        }
        return switch (turn.position().inHand()) {
            case NONE -> "";
            case D -> "Drag the cue ball anywhere in the D.";
            case BAULK -> "Drag the cue ball anywhere in baulk.";
            case KITCHEN -> "Drag the cue ball anywhere behind the line.";
            case ANYWHERE -> "Ball in hand: drag the cue ball anywhere.";
        };
    }

    private String call() {
        Declaration declared = turn.aim().declaration();
        if (declared.call() == null
                && turn.aim().chosen().isEmpty()
                && turn.match().referee().isCalled(turn.position())) {
            return "No legal ball is in line.";
        }
        Game game = turn.match().setup().game();
        String words = Commentary.declaration(game, declared);
        OptionalInt hit = turn.aim().preview().shot().firstContact();
        if (words.isEmpty() && hit.isPresent() && turn.aim().foul().equals(Optional.of(Foul.WRONG_BALL))) {
            // The guide's red says the same, to those who can tell it from the cloth.
            return "Hitting " + game.ballName(hit.getAsInt()) + " first is a foul.";
        }
        return words.isEmpty() ? "" : (declared.nominated() == null ? "Calling " : "Nominating ") + words + ".";
    }

    /** A ball that was named by hand stays named, wherever the cue goes. */
    private String release() {
        return turn.aim().chosen().isPresent() && turn.aim().named().isPresent()
                ? key(ShellKeys.MENU) + " goes by the aim again."
                : "";
    }

    private String key(KeyBinding binding) {
        return controls.keyName(binding);
    }
}
