package baize.ui;

/**
 * A key that went down or repeats, for a field or a dialog.
 *
 * @param code jME's code; with Ctrl, that of the key's letter rather than of its place
 * @param character what it typed, or 0
 * @param control Ctrl, or Cmd on a Mac
 */
public record KeyStroke(int code, char character, boolean shift, boolean control, boolean repeat) {}
