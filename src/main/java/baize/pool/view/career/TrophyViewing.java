package baize.pool.view.career;

import baize.hall.Thing;
import baize.hall.Trophy;
import baize.hall.view.HallState;
import baize.mesh.Vec3;
import baize.pool.view.camera.CameraState;
import baize.shell.Viewpoint;
import baize.ui.Screen;
import com.jme3.math.Vector3f;
import java.util.List;

/** The hall's trophy case, as the career screen needs it. */
record TrophyViewing(Screen screen, HallState hall, CameraState camera) {
    /** In metres. */
    private static final float DISTANCE = 2.3f;

    /** The arcade's, of which pool knows only that they stand there. */
    List<Trophy> stars() {
        return hall.trophies().stream()
                .filter(trophy -> trophy.form() == Trophy.Form.STAR)
                .toList();
    }

    boolean hasCase() {
        return hall.trophyCase().isPresent();
    }

    /** Puts the dialogs away, and the camera before the case. */
    void look() {
        hall.trophyCase().map(Thing::transform).ifPresent(place -> {
            screen.closeDialogs();
            Vec3 at = place.position();
            Vector3f target = new Vector3f((float) at.x(), (float) at.y(), (float) at.z());
            camera.jumpTo(new Viewpoint(
                    target, (float) Math.toRadians(place.rotation().y()), 0, DISTANCE));
            screen.toast("The View button leads back to the table.");
        });
    }
}
