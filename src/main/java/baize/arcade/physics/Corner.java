package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/** A vertex of a shape's border, with its neighbours along that border. */
record Corner(Vec before, Vec at, Vec after) {
    static List<Corner> around(List<Vec> ring) {
        int count = ring.size();
        List<Corner> corners = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            corners.add(new Corner(ring.get((i + count - 1) % count), ring.get(i), ring.get((i + 1) % count)));
        }
        return corners;
    }

    boolean isConvex() {
        return Polygons.turn(before, at, after) > 0;
    }
}
