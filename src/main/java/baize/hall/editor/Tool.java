package baize.hall.editor;

/** What the handles on the selection do. */
enum Tool {
    MOVE("Drag it, or drag an arrow"),
    ROTATE("Drag a ring to turn it"),
    SCALE("Drag a square to resize or stretch it");

    private final String hint;

    Tool(String hint) {
        this.hint = hint;
    }

    String hint() {
        return hint;
    }
}
