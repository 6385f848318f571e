package baize.hall.editor;

import baize.hall.TableFrame;
import baize.hall.view.HallState;
import baize.hall.view.Vectors;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays the cue across the rails, and balls on an empty table, so that their materials can be seen while they are edited. */
final class TableProps {
    private static final int BALLS = 16;

    /** Metres from the head rail. */
    private static final double CUE_PLACE = 0.25;

    private final HallState view;
    private final List<Spatial> setOut = new ArrayList<>();

    TableProps(HallState view) {
        this.view = view;
        TableSpec table = view.table();
        double onRail = table.railHeight() + table.cueButtRadius();
        view.cue().setLocalRotation(new Quaternion().fromAngles(0, FastMath.HALF_PI, 0));
        view.setCueOpacity(1);
        show(view.cue(), new Point((table.width() - table.cueLength()) / 2, CUE_PLACE), onRail);
        if (IntStream.range(0, BALLS).allMatch(id -> view.ball(id).getLocalCullHint() == Spatial.CullHint.Always)) {
            rack(table);
        }
    }

    void putAway() {
        setOut.forEach(prop -> prop.setCullHint(Spatial.CullHint.Always));
    }

    private void rack(TableSpec table) {
        double radius = table.ballRadius();
        Point apex = table.footSpot();
        show(view.ball(0), table.headSpot(), radius);
        int id = 1;
        for (int row = 0; id < BALLS; row++) {
            for (int i = 0; i <= row; i++) {
                Point at = new Point(apex.x() + (2 * i - row) * radius, apex.y() + row * Math.sqrt(3) * radius);
                show(view.ball(id++), at, radius);
            }
        }
    }

    private void show(Spatial prop, Point at, double aboveCloth) {
        prop.setLocalTranslation(Vectors.toEngine(TableFrame.toWorld(view.table(), at.x(), at.y(), aboveCloth)));
        prop.setCullHint(Spatial.CullHint.Inherit);
        setOut.add(prop);
    }
}
