package baize.pool.rules;

/**
 * A variant of a game's rules, which is off unless agreed.
 *
 * @param id its name in the match file and the settings, which never changes once released
 * @param caption its line in the new match's form, beside buttons that read {@code off} and {@code on}
 */
public record RuleOption(String id, String caption, String off, String on) {}
