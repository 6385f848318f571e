package baize.hall.editor;

/** What the handles on the selection do. */
enum Tool {
    MOVE("Drag it to slide it, or drag an arrow"),
    ROTATE("Drag a ring to turn it"),
    SCALE("Drag the middle to resize it, or a square to stretch it");

    private final String hint;

    Tool(String hint) {
        this.hint = hint;
    }

    String hint() {
        return hint;
    }
}
