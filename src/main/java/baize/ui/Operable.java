package baize.ui;

/** A widget that a dialog can reach and work by keyboard. */
interface Operable {
    /** Enter or Space. */
    default void activate() {}

    /** The left (-1) or right (+1) arrow. Returns false to let the arrow move the focus instead. */
    default boolean nudge(int direction) {
        return false;
    }
}
