package baize.pool.review;

import baize.pool.practice.Topic;
import org.jspecify.annotations.Nullable;

/**
 * What the coach makes of one shot.
 *
 * @param words a sentence or two, which name no player
 * @param topic what to practise; null if there is nothing to learn from it
 */
public record Finding(Blame blame, String words, @Nullable Topic topic) {}
