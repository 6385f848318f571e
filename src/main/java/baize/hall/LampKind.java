package baize.hall;

/** The lamp that belongs over a kind of table. */
public enum LampKind {
    /** Three glass shades on a bar, as over an American pool table. Halls are stored with this one. */
    SHADES,
    /** A long, fringed trough, as over a snooker table. */
    CANOPY,
    /** A thin, broad panel, as over a carom table. */
    PANEL,
    /** A short box with coloured sides, as over a pub table. */
    BOX
}
