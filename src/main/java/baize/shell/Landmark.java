package baize.shell;

/** Where in the club a walk sets out from. */
public enum Landmark {
    TABLE,
    CABINET,
    DOOR
}
