package baize.pool.view.hud;

import baize.pool.match.Match;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.view.session.Attendance;
import baize.pool.view.table.EquipmentSettings;
import baize.pool.view.turn.Commentary;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Fitted;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.HAlignment;
import com.simsilica.lemur.Panel;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The strip at the top: each player with their score and their own balls, and between them the rest and the figures. */
public final class Scoreboard {
    // In UI units.
    private static final float NAME_WIDTH = 126;
    private static final float SCORE_WIDTH = 44;
    private static final float FIGURES_WIDTH = 210;
    private static final float HEIGHT = 38;
    /** How much nearer to the window's edge than other panels the HUD's strips stand. */
    static final float TOWARDS_EDGE = Theme.MARGIN - 2;

    private final Setup setup;
    private final Game game;
    private final String title;
    private final Referee referee;
    private final Screen screen;
    private final Settings settings;
    private final Supplier<Position> position;
    private final Supplier<String> count;
    private final IntConsumer ballClicked;
    private final Fitted strip;

    /** {@code count} is what is counted aloud while a shot runs, or empty. */
    public Scoreboard(
            Shell shell,
            Match match,
            String title,
            Supplier<Position> position,
            Supplier<String> count,
            IntConsumer ballClicked) {
        setup = match.setup();
        game = setup.game();
        this.title = title;
        referee = match.referee();
        screen = shell.screen();
        settings = shell.profile().settings();
        this.position = position;
        this.count = count;
        this.ballClicked = ballClicked;
        Box board = game.isFreePlay()
                ? Box.row(middle())
                : Box.row(player(0), tray(0), score(0), middle(), score(1), tray(1), player(1));
        board.gap(4).leastHeight(HEIGHT).centred().panel(Theme.PANEL, Theme.MARGIN, 3);
        strip = new Fitted(board, () -> screen.width() - Theme.MARGIN, screen::height);
    }

    public void show() {
        screen.dock(strip, Anchor.TOP, 0, TOWARDS_EDGE);
    }

    void hide() {
        screen.undock(strip);
    }

    private Box middle() {
        Supplier<BallSet> shared = () -> game.balls().without(owned(0)).without(owned(1));
        Box resting = Box.column(Text.note("").following(this::heading), tray(shared, !game.isFreePlay()))
                .gap(0)
                .centred();
        return Box.column(Box.row().width(FIGURES_WIDTH))
                .addWhen(() -> count.get().isEmpty(), resting)
                .addWhen(
                        () -> !count.get().isEmpty(),
                        Text.strong("").following(count).colour(Theme.ACCENT))
                .gap(0)
                .centred();
    }

    /** The race, with its standing where the large numbers are the rack's points, and then the game's figures. */
    private String heading() {
        Position now = position.get();
        String race = game.race().heading(title, setup.target());
        boolean showsRacks = game.rackPoints(now).isPresent() && setup.target() > 1;
        String racks =
                showsRacks ? " (" + now.score().first() + "–" + now.score().second() + ")" : "";
        return Stream.concat(Stream.of(race + racks), game.figures(now).stream())
                .collect(Collectors.joining("  ·  "));
    }

    private Panel tray(int player) {
        return tray(() -> owned(player), false);
    }

    private Panel tray(Supplier<BallSet> balls, boolean stacked) {
        return new BallTray(() -> contents(balls.get(), stacked), ballClicked);
    }

    private BallSet owned(int player) {
        return game.ballsOf(position.get(), player);
    }

    private BallTray.Contents contents(BallSet balls, boolean stacked) {
        Position now = position.get();
        BallSet legal = referee.targets(now);
        BallSet targets = !now.rackOver() && !legal.equals(now.layout().objectBalls()) ? legal : BallSet.EMPTY;
        return new BallTray.Contents(
                balls,
                referee.ballsDown(now),
                targets,
                EquipmentSettings.balls(settings, game),
                settings.get(Settings.COLOUR_BLIND),
                stacked);
    }

    private Box player(int index) {
        Text name = Text.strong(Commentary.name(setup, index))
                .cut(NAME_WIDTH)
                .colour(() -> isUp(index) ? Theme.ACCENT : Theme.MUTED);
        Text standing =
                Text.note("").following(() -> standing(index)).colour(() -> isUp(index) ? Theme.TEXT : Theme.MUTED);
        HAlignment alignment = index == 0 ? HAlignment.Left : HAlignment.Right;
        name.setTextHAlignment(alignment);
        standing.setTextHAlignment(alignment);
        return Box.column(name, standing).gap(0).width(NAME_WIDTH);
    }

    private Box score(int index) {
        Supplier<String> points = () -> String.valueOf(
                game.rackPoints(position.get()).orElse(position.get().score()).of(index));
        return Box.column(Text.title("")
                        .centred()
                        .following(points)
                        .colour(() -> isUp(index) ? Theme.ACCENT : Theme.MUTED))
                .width(SCORE_WIDTH);
    }

    private boolean isUp(int index) {
        return position.get().turn() == index && !Attendance.isAwaited(setup);
    }

    private String standing(int index) {
        Position now = position.get();
        if (now.rackOver() || Attendance.isAwaited(setup)) {
            return isUp(index) ? "Winner" : " ";
        }
        return game.standing(now, index);
    }
}
