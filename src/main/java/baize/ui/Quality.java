package baize.ui;

/** How much the picture may cost. */
public enum Quality {
    /** For software rendering. */
    LOW,
    MEDIUM,
    /** Adds shadow maps, multisampling and bloom. */
    HIGH
}
