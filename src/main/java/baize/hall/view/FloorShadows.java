package baize.hall.view;

import baize.effects.FloorShade;
import baize.effects.ShadowProjection;
import baize.hall.HallTable;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import java.util.Collection;
import java.util.List;

/** Keeps the shade on the floor in step with the main light, the table and whatever else stands there. */
final class FloorShadows {
    private final FloorShade floor;
    private List<Object> painted = List.of();

    FloorShadows(FloorShade floor) {
        this.floor = floor;
    }

    /** Repaints it if anything has moved. {@code light} is the L of the shadow matrix. */
    void show(Collection<ThingView> things, HallTable table, Vector4f light) {
        List<List<Vec3>> footprints = things.stream()
                .filter(view -> view.standsOnFloor() && !view.isTable())
                .map(ThingView::corners)
                .toList();
        List<Object> inputs = List.of(footprints, table, light);
        if (inputs.equals(painted)) {
            return;
        }
        painted = inputs;
        floor.clear();
        footprints.forEach(corners -> floor.addOcclusion(toEngine(corners), 0.22, 0.62));
        addSolid(table.body(), light, 0.5, 0.45);
        table.legs().forEach(leg -> addSolid(leg, light, 0.16, 0.8));
        floor.publish();
    }

    void dispose() {
        floor.texture().getImage().dispose();
    }

    private void addSolid(Bounds solid, Vector4f light, double blur, double depth) {
        List<Vector3f> corners = toEngine(solid.corners());
        floor.addShadow(corners, ShadowProjection.ontoLevel(0, light));
        floor.addOcclusion(corners, blur, depth);
    }

    private static List<Vector3f> toEngine(List<Vec3> points) {
        return points.stream().map(Vectors::toEngine).toList();
    }
}
