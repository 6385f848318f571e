package baize.pool.view.hud;

import baize.pool.view.controls.PoolKeys;
import baize.pool.view.stroke.BallInHand;
import baize.pool.view.turn.Coach;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.shell.ShellKeys;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The panels at the table: the scoreboard above, and below it what happened, what to do, the buttons and the stroke. */
public final class HudState extends BaseAppState {
    private static final Setting<Boolean> TAUGHT = Setting.flag("pool.taught", false);
    // In UI units.
    private static final float BAR_WIDEST = 1000;

    private final Shell shell;
    private final TurnState turn;
    private final BallInHand hand;
    private final Coach coach;
    private final Instructions instructions;
    private final Supplier<Box> buttons;
    private final Box answers = Box.row().gap(6);
    private final Text news = Text.strong("");
    private final Text advice = Text.body("").colour(Theme.MUTED);
    private Box scoreboard;
    private Box cue;
    private Box bar;
    private Box bottom;
    private Box lesson;
    private @Nullable Prompt answering;
    private float width;

    /** {@code buttons} are shown whenever there is no question to answer. */
    public HudState(
            Shell shell,
            TurnState turn,
            BallInHand hand,
            Coach coach,
            Instructions instructions,
            Supplier<Box> buttons) {
        this.shell = shell;
        this.turn = turn;
        this.hand = hand;
        this.coach = coach;
        this.instructions = instructions;
        this.buttons = buttons;
    }

    @Override
    public void update(float tpf) {
        if (turn.phase() instanceof Phase.Rolling
                && !turn.match().playerToMove().computer()) {
            shell.profile().settings().set(TAUGHT, true);
        }
        Prompt prompt = turn.prompt().orElse(null);
        if (prompt != null && !prompt.equals(answering)) {
            answers.clearChildren();
            prompt.options()
                    .forEach(option -> answers.add(new PushButton(option.caption(), () -> answer(prompt, option))
                            .selectedWhen(() -> option.equals(prompt.selected()))));
        }
        answering = prompt;
        float wanted = Math.min(BAR_WIDEST, shell.screen().width() - 2 * Theme.MARGIN) - 2 * Theme.MARGIN;
        if (wanted != width) {
            width = wanted;
            bar.width(width);
            float textWidth = width - cue.getPreferredSize().x - Theme.GAP;
            news.wrap(textWidth);
            advice.wrap(textWidth);
        }
    }

    @Override
    protected void initialize(Application app) {
        Settings settings = shell.profile().settings();
        scoreboard = Scoreboard.of(turn.match(), turn::position, settings, hand::toggle);
        news.following(this::headline).colour(() -> isAlarming() ? Theme.WARNING : Theme.TEXT);
        advice.following(instructions::line).colour(() -> news.getText().isEmpty() ? Theme.TEXT : Theme.MUTED);
        Box words = Box.column()
                .gap(2)
                .addWhen(() -> !headline().isEmpty(), news)
                .add(advice)
                .addSpring()
                .addWhen(() -> turn.prompt().isEmpty(), buttons.get())
                .addWhen(() -> turn.prompt().isPresent(), answers);
        cue = CuePanel.of(
                turn,
                () -> turn.phase() instanceof Phase.Rolling rolling
                        ? rolling.struck()
                        : turn.aim().preview().strike());
        bar = Box.row().addGrowing(words).add(cue).panel(Theme.PANEL, Theme.MARGIN, 10);
        lesson = lesson();
        bottom = Box.column()
                .addWhen(() -> !settings.get(TAUGHT) && !shell.profile().unattended(), lesson)
                .add(bar)
                .gap(6);
    }

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        shell.screen().dock(scoreboard, Anchor.TOP);
        shell.screen().dock(bottom, Anchor.BOTTOM);
    }

    @Override
    protected void onDisable() {
        shell.screen().undock(scoreboard);
        shell.screen().undock(bottom);
    }

    private String headline() {
        return instructions.warning().or(coach::words).orElse(turn.news());
    }

    private boolean isAlarming() {
        return instructions.warning().isPresent()
                || (turn.newsIsFault() && coach.words().isEmpty());
    }

    /** Two clicks can fall in one frame, and the second finds its question already answered. */
    private void answer(Prompt prompt, Prompt.Option option) {
        if (turn.prompt().filter(prompt::equals).isPresent()) {
            option.action().run();
        }
    }

    private Box lesson() {
        return Box.evenRow(
                        step(
                                "1  Aim",
                                "Point with the mouse. Hold " + shell.controls().keyName(PoolKeys.FINE)
                                        + " for fine aim."),
                        step("2  Draw back", "Hold the left button and pull back for power."),
                        step(
                                "3  Let go",
                                "The cue strikes. " + shell.controls().keyName(ShellKeys.MENU) + " cancels; "
                                        + shell.controls().keyName(ShellKeys.HELP) + " lists every key."))
                .panel(Theme.PANEL, Theme.MARGIN, 8);
    }

    private static Box step(String title, String text) {
        return Box.column(Text.heading(title), Text.body(text).wrap(225)).gap(1);
    }
}
