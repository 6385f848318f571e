package baize.shell;

/** What the window system knows about the player's keyboard and pointer, beyond their events. */
public interface InputDevices {
    /** With the layout that is chosen now. */
    Keyboard keyboard();

    String clipboard();

    /** 2 on a Retina screen, whose windows and pointer are measured in points; otherwise 1. */
    float pixelsPerWindowUnit();
}
