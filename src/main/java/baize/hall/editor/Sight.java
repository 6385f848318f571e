package baize.hall.editor;

import baize.mesh.Vec3;
import java.util.function.Predicate;

/**
 * What the player is looking at, so that new things can arrive there.
 *
 * @param foreground where something new would be easy to see
 * @param inFrame whether a point is in the part of the window that the panels leave free
 */
record Sight(Vec3 eye, Vec3 foreground, Predicate<Vec3> inFrame) {
    boolean shows(Wall wall, Vec3 point) {
        return wall.faces(eye) && inFrame.test(point);
    }
}
