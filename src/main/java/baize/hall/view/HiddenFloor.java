package baize.hall.view;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The parts of the floor that an eye cannot see: those under a rug, and those behind the table's bed. They fill most of
 * the picture, and in software a pixel that fails the depth test is far from free.
 */
final class HiddenFloor {

    /** Metres in from the outside of the rails, and down from their top, at which the table has no hole. */
    private static final double PAST_POCKETS = 0.24;

    private static final double UNDER_BED = 0.06;

    /** Metres. Two surfaces that are nearer than this count as one. */
    private static final double SAME = 0.001;

    /** A floor laid with many tiles would cost more to check than to draw. */
    private static final int MOST_COVERS = 6;

    /** Each level rectangle hides what lies below it. */
    private final List<Bounds> covers;

    private HiddenFloor(List<Bounds> covers) {
        this.covers = covers;
    }

    static HiddenFloor from(Vec3 eye, Bounds table, Collection<ThingView> things) {
        if (eye.y() <= table.max().y()) {
            return new HiddenFloor(List.of());
        }
        List<Bounds> covers = new ArrayList<>();
        for (ThingView view : things) {
            if (covers.size() < MOST_COVERS
                    && view.isRug()
                    && view.bounds().min().y() < SAME) {
                covers.add(view.bounds());
            } else if (view.isTable() && view.isOpaque()) {
                double bed = table.max().y() - UNDER_BED;
                var corner = new Vec3(
                        table.max().x() - PAST_POCKETS, bed, table.max().z() - PAST_POCKETS);
                covers.add(new Bounds(behind(new Vec3(-corner.x(), bed, -corner.z()), eye), behind(corner, eye)));
            }
        }
        return new HiddenFloor(covers);
    }

    /** Whether a box lies on the floor, and all of it is hidden. */
    boolean hides(Bounds box) {
        for (Bounds cover : covers) {
            if (box.max().y() < cover.max().y() - SAME
                    && box.min().y() > -SAME
                    && box.min().x() > cover.min().x() - SAME
                    && box.max().x() < cover.max().x() + SAME
                    && box.min().z() > cover.min().z() - SAME
                    && box.max().z() < cover.max().z() + SAME) {
                return true;
            }
        }
        return false;
    }

    /** Where the line from the eye through a point comes down to the top of the thickest rug. */
    private static Vec3 behind(Vec3 point, Vec3 eye) {
        return eye.towards(point, (eye.y() - ThingView.FLAT) / (eye.y() - point.y()));
    }
}
