package baize.pool.view.career;

import baize.pool.career.Career;
import baize.pool.career.History;
import baize.pool.career.Member;
import baize.pool.games.Games;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TableChange;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;

/** The career screen: its pages, and beside two of them the profile's rating in each game. */
final class CareerDialog {
    enum Page {
        LADDER,
        TOURNAMENT,
        STATISTICS,
        TROPHIES,
        PROFILES
    }

    // In UI units.
    static final float WIDTH = 696;
    static final float HEIGHT = 392;
    private static final float GAMES_WIDTH = 166;
    static final float BESIDE_GAMES = WIDTH - GAMES_WIDTH - 2 * Theme.GAP;

    private final Shell shell;
    private final PoolSession session;
    private final Dialog dialog;
    private final Box body = Box.column().leastHeight(HEIGHT);
    private final TournamentPage tournament;
    private final StatisticsPage statistics = new StatisticsPage();
    private final TrophiesPage trophies;
    private Page page = Page.LADDER;
    private Game game;

    CareerDialog(Shell shell, PoolSession session, TrophyViewing hall) {
        this.shell = shell;
        this.session = session;
        dialog = new Dialog(shell.screen(), "Career", WIDTH);
        tournament = new TournamentPage(this);
        trophies = new TrophiesPage(hall);
        Game onTable = session.match().setup().game();
        game = onTable.isFreePlay() ? Games.STANDARD : onTable;
    }

    void show(Page first) {
        career().refresh();
        turnTo(first);
        dialog.add(body)
                .besideButtons(Choices.of(List.of(Page.values()), Text::caption, () -> page, this::turnTo))
                .button("Close", () -> {})
                .show();
    }

    Screen screen() {
        return shell.screen();
    }

    PoolSession session() {
        return session;
    }

    Career career() {
        return session.seats().career();
    }

    Member member() {
        return session.seats().current();
    }

    Game game() {
        return game;
    }

    void play(Setup match) {
        TableChange.make(shell, session, () -> session.play(match));
    }

    /** Draws the page afresh, after what it shows has changed. */
    void rebuild() {
        History history = career().history(member());
        body.clearChildren();
        body.addGrowing(
                switch (page) {
                    case LADDER -> besideGames(history, new LadderPage(this, history.in(game)).build());
                    case TOURNAMENT -> tournament.build(form -> besideGames(history, form));
                    case STATISTICS -> besideGames(history, statistics.build(game, history.in(game)));
                    case TROPHIES -> trophies.build(member(), history);
                    case PROFILES -> new ProfilesPage(this).build();
                });
    }

    private void turnTo(Page next) {
        page = next;
        rebuild();
    }

    private Box besideGames(History history, Box content) {
        Box games = Box.column(Text.strong(member().name()).cut(GAMES_WIDTH).colour(Theme.ACCENT))
                .gap(4)
                .width(GAMES_WIDTH);
        for (Game each : Games.ALL) {
            if (!each.isFreePlay()) {
                games.add(gameLine(each, history.in(each)));
            }
        }
        return Box.row(games).addGrowing(content).gap(2 * Theme.GAP);
    }

    private Box gameLine(Game listed, History played) {
        PushButton button = PushButton.listItem(listed.title(), GAMES_WIDTH, () -> {
                    game = listed;
                    rebuild();
                })
                .selectedWhen(() -> game.equals(listed));
        boolean rated = !played.rated().entries().isEmpty();
        return Box.row()
                .addGrowing(button)
                .add(Cells.right(
                        rated
                                ? Text.body(String.valueOf(played.rating()))
                                : Text.note("–").colour(Theme.FAINT),
                        38))
                .gap(2);
    }
}
