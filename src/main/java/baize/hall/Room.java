package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;

/**
 * The fixed measures of the room, in metres. The floor is y = 0 and the table is centred on the origin, with its head
 * towards +z. The door and the arcade cabinet start against the far wall, z = -LENGTH / 2, and face +z.
 */
public final class Room {
    /** Inside, along x. */
    public static final double WIDTH = 9;

    /** Inside, along z. */
    public static final double LENGTH = 9;

    public static final double HEIGHT = 3.3;
    public static final double WALL_THICKNESS = 0.2;

    /** From the middle of the room to the outer face of the house. */
    public static final double OUTER_WALL = 4.75;

    /** The box round the table that a stored hall is laid out for: a nine-foot one. */
    public static final Bounds TABLE = new Bounds(new Vec3(-0.765, 0, -1.405), new Vec3(0.765, 0.84, 1.405));

    /** The middle of the doorway, along the far wall. */
    public static final double DOOR_X = 3.4;

    public static final double DOOR_WIDTH = 1;
    public static final double DOOR_HEIGHT = 2.2;

    /** Keys for {@link Thing#showsModel}. The player can move, copy and delete these things like any other. */
    public static final String DOOR_MODEL = "door";

    public static final String ARCADE_MODEL = "arcade-cabinet";
    public static final String WINDOW_MODEL = "window";
    public static final String LAMP_MODEL = "lamp";

    /** The part of a window or a door that shows the view. */
    static final String GLASS_PART = "view";

    /** From one shade of the lamp over the table to the next, along its own z. */
    public static final double LAMP_SHADE_SPACING = 0.62;

    public static final double LAMP_SHADE_RADIUS = 0.19;

    private Room() {}
}
