package baize.pool.view.stroke;

import baize.pool.match.Referee;
import baize.pool.rules.InHand;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.shell.KeyBinding;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Teaches each way of playing in a line, one at a time, until the player has used it or has passed it by a few times. */
final class ControlsTutor {
    /** In the order in which they are taught. */
    enum Topic {
        DRAW,
        REAL_STROKE,
        SPIN,
        NAMING,
        FINE_AIM,
        KEY_DRAW,
        ELEVATION,
        OTHER_STROKE;

        /** How many more shots it is shown for. */
        Setting<Long> showings() {
            long shots = this == DRAW || this == REAL_STROKE ? 5 : 2;
            return Setting.whole("pool.lesson." + name().toLowerCase(Locale.ROOT), shots, 0, shots);
        }
    }

    private final Shell shell;
    private final TurnState turn;
    private Optional<Topic> due = Optional.empty();
    /** What was put into words since the last shot. A drill has its own line, and must use up no showing. */
    private Optional<Topic> shown = Optional.empty();

    ControlsTutor(Shell shell, TurnState turn) {
        this.shell = shell;
        this.turn = turn;
    }

    Optional<String> line() {
        shown = due;
        return due.map(this::words);
    }

    void used(Topic topic) {
        shell.profile().settings().set(topic.showings(), 0L);
    }

    void update() {
        Settings settings = shell.profile().settings();
        if (turn.phase() instanceof Phase.Rolling) {
            shown.map(Topic::showings).ifPresent(left -> settings.set(left, Math.max(0, settings.get(left) - 1)));
            shown = Optional.empty();
        }
        due = Arrays.stream(Topic.values())
                .filter(topic -> turn.isAiming() && !shell.profile().unattended())
                .filter(topic -> settings.get(topic.showings()) > 0 && applies(topic))
                .findFirst();
    }

    /** The stroke comes before anything else that the line could say; the rest give way to ball in hand, a touching ball and a call. */
    private boolean applies(Topic topic) {
        StrokeStyle style = shell.profile().settings().get(StrokeStyle.SETTING);
        Referee referee = turn.match().referee();
        boolean quiet = referee.game().isFreePlay()
                || (turn.position().inHand() == InHand.NONE
                        && turn.position()
                                .layout()
                                .touchingCueBall(referee.table())
                                .isEmpty()
                        && turn.aim().chosen().isEmpty());
        return switch (topic) {
            case DRAW -> style == StrokeStyle.DRAW;
            case REAL_STROKE -> style == StrokeStyle.REAL;
            case SPIN, ELEVATION -> quiet && turn.aim().hasSpin();
            case NAMING -> quiet && !turn.aim().nameable().isEmpty();
            case FINE_AIM -> quiet;
            case KEY_DRAW, OTHER_STROKE -> quiet && style == StrokeStyle.DRAW;
        };
    }

    private String words(Topic topic) {
        return switch (topic) {
            case DRAW -> "Drag on the table to aim. Drag the cue back, and let go to shoot.";
            case REAL_STROKE ->
                "Drag on the table to aim. Hold " + key(PoolKeys.FAST) + ", draw the mouse back and push it through.";
            case KEY_DRAW ->
                "To shoot without reaching for the cue, hold " + key(PoolKeys.FAST) + ", pull back and let go.";
            case SPIN -> "For spin, hold " + key(PoolKeys.SPIN) + " and move the mouse: down draws, up follows.";
            case NAMING ->
                turn.match().referee().isCalled(turn.position())
                        ? "To call another shot, click the ball and the pocket."
                        : "To nominate another ball, click it.";
            case OTHER_STROKE ->
                "For a real stroke, pushed through the ball at your own speed, see Controls in the Settings.";
            case FINE_AIM -> "For fine aim, hold " + key(PoolKeys.FINE) + " and move the mouse sideways.";
            case ELEVATION -> "To raise the cue, hold " + key(PoolKeys.ELEVATE) + " and move the mouse up.";
        };
    }

    private String key(KeyBinding binding) {
        return shell.controls().keyName(binding);
    }
}
