package baize.pool.view.menus;

import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.pool.view.session.MatchSettings;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The first screen, and New game: a game, an opponent and Start, with the details on two further pages. */
final class StartDialog {
    private enum Page {
        GAME,
        OPTIONS,
        EQUIPMENT
    }

    // In UI units.
    private static final float WIDTH = 660;
    private static final float PAGE_HEIGHT = 346;
    private static final float TILE_HEIGHT = 46;
    private static final int TILES_IN_A_ROW = 4;

    private final Settings settings;
    private final MatchForms forms;
    private final Dialog dialog;
    private final Runnable lessons;

    private Page page = Page.GAME;

    /** The three actions open the screens of their names. */
    StartDialog(Shell shell, String title, Runnable lessons, Runnable online, Runnable career) {
        settings = shell.profile().settings();
        forms = new MatchForms(settings);
        dialog = new Dialog(shell.screen(), title, WIDTH);
        this.lessons = lessons;
        dialog.button(new PushButton("Online", online)).button(new PushButton("Career", career));
    }

    /** A greeting has no such button, as there is nothing yet to go back to. */
    StartDialog cancellable() {
        dialog.button("Cancel", () -> {});
        return this;
    }

    /** Offers, above the games, to go on with the match on the table. */
    StartDialog resuming(String standing) {
        PushButton resume = dialog.closing("Continue", () -> {}).primary();
        dialog.focus(resume)
                .add(Box.row()
                        .addGrowing(Text.body(standing).wrap(WIDTH - 130))
                        .add(resume)
                        .centred()
                        .panel(Theme.SUNKEN, 10, 6));
        return this;
    }

    /** {@code start} begins the match that the settings then describe. */
    void show(Runnable start) {
        MatchSettings.recommend(settings);
        settings.set(MatchSettings.OFFERED_REAL, true);
        Box pages = Box.column()
                .addWhen(() -> page == Page.GAME, games())
                .addWhen(() -> page == Page.OPTIONS && !forms.game().isFreePlay(), forms.rules())
                .addWhen(
                        () -> page == Page.OPTIONS && forms.game().isFreePlay(),
                        Text.body("Practice has no rules to agree on."))
                .addWhen(() -> page == Page.EQUIPMENT, forms.equipment())
                .leastHeight(PAGE_HEIGHT);
        dialog.add(pages)
                .besideButtons(Choices.of(List.of(Page.values()), Text::caption, () -> page, chosen -> page = chosen))
                .primary("Start", start)
                .show();
    }

    private Box games() {
        List<Panel> tiles = new ArrayList<>();
        for (Game game : Games.ALL) {
            tiles.add(tile(
                    game,
                    game.emblem(),
                    game.title(),
                    () -> isChosen(game),
                    () -> settings.set(MatchSettings.GAME, game)));
        }
        tiles.add(tile(Games.FREE_PLAY, BallSet.of(Ball.CUE, 1), "Lessons", () -> false, lessons));
        Box opponents = settings.choice(
                MatchSettings.OPPONENT, level -> level == Level.HUMAN ? "A friend" : Text.caption(level));
        Box practiceTables = settings.choice(MatchSettings.GAME, Games.FREE_PLAYS, StartDialog::kindOfTable);
        return Box.column(Box.grid(TILES_IN_A_ROW, Theme.GAP, tiles), Box.row())
                .addWhen(() -> !forms.game().isFreePlay(), MatchForms.field("Opponent", opponents))
                .addWhen(() -> forms.game().isFreePlay(), MatchForms.field("Practise on", practiceTables))
                .addWhen(() -> forms.table().isAmerican(), MatchForms.field("Table", presets()))
                .add(MatchForms.field("", Text.note("").following(this::tableWords)));
    }

    private Box presets() {
        return Box.evenRow(
                        preset("Tournament", Physics.REAL, Table.TOURNAMENT),
                        preset("Classic", Physics.CLASSIC, Table.CLASSIC))
                .gap(3);
    }

    private PushButton preset(String caption, Physics physics, Table table) {
        return new PushButton(caption, () -> {
                    settings.set(MatchSettings.PHYSICS, physics);
                    settings.set(MatchSettings.TABLE, table);
                })
                .selectedWhen(() -> settings.get(MatchSettings.PHYSICS) == physics && forms.table() == table);
    }

    private String tableWords() {
        Table table = forms.table();
        if (!table.isAmerican()) {
            return table.title() + " table, with real physics.";
        }
        return table.title() + " table. "
                + switch (settings.get(MatchSettings.PHYSICS)) {
                    case CLASSIC -> "No spin: balls run straight and cushions are perfect mirrors.";
                    case SPIN -> "Spin and massés, but no jumps.";
                    case REAL -> "Recommended: spin, massés, jumps and true breaks.";
                };
    }

    private boolean isChosen(Game game) {
        return game.isFreePlay() ? forms.game().isFreePlay() : game.equals(forms.game());
    }

    private Box tile(Game game, BallSet balls, String caption, BooleanSupplier chosen, Runnable choose) {
        return Box.column(
                        new TablePicture(settings, () -> game, any -> balls, TILE_HEIGHT)
                                .chosenWhen(chosen)
                                .onClick(choose),
                        new PushButton(caption, choose).selectedWhen(chosen).compact())
                .gap(3);
    }

    private static String kindOfTable(Game freePlay) {
        Table table = freePlay.tables().get(0);
        return table.isAmerican() ? "American" : table.title();
    }
}
