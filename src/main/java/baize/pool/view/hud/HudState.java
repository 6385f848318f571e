package baize.pool.view.hud;

import baize.pool.view.stroke.BallInHand;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Fitted;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The strips at the table: the scoreboard above, and below it what happened, what to do, the buttons and the stroke. */
public final class HudState extends BaseAppState {
    // In UI units. With the scoreboard, the bar takes under a sixth of a window's 750 or more.
    private static final float BAR_WIDEST = 1100;
    private static final float BAR_HEIGHT = 67;
    private static final float BUTTONS_HEIGHT = 29;
    /** A window is narrower than this only if the player has asked for large panels. The words then get a third line. */
    private static final float NARROW = 900;

    private static final float LINE_HEIGHT = 17;

    private final Screen screen;
    private final TurnState turn;
    private final Coach coach;
    private final Instructions instructions;
    private final Scoreboard scoreboard;
    private final Supplier<Box> constant;
    private final Supplier<Box> buttons;

    private final Box answers = Box.row().gap(5);
    private Box cue;
    private Box bar;
    private @Nullable Prompt answering;
    private float fittedWidth;

    /** The {@code constant} buttons are always shown, and the other {@code buttons} give way to the answers to a question. */
    public HudState(
            Shell shell,
            String title,
            TableState table,
            TurnState turn,
            BallInHand hand,
            Coach coach,
            Instructions instructions,
            Supplier<Box> constant,
            Supplier<Box> buttons) {
        screen = shell.screen();
        this.turn = turn;
        this.coach = coach;
        this.instructions = instructions;
        this.constant = constant;
        this.buttons = buttons;
        Supplier<String> count = () -> turn.phase() instanceof Phase.Rolling rolling
                ? turn.match().referee().runningCount(turn.position(), rolling.shot(), table.clock())
                : "";
        scoreboard = new Scoreboard(shell, turn.match(), title, turn::position, count, hand::toggle);
    }

    @Override
    public void update(float tpf) {
        // The question at the end of a rack is the result card's.
        Prompt prompt = turn.position().rackOver() ? null : turn.prompt().orElse(null);
        if (prompt != null && !prompt.equals(answering)) {
            answers.clearChildren();
            Answers.to(prompt, turn).forEach(answer -> answers.add(answer.low()));
        }
        answering = prompt;
        // Beside a result card the bar has nothing to say, and shrinks to its buttons.
        float width = turn.position().rackOver() ? 0 : screen.width();
        if (width != fittedWidth) {
            fittedWidth = width;
            bar.width(width == 0 ? 0 : barWidth()).leastHeight(width == 0 ? 0 : barHeight());
        }
    }

    @Override
    protected void initialize(Application app) {
        Text news = Text.strong("").following(this::headline).colour(() -> isAlarming() ? Theme.WARNING : Theme.TEXT);
        Text advice = Text.body("")
                .following(() -> turn.position().rackOver() ? "" : instructions.line())
                .colour(() -> headline().isEmpty() ? Theme.TEXT : Theme.MUTED);
        Box lines =
                Box.column().gap(1).addWhen(() -> !headline().isEmpty(), news).add(advice);
        Fitted words = new Fitted(lines, this::wordsWidth, () -> barHeight() - BUTTONS_HEIGHT).reflowing(width -> {
            news.wrap(width);
            advice.wrap(width);
        });
        Box row = Box.row(constant.get())
                .gap(5)
                .addWhen(() -> answering == null, buttons.get())
                .addWhen(() -> answering != null, answers);
        cue = CuePanel.of(
                turn,
                () -> turn.phase() instanceof Phase.Rolling rolling
                        ? rolling.struck()
                        : turn.aim().preview().strike());
        bar = Box.row()
                .addGrowing(Box.column()
                        .gap(0)
                        .addGrowing(Box.row().addWhen(() -> !turn.position().rackOver(), words))
                        .add(new Fitted(row, this::wordsWidth, this::barHeight)))
                .addWhen(() -> !turn.position().rackOver(), new Fitted(cue, this::barWidth, () -> BAR_HEIGHT))
                .panel(Theme.PANEL, Theme.MARGIN, 4);
    }

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        scoreboard.show();
        screen.dock(bar, Anchor.BOTTOM, 0, -Scoreboard.TOWARDS_EDGE);
    }

    @Override
    protected void onDisable() {
        scoreboard.hide();
        screen.undock(bar);
    }

    private float barWidth() {
        return Math.min(BAR_WIDEST, screen.width() - Theme.MARGIN) - 2 * Theme.MARGIN;
    }

    private float barHeight() {
        return BAR_HEIGHT + (screen.width() < NARROW ? LINE_HEIGHT : 0);
    }

    private float wordsWidth() {
        return barWidth() - cue.getSize().x - Theme.GAP;
    }

    private String headline() {
        return turn.position().rackOver() ? "" : warning().or(coach::words).orElse(turn.news());
    }

    /** A new hint is not hidden by a warning about the stroke that it would replace. */
    private Optional<String> warning() {
        return coach.isUntouched() ? Optional.empty() : instructions.warning();
    }

    private boolean isAlarming() {
        return warning().isPresent() || (turn.newsIsFault() && coach.words().isEmpty());
    }
}
