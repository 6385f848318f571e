package baize.ui;

/** What panels take from each edge of the window, in pixels. The rest shows the scene. */
public record Margins(float left, float bottom, float right, float top) {}
