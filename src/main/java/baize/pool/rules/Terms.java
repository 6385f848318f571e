package baize.pool.rules;

import baize.pool.physics.TableSpec;
import java.util.Set;

/**
 * What a game's rules need to know of all that was agreed for a match.
 *
 * @param target the score that wins
 * @param options the ids of the {@link RuleOption}s that are on
 * @param rackGap the mean gap between racked balls, in metres
 */
public record Terms(TableSpec table, int target, Set<String> options, double rackGap) {
    public boolean has(RuleOption option) {
        return options.contains(option.id());
    }
}
