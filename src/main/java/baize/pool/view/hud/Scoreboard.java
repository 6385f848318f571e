package baize.pool.view.hud;

import baize.pool.match.Match;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.shell.Settings;
import baize.ui.Box;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.HAlignment;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The panel at the top: the players, whose turn it is, their groups and scores, and the balls that are down. */
public final class Scoreboard {
    /** In UI units, with the margins round it. */
    public static final float HEIGHT = 88;

    private static final float NAME_WIDTH = 136;
    private static final float SCORE_WIDTH = 44;

    private final Setup setup;
    private final Referee referee;
    private final Supplier<Position> position;

    private Scoreboard(Match match, Supplier<Position> position) {
        setup = match.setup();
        referee = match.referee();
        this.position = position;
    }

    public static Box of(Match match, Supplier<Position> position, Settings settings, IntConsumer ballClicked) {
        return new Scoreboard(match, position).build(settings, ballClicked);
    }

    private Box build(Settings settings, IntConsumer ballClicked) {
        BallTray tray = new BallTray(setup.game(), () -> contents(settings), ballClicked);
        Game game = setup.game();
        String heading = game.race().heading(game.title(), setup.target());
        Box middle = Box.column(Text.note(heading), tray).gap(2).centred();
        Box board = game.isFreePlay()
                ? Box.row(middle)
                : Box.row(player(0, HAlignment.Left), score(0), middle, score(1), player(1, HAlignment.Right));
        return board.gap(5).centred().panel(Theme.PANEL, Theme.MARGIN, 8);
    }

    private BallTray.Contents contents(Settings settings) {
        Position now = position.get();
        BallSet legal = referee.targets(now);
        BallSet targets = !now.rackOver() && !legal.equals(now.layout().objectBalls()) ? legal : BallSet.EMPTY;
        return new BallTray.Contents(referee.ballsDown(now), targets, settings.get(Settings.COLOUR_BLIND));
    }

    private Box player(int index, HAlignment alignment) {
        Text name = Text.strong(setup.player(index).name())
                .cut(NAME_WIDTH)
                .colour(() -> isUp(index) ? Theme.ACCENT : Theme.MUTED);
        Text standing =
                Text.note("").following(() -> standing(index)).colour(() -> isUp(index) ? Theme.TEXT : Theme.FAINT);
        name.setTextHAlignment(alignment);
        standing.setTextHAlignment(alignment);
        return Box.column(name, standing).gap(1).width(NAME_WIDTH);
    }

    private Box score(int index) {
        return Box.column(Text.title("")
                        .centred()
                        .following(() -> String.valueOf(position.get().score().of(index)))
                        .colour(() -> isUp(index) ? Theme.ACCENT : Theme.MUTED))
                .width(SCORE_WIDTH);
    }

    private boolean isUp(int index) {
        return position.get().turn() == index;
    }

    private String standing(int index) {
        Position now = position.get();
        if (now.rackOver()) {
            return isUp(index) ? "Winner" : " ";
        }
        return setup.game().standing(now, index);
    }
}
