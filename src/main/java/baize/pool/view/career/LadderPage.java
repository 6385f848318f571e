package baize.pool.view.career;

import baize.hall.Trophy;
import baize.pool.career.Awards;
import baize.pool.career.ComputerRatings;
import baize.pool.career.Elo;
import baize.pool.career.History;
import baize.pool.career.Rival;
import baize.pool.career.Share;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The characters by their ratings in one game, with the player among them. Every one can be played at any time. */
final class LadderPage {
    // In UI units.
    private static final float ICON = 19;
    private static final float NAME_WIDTH = 128;
    private static final float STYLE_WIDTH = 88;
    private static final float RATING_WIDTH = 42;
    private static final float RECORD_WIDTH = 62;
    private static final float CHANCE_WIDTH = 80;
    private static final float BUTTON_WIDTH = 52;
    private static final float GAP = 5;

    private final CareerDialog dialog;
    private final History history;
    private final Setup terms;

    /** {@code history} is that of the dialog's game. */
    LadderPage(CareerDialog dialog, History history) {
        this.dialog = dialog;
        this.history = history;
        terms = dialog.session().termsOf(dialog.game());
    }

    Box build() {
        List<Rival> ladder = Stream.of(Rival.values())
                .sorted(Comparator.comparingInt(this::rating).reversed())
                .toList();
        int above = (int) ladder.stream()
                .filter(rival -> rating(rival) > history.rating())
                .count();
        List<Trophy> won = Awards.of(dialog.career().history(dialog.member()));
        Box page = Box.column(heading()).gap(4);
        for (int place = 0; place <= ladder.size(); place++) {
            if (place == above) {
                page.add(own());
            }
            if (place < ladder.size()) {
                Rival rival = ladder.get(place);
                page.add(rung(rival, won.contains(Awards.medal(rival)), place == Math.max(0, above - 1)));
            }
        }
        return page.addSpring()
                .add(Text.note(terms() + " A hint or an undo makes a match unrated.")
                        .wrap(CareerDialog.BESIDE_GAMES));
    }

    private String terms() {
        Game game = terms.game();
        return game.race().heading(game.title(), terms.target()) + ", as set in New game.";
    }

    private static Box heading() {
        return line(
                Cells.left(Text.heading("Player"), ICON + GAP + NAME_WIDTH),
                Cells.left(Text.heading("Style"), STYLE_WIDTH - 12),
                Cells.right(Text.heading("Rating"), RATING_WIDTH + 12),
                Cells.right(Text.heading("Won"), RECORD_WIDTH),
                Cells.right(Text.heading("Chance"), CHANCE_WIDTH));
    }

    private Box rung(Rival rival, boolean beaten, boolean next) {
        Player player = rival.player();
        Setup match =
                terms.toBuilder().players(dialog.member().player(), player).build();
        double chance = Elo.chance(history.rating() - (double) rating(rival), match);
        PushButton play =
                new PushButton("Play", () -> dialog.play(match)).compact().selectedWhen(() -> next);
        Box rung = line(
                        new TrophyIcon(Awards.medal(rival), beaten, ICON),
                        Cells.left(Text.body(player.name()), NAME_WIDTH),
                        Cells.left(Text.note(CareerWords.style(player.style())), STYLE_WIDTH),
                        Cells.right(Text.body(String.valueOf(rating(rival))), RATING_WIDTH),
                        won(history.against(rival).wins()),
                        Cells.right(Text.note(Math.max(1, Math.min(99, Math.round(100 * chance))) + "%"), CHANCE_WIDTH))
                .addSpring()
                .add(Box.column(play).width(BUTTON_WIDTH));
        rung.setName(player.name());
        return rung;
    }

    private Box own() {
        boolean settled = history.rated().entries().size() >= Elo.PROVISIONAL_MATCHES;
        return line(
                        Box.row().width(ICON),
                        Cells.left(Text.strong(dialog.member().name()).colour(Theme.ACCENT), NAME_WIDTH),
                        Cells.left(Text.note(settled ? "" : "Provisional"), STYLE_WIDTH),
                        Cells.right(
                                Text.strong(String.valueOf(history.rating())).colour(Theme.ACCENT), RATING_WIDTH),
                        won(history.wins()))
                .panel(Theme.RAISED, 0, 3);
    }

    private static Box won(Share wins) {
        return Cells.right(Text.note(wins.tried() == 0 ? "" : wins.made() + " of " + wins.tried()), RECORD_WIDTH);
    }

    private static Box line(Panel... cells) {
        return Box.row(cells).gap(GAP);
    }

    private int rating(Rival rival) {
        return ComputerRatings.of(rival, terms.game());
    }
}
