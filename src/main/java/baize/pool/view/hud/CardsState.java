package baize.pool.view.hud;

import baize.pool.match.Match;
import baize.pool.match.Result;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.view.camera.ShotLoop;
import baize.pool.view.career.CareerState;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Setting;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Fitted;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.simsilica.lemur.HAlignment;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cards that stand beside the table: a game's rules as it opens, and the result as a rack ends. */
public final class CardsState extends BaseAppState {
    // In UI units.
    private static final float RULES_WIDTH = 210;
    private static final float RESULT_WIDTH = 310;
    private static final float FIGURE_WIDTH = 82;

    private final Shell shell;
    private final TurnState turn;
    private final ShotLoop loop;
    private final CareerState career;
    private final Game game;
    private final Setting<Boolean> rulesRead;
    /** What the card is about: the game, or the question at the end of a rack. */
    private @Nullable Object subject;

    private @Nullable Fitted card;

    public CardsState(Shell shell, TurnState turn, ShotLoop loop, CareerState career) {
        this.shell = shell;
        this.turn = turn;
        this.loop = loop;
        this.career = career;
        game = turn.match().setup().game();
        rulesRead = Setting.flag("pool.rulesRead." + game.id(), false);
    }

    @Override
    public void update(float tpf) {
        Prompt ending = turn.position().rackOver() ? turn.prompt().orElse(null) : null;
        Object wanted = ending != null ? ending : wantsRules() ? game : null;
        if (Objects.equals(wanted, subject)) {
            return;
        }
        removeCard();
        subject = wanted;
        if (ending != null) {
            showResult(ending);
        } else if (wanted != null) {
            dock(rules());
        }
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {
        removeCard();
    }

    /** Until a person has played a shot, so that they can be read while the computer breaks. */
    private boolean wantsRules() {
        if (game.isFreePlay()
                || shell.profile().unattended()
                || shell.profile().settings().get(rulesRead)) {
            return false;
        }
        Match match = turn.match();
        boolean struck = turn.phase() instanceof Phase.Rolling && turn.isOurs();
        return !struck
                && match.shotSteps().stream()
                        .allMatch(step -> match.setup()
                                .player(match.positionBefore(step).turn())
                                .computer());
    }

    private Box rules() {
        Box rules = Box.column(Text.heading(game.title() + " in brief"));
        game.primer().forEach(line -> rules.add(Text.body(line).wrap(RULES_WIDTH)));
        return rules.add(new PushButton(
                        "Got it", () -> shell.profile().settings().set(rulesRead, true)))
                .width(RULES_WIDTH)
                .panel();
    }

    private void showResult(Prompt prompt) {
        Setup setup = turn.match().setup();
        Result result = new Result(turn.match());
        Box sheet = Box.column(Text.title(prompt.question()).wrap(RESULT_WIDTH));
        for (Result.Feat feat : result.feats()) {
            sheet.add(Text.strong(Commentary.name(setup, feat.player()) + " made " + feat.name() + ".")
                    .colour(Theme.ACCENT)
                    .wrap(RESULT_WIDTH));
        }
        sheet.add(Text.body(Commentary.ending(turn.match(), result)).wrap(RESULT_WIDTH), figures(setup, result));
        career.outcome(RESULT_WIDTH).ifPresent(sheet::add);
        result.decidingShot().ifPresent(shot -> {
            sheet.add(Text.note("The deciding shot is replayed on the table."));
            loop.show(shot);
        });
        List<PushButton> buttons = Answers.to(prompt, turn);
        Box answers = Box.column(
                        buttons.get(0),
                        Box.evenRow(buttons.subList(1, buttons.size()).toArray(PushButton[]::new))
                                .gap(5))
                .gap(5);
        dock(sheet.add(answers).width(RESULT_WIDTH).panel(Theme.DIALOG, 16, 14));
    }

    private void dock(Box content) {
        Screen screen = shell.screen();
        card = new Fitted(content, () -> screen.width() / 2, screen::heightBetweenBars);
        screen.dockBetweenBars(card, Anchor.RIGHT);
    }

    private void removeCard() {
        if (card != null) {
            shell.screen().undock(card);
        }
        card = null;
        subject = null;
        loop.stop();
    }

    private Box figures(Setup setup, Result result) {
        Box figures = Box.column(line(
                Text.note(""),
                columnHead(setup.first().name()),
                columnHead(setup.second().name())));
        for (Result.Row row : result.figures(turn::isLocal)) {
            figures.add(line(
                    Text.body(row.caption()).colour(Theme.MUTED), Text.body(row.first()), Text.body(row.second())));
        }
        return figures.gap(3).panel(Theme.SUNKEN, 10, 8);
    }

    /** Small and wrapped, so that a name of two words is shown whole. */
    private static Text columnHead(String name) {
        return Text.note(name).colour(Theme.ACCENT).cut(2 * FIGURE_WIDTH).wrap(FIGURE_WIDTH);
    }

    private static Box line(Text caption, Text... figures) {
        Box line = Box.row().gap(2).addGrowing(caption);
        for (Text figure : figures) {
            figure.setTextHAlignment(HAlignment.Right);
            line.add(Box.column(figure).width(FIGURE_WIDTH));
        }
        return line;
    }
}
