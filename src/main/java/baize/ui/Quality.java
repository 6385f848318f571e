package baize.ui;

/** How much the picture may cost. */
public enum Quality {
    /** For software rendering. */
    LOW,
    /** Lights each pixel, and adds a shadow map and multisampling. */
    MEDIUM,
    /** Adds glare round lamps and glints, and more samples. */
    HIGH
}
