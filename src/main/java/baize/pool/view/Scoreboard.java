package baize.pool.view;

import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Group;
import baize.pool.rules.Match;
import baize.pool.rules.Position;
import baize.pool.rules.Referee;
import baize.pool.rules.Setup;
import baize.shell.Settings;
import baize.ui.Box;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.HAlignment;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The panel at the top: the players, whose turn it is, their groups and scores, and the balls that are down. */
final class Scoreboard {
    /** In UI units, with the margins round it. */
    static final float HEIGHT = 88;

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

    static Box of(Match match, Supplier<Position> position, Settings settings, IntConsumer ballClicked) {
        return new Scoreboard(match, position).build(settings, ballClicked);
    }

    private Box build(Settings settings, IntConsumer ballClicked) {
        BallTray tray = new BallTray(setup.game().balls().size(), () -> contents(settings), ballClicked);
        Box middle =
                Box.column(Text.note("").following(this::title), tray).gap(2).centred();
        Box board = setup.game() == Game.PRACTICE
                ? Box.row(middle)
                : Box.row(player(0, HAlignment.Left), score(0), middle, score(1), player(1, HAlignment.Right));
        return board.gap(5).centred().panel(Theme.PANEL, Theme.MARGIN, 8);
    }

    private BallTray.Contents contents(Settings settings) {
        Position now = position.get();
        boolean limited = setup.game() == Game.EIGHT_BALL || setup.game() == Game.NINE_BALL;
        BallSet targets = limited && now.awaitsShot() ? referee.targets(now) : BallSet.EMPTY;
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

    private String title() {
        String game = Commentary.game(setup.game());
        return switch (setup.game()) {
            case PRACTICE -> game;
            case STRAIGHT -> game + " to " + setup.target();
            case EIGHT_BALL, NINE_BALL -> setup.target() == 1 ? game : game + " · race to " + setup.target();
        };
    }

    private String standing(int index) {
        Position now = position.get();
        if (now.rackOver()) {
            return isUp(index) ? "Winner" : " ";
        }
        if (setup.game() == Game.EIGHT_BALL) {
            Group group = now.group(index);
            int left = group.balls().and(now.layout().objectBalls()).size();
            return group == Group.OPEN
                    ? "Open table"
                    : Text.caption(group) + " · " + (left == 0 ? "on the 8" : left + " left");
        }
        int fouls = now.fouls().of(index);
        if (fouls > 0) {
            return fouls == 1 ? "On one foul" : "On two fouls";
        }
        return isUp(index) ? "At the table" : "Waiting";
    }
}
