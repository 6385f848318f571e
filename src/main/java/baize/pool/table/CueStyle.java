package baize.pool.table;

/** The finishes of a playing cue that a player can choose among. Its shape is its game's. */
public enum CueStyle {
    CLASSIC,
    COBALT,
    CARBON
}
