package baize.pool.view;

import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.view.HallState;
import baize.pool.view.camera.CameraState;
import baize.shell.Place;
import baize.shell.PointerListener;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The door and the arcade cabinet: pointing at one names it, and a click goes there. */
final class Doorways implements PointerListener {
    /** A press that moves further than this, in pixels, is a stroke and not a click. */
    private static final float CLICK_SLOP = 3;

    private final Shell shell;
    private final HallState hall;
    private final CameraState camera;
    private final Text label = Text.strong("");
    private final Box sign = Box.row(label).panel(Theme.PANEL, 10, 5);
    private @Nullable Place pointedAt;
    private @Nullable Vector2f pressedAt;

    Doorways(Shell shell, HallState hall, CameraState camera) {
        this.shell = shell;
        this.hall = hall;
        this.camera = camera;
        label.following(() -> pointedAt == Place.ARCADE ? "Click to play the arcade" : "Click to go outside");
    }

    @Override
    public void moved(Vector2f pixel, Vector2f movement) {
        if (pressedAt != null && pixel.distance(pressedAt) >= CLICK_SLOP) {
            pressedAt = null;
        }
        boolean dragging = pressedAt == null && shell.controls().isDragging(MouseInput.BUTTON_LEFT);
        pointedAt = dragging ? null : placeAt(pixel);
        Screen screen = shell.screen();
        if (pointedAt == null) {
            sign.removeFromParent();
        } else {
            Vector2f at = pixel.divide(screen.scale());
            sign.setLocalTranslation(Math.min(at.x + 14, screen.width() - sign.getPreferredSize().x), at.y - 18, 0);
            screen.canvas().attachChild(sign);
        }
    }

    @Override
    public void interrupted() {
        pressedAt = null;
        sign.removeFromParent();
    }

    @Override
    public void pressed(int button, Vector2f pixel) {
        pressedAt = button == MouseInput.BUTTON_LEFT ? pixel : null;
    }

    @Override
    public void released(int button, Vector2f pixel) {
        Place place = placeAt(pixel);
        if (place != null && pressedAt != null && pixel.distance(pressedAt) < CLICK_SLOP) {
            shell.go(place, place.landmark());
        }
        pressedAt = null;
    }

    boolean isAt(Vector2f pixel) {
        return placeAt(pixel) != null;
    }

    private @Nullable Place placeAt(Vector2f pixel) {
        Optional<Thing> thing =
                hall.pick(camera.orbit().ray(pixel)).flatMap(pick -> hall.hall().find(pick.thingId()));
        if (thing.filter(found -> found.showsModel(Room.DOOR_MODEL)).isPresent()) {
            return Place.OUTSIDE;
        }
        return thing.filter(found -> found.showsModel(Room.ARCADE_MODEL)).isPresent() ? Place.ARCADE : null;
    }
}
