package baize.pool.view.career;

import baize.pool.career.MatchRecord;
import baize.pool.career.Share;
import baize.pool.match.Style;
import baize.ui.Text;

/** A career in the player's words. */
final class CareerWords {
    private CareerWords() {}

    static String style(Style style) {
        return style == Style.ALL_ROUNDER ? "All-rounder" : Text.caption(style);
    }

    static String percent(Share share) {
        return share.tried() == 0 ? "–" : Math.round(share.percent()) + "%";
    }

    static String count(int count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }

    /** Such as "1000 to 1042 (+42)". */
    static String change(MatchRecord.RatingChange rating) {
        int change = rating.after() - rating.before();
        return rating.before() + " → " + rating.after() + " (" + (change < 0 ? "−" : "+") + Math.abs(change) + ")";
    }

    /** The round that has so many ties. */
    static String round(int ties) {
        return switch (ties) {
            case 1 -> "Final";
            case 2 -> "Semi-finals";
            case 4 -> "Quarter-finals";
            default -> "Last " + 2 * ties;
        };
    }
}
