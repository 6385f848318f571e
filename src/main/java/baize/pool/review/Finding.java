package baize.pool.review;

import baize.pool.practice.Topic;
import org.jspecify.annotations.Nullable;

/**
 * What the coach makes of one shot.
 *
 * @param words a sentence or two, which name no player
 * @param topic what to practise; null if there is nothing to learn from it
 */
public record Finding(Blame blame, String words, @Nullable Topic topic) {
    /** A chance as the coach says it. Nothing that is still to be played is sure or impossible. */
    public static String percent(double chance) {
        return Math.max(1, Math.min(99, Math.round(100 * chance))) + "%";
    }
}
