package baize.pool.view.career;

import baize.hall.Trophy;
import baize.pool.career.Awards;
import baize.pool.career.History;
import baize.pool.career.Member;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;
import java.util.stream.Stream;

/** What a profile has won, shelf by shelf, and how to win the rest. */
final class TrophiesPage {
    private static final int IN_A_ROW = 3;

    // In UI units.
    private static final float ICON = 26;
    private static final float TITLE_WIDTH = CareerDialog.WIDTH / IN_A_ROW - ICON - 2 * Theme.GAP;

    private final TrophyViewing hall;

    TrophiesPage(TrophyViewing hall) {
        this.hall = hall;
    }

    Box build(Member member, History history) {
        List<Trophy> all = Stream.concat(Awards.of(history).stream(), hall.stars().stream())
                .toList();
        Box page = Box.column(Box.row()
                .addGrowing(Text.strong(member.name() + ": " + CareerWords.count(all.size(), "trophy", "trophies"))
                        .cut(480))
                .add(new PushButton("See them in the hall", hall::look).enabledWhen(hall::hasCase))
                .centred());
        for (Trophy.Form form : Trophy.Form.values()) {
            page.add(shelf(
                    form, all.stream().filter(trophy -> trophy.form() == form).toList()));
        }
        return page;
    }

    private static Box shelf(Trophy.Form form, List<Trophy> won) {
        Box content = won.isEmpty()
                ? Box.row(new TrophyIcon(new Trophy(form, Trophy.Metal.GOLD, ""), false, ICON), Text.note(advice(form)))
                : Box.grid(IN_A_ROW, 4, won.stream().map(TrophiesPage::labelled).toList());
        return Box.column(Text.heading(name(form)), content).gap(4).panel(Theme.SUNKEN, 8, 8);
    }

    private static Box labelled(Trophy trophy) {
        return Box.row(
                new TrophyIcon(trophy, true, ICON),
                Text.note(trophy.title()).colour(Theme.TEXT).wrap(TITLE_WIDTH));
    }

    private static String name(Trophy.Form form) {
        return switch (form) {
            case CUP -> "Cups";
            case BALL -> "Feats";
            case MEDAL -> "Medals";
            case STAR -> "Arcade stars";
        };
    }

    private static String advice(Trophy.Form form) {
        return switch (form) {
            case CUP -> "Win a tournament without help. Four players make the cup silver, and eight gold.";
            case BALL -> "Run out a rack or make a big break, in a match without help.";
            case MEDAL -> "Beat a player of the ladder in a rated match.";
            case STAR -> "Win a level at the arcade cabinet.";
        };
    }
}
