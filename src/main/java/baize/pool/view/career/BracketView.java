package baize.pool.view.career;

import baize.hall.Trophy;
import baize.pool.career.Awards;
import baize.pool.career.Bracket;
import baize.pool.career.MatchRecord;
import baize.pool.career.Tournament;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.ui.Box;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.List;
import java.util.Optional;

/** A tournament's bracket: a column of ties for each round, joined by lines, and the cup at the end. */
final class BracketView {
    // In UI units.
    private static final float LINK_WIDTH = 14;
    private static final float CUP_WIDTH = 104;
    private static final float WIDEST_TIE = 190;
    private static final float SCORE_WIDTH = 30;
    private static final float PADDING = 7;

    private static final int ROOMY_TIES = 4;

    private final Bracket bracket;
    private final float tieWidth;
    private final boolean roomy;

    BracketView(Bracket bracket, float width) {
        this.bracket = bracket;
        tieWidth = Math.min(WIDEST_TIE, (width - CUP_WIDTH) / bracket.rounds().size() - LINK_WIDTH);
        roomy = bracket.rounds().get(0).size() <= ROOMY_TIES;
    }

    Box build() {
        Box headings = Box.row().gap(0).addSpring();
        Box columns = Box.row().gap(0).addSpring();
        List<List<Bracket.Tie>> rounds = bracket.rounds();
        for (int round = 0; round < rounds.size(); round++) {
            List<Bracket.Tie> ties = rounds.get(round);
            headings.add(Cells.left(Text.heading(CareerWords.round(ties.size())), tieWidth + LINK_WIDTH));
            Box column = Box.column().gap(0).width(tieWidth);
            for (Bracket.Tie tie : ties) {
                column.addGrowing(centred(tie(tie, round == 0)));
            }
            columns.add(column, new Links(ties));
        }
        headings.add(Box.row().width(CUP_WIDTH)).addSpring();
        columns.add(centred(cup()).width(CUP_WIDTH)).addSpring();
        return Box.column(headings).addGrowing(columns).gap(2);
    }

    private static Box centred(Box content) {
        return Box.column().gap(1).addSpring().add(content).addSpring();
    }

    private Box tie(Bracket.Tie tie, boolean firstRound) {
        boolean next = bracket.next().filter(match -> match.equals(tie.match())).isPresent();
        return Box.column(line(tie, 0, firstRound), line(tie, 1, firstRound))
                .gap(roomy ? 4 : 0)
                .panel(next ? Theme.HOVER : Theme.SUNKEN, PADDING, roomy ? 6 : 2);
    }

    private Box line(Bracket.Tie tie, int place, boolean firstRound) {
        Tournament.Entrant entrant = tie.entrant(place);
        if (entrant == null) {
            return Box.row(text(firstRound ? "Bye" : "–").colour(Theme.FAINT));
        }
        boolean out = tie.winner() != null && !entrant.equals(tie.winner());
        ColorRGBA ink = out ? Theme.FAINT : entrant.player().computer() ? Theme.TEXT : Theme.ACCENT;
        MatchRecord result = tie.result();
        Setup match = tie.match();
        String figure = firstRound && roomy && tie.winner() == null ? String.valueOf(entrant.rating()) : "";
        if (result != null && match != null) {
            figure = String.valueOf(
                    result.side(match.first().equals(entrant.player()) ? 0 : 1).score());
        }
        float room = tieWidth - 2 * PADDING - (figure.isEmpty() ? 0 : SCORE_WIDTH);
        return Box.row(text(entrant.player().name()).cut(room).colour(ink))
                .addSpring()
                .add(Text.note(figure).colour(result == null ? Theme.MUTED : ink))
                .gap(0);
    }

    private Text text(String words) {
        return roomy ? Text.body(words) : Text.note(words);
    }

    private Box cup() {
        Optional<Player> champion = bracket.champion();
        Tournament tournament = bracket.tournament();
        Trophy cup = Awards.cup(tournament.entrants().size(), tournament.title());
        Text name =
                Text.body(champion.map(Player::name).orElse(" ")).cut(CUP_WIDTH).centred();
        // An empty line above keeps the cup level with the final.
        return Box.column(Text.body(" "), new TrophyIcon(cup, champion.isPresent(), 64), name.colour(Theme.ACCENT));
    }

    /** The lines from a round's ties to the next round's, lit where a winner has gone along them. */
    private static final class Links extends PaintedWidget {
        private final List<Bracket.Tie> ties;

        Links(List<Bracket.Tie> ties) {
            super(LINK_WIDTH, 0);
            this.ties = ties;
        }

        @Override
        protected void paint(ShapeBatch shapes, float width, float height) {
            float pitch = height / ties.size();
            for (boolean decided : new boolean[] {false, true}) {
                for (int place = 0; place < ties.size(); place++) {
                    if (decided == (ties.get(place).winner() != null)) {
                        float from = height - (place + 0.5f) * pitch;
                        float to = ties.size() == 1 ? from : from + (place % 2 == 0 ? -pitch : pitch) / 2;
                        ColorRGBA colour = decided ? Theme.ACCENT : Theme.FAINT;
                        shapes.line(0, from, width / 2, from, 1.3f, colour)
                                .line(width / 2, from, width / 2, to, 1.3f, colour)
                                .line(width / 2, to, width, to, 1.3f, colour);
                    }
                }
            }
        }
    }
}
