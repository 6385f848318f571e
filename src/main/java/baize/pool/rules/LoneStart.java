package baize.pool.rules;

/** The state and the declaration that a {@link LoneRequest} stands for. */
public record LoneStart(GameState state, Declaration declared) {}
