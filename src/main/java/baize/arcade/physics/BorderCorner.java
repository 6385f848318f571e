package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/** A vertex of a shape's border, with its neighbours along that border. */
record BorderCorner(Vec before, Vec at, Vec after) {
    static List<BorderCorner> around(List<Vec> ring) {
        int count = ring.size();
        List<BorderCorner> corners = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            corners.add(new BorderCorner(ring.get((i + count - 1) % count), ring.get(i), ring.get((i + 1) % count)));
        }
        return corners;
    }

    boolean isConvex() {
        return Polygons.turn(before, at, after) > 0;
    }
}
