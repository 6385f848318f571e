package baize.hall.view;

import baize.hall.Room;
import baize.mesh.Bounds;
import baize.mesh.Vec3;

/**
 * Decides how much of a thing to draw, so that the room never hides the table. A wall and what hangs on it go when
 * the eye passes behind it, and the ceiling likewise. Whatever hangs from above or stands by a wall fades as it
 * comes between the eye and the table. A thing that stands out on the floor always shows.
 */
final class Cutaway {
    /** Metres from a wall or the ceiling within which a thing counts as touching it. */
    private static final double TOUCH = 0.2;

    /** How far a thing may stand out from a wall or the ceiling and still count as part of it. */
    private static final double FIXTURE = 0.5;

    /** How near the eye may come to a wall before it goes; the panelling stands out from it. */
    private static final double HEADROOM = 0.12;

    /** The width of the strip along the walls where the furniture stands. */
    private static final double MARGIN = 0.9;

    /** The height above which a thing counts as hanging. */
    private static final double OVERHEAD = 1.5;

    private static final double FADE_DISTANCE = 0.1;
    private static final int FADE_STEPS = 12;

    private Cutaway() {}

    /** From 0, hidden, to 1. {@code table} is the box round the table. A lamp gives way however low it hangs. */
    static double opacity(Bounds thing, boolean isLamp, Vec3 eye, Bounds table) {
        // For each wall and the ceiling: the thing's least and greatest distance from it, and the eye's.
        double x = Room.WIDTH / 2;
        double z = Room.LENGTH / 2;
        double[][] sides = {
            {x + thing.min().x(), x + thing.max().x(), x + eye.x()},
            {x - thing.max().x(), x - thing.min().x(), x - eye.x()},
            {z + thing.min().z(), z + thing.max().z(), z + eye.z()},
            {z - thing.max().z(), z - thing.min().z(), z - eye.z()},
            {Room.HEIGHT - thing.max().y(), Room.HEIGHT - thing.min().y(), Room.HEIGHT - eye.y()}
        };
        for (double[] side : sides) {
            if (side[0] < TOUCH && side[1] < FIXTURE && side[2] < Math.max(side[1], HEADROOM)) {
                return 0;
            }
        }
        boolean yields = isLamp || thing.min().y() > OVERHEAD || isAtTheEdge(thing);
        if (!yields || touches(thing, table) || !blocks(thing.grown(FADE_DISTANCE), eye, table)) {
            return 1;
        }
        int step = 0;
        while (step < FADE_STEPS && !blocks(thing.grown(FADE_DISTANCE * step / FADE_STEPS), eye, table)) {
            step++;
        }
        return (double) step / FADE_STEPS;
    }

    /** Whether a thing is near a wall or up against the ceiling. */
    static boolean isAtTheEdge(Bounds thing) {
        return Math.max(thing.max().x(), -thing.min().x()) > Room.WIDTH / 2 - MARGIN
                || Math.max(thing.max().z(), -thing.min().z()) > Room.LENGTH / 2 - MARGIN
                || thing.max().y() > Room.HEIGHT - TOUCH;
    }

    /** Whether a box cuts the pyramid from the eye to the table's top. */
    static boolean blocks(Bounds box, Vec3 eye, Bounds table) {
        // A share t of the way to the eye, the pyramid's section is a level rectangle whose edges are linear in t.
        double top = table.max().y();
        double[] span = {0, 1};
        keepWhereAtLeast(span, table.max().x(), eye.x(), box.min().x());
        keepWhereAtLeast(span, -table.min().x(), -eye.x(), -box.max().x());
        keepWhereAtLeast(span, table.max().z(), eye.z(), box.min().z());
        keepWhereAtLeast(span, -table.min().z(), -eye.z(), -box.max().z());
        keepWhereAtLeast(span, top, eye.y(), box.min().y());
        keepWhereAtLeast(span, -top, -eye.y(), -box.max().y());
        return span[0] <= span[1];
    }

    /** Narrows a span of t to where from + t (to - from) is at least {@code limit}. */
    private static void keepWhereAtLeast(double[] span, double from, double to, double limit) {
        double crossing = (limit - from) / (to - from);
        if (to > from) {
            span[0] = Math.max(span[0], crossing);
        } else if (to < from) {
            span[1] = Math.min(span[1], crossing);
        } else if (from < limit) {
            span[1] = -1;
        }
    }

    /** Such a thing is in the way from every side, and would never be seen at all. */
    private static boolean touches(Bounds thing, Bounds table) {
        return blocks(thing.grown(FADE_DISTANCE), new Vec3(0, table.max().y(), 0), table);
    }
}
