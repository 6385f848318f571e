package baize.arcade.view;

import baize.arcade.physics.Body;
import baize.arcade.physics.PointerListener;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.Textures;
import baize.arcade.view.paint.UiRectangle;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game's buttons, which are overlay bodies in the round's own world. A screen asks for each of them every frame;
 * they follow the camera, and leave the world when they are no longer asked for.
 */
final class Buttons {
    private static final double ICON_SIZE = 24;
    private static final double CAPTION_SIZE = 15;

    private final class Button implements PointerListener {
        final Body body;
        Runnable action = () -> {};
        boolean wanted;

        Button(String name, int width, int height) {
            Shape shape =
                    new RoundRectangle2D.Double(0, 0, width, height, 2 * UiRectangle.CORNER, 2 * UiRectangle.CORNER);
            body = world.addOverlay(sprite(shape), Vec.ZERO).setAttachment(name).onPointer(this);
        }

        @Override
        public void clicked(Vec point) {
            onAnyClick.run();
            action.run();
        }
    }

    private final ScreenPainter painter;
    private final FollowCamera camera;
    private final World world;
    private final Runnable onAnyClick;
    private final Map<String, Button> buttons = new HashMap<>();
    private @Nullable Body hovered;

    Buttons(ScreenPainter painter, FollowCamera camera, World world, Runnable onAnyClick) {
        this.painter = painter;
        this.camera = camera;
        this.world = world;
        this.onAnyClick = onAnyClick;
    }

    static Sprite sprite(Shape shape) {
        BufferedImage image = Textures.blank(shape.getBounds().width, shape.getBounds().height);
        Graphics2D pen = image.createGraphics();
        pen.fill(shape);
        pen.dispose();
        return Sprite.of(image);
    }

    /** Keeps a clickable area in the world for this frame, and says whether the pointer is over it. */
    boolean place(String name, UiRectangle area, Runnable action) {
        int width = (int) Math.max(1, Math.round(area.width()));
        int height = (int) Math.max(1, Math.round(area.height()));
        Button button = buttons.get(name);
        if (button == null
                || button.body.sprite().width() != width
                || button.body.sprite().height() != height) {
            if (button != null) {
                world.remove(button.body);
            }
            button = new Button(name, width, height);
            buttons.put(name, button);
        }
        button.action = action;
        button.wanted = true;
        button.body.setScale(world.pixelsPerMetre() / camera.scale()).place(camera.toWorld(area.centre()), 0);
        return button.body == hovered;
    }

    /** A square button over the scene, with its name under it while the pointer is there. */
    void icon(String name, String icon, UiRectangle area, boolean lit, Runnable action) {
        boolean hover = place(name, area, action);
        painter.panel(area, lit ? Theme.ACCENT : Theme.PANEL);
        if (hover) {
            painter.rounded(area, UiRectangle.CORNER, Theme.HOVER);
            double width = painter.widthOf(name, 12.5) + 16;
            UiRectangle tip = new UiRectangle(Math.max(4, area.centre().x() - width / 2), area.y() - 29, width, 23);
            painter.rounded(tip, 6, Theme.PANEL);
            painter.text(name, tip.centre().x(), tip.centre().y(), 12.5, ScreenPainter.CENTRE, Theme.TEXT);
        }
        painter.picture(
                "icons/" + icon,
                area.centre(),
                ICON_SIZE,
                0,
                lit ? Theme.ON_ACCENT : hover ? Theme.ACCENT_HOVER : Theme.TEXT);
    }

    /** A button with an icon and its name, for use on a panel. */
    void captioned(String name, String icon, UiRectangle area, boolean primary, Runnable action) {
        boolean hover = place(name, area, action);
        ColorRGBA ink = primary ? Theme.ON_ACCENT : Theme.TEXT;
        painter.rounded(
                area, 8, primary ? (hover ? Theme.ACCENT_HOVER : Theme.ACCENT) : (hover ? Theme.HOVER : Theme.RAISED));
        double left = area.centre().x() - (painter.widthOf(name, CAPTION_SIZE) + ICON_SIZE) / 2;
        painter.picture("icons/" + icon, new Vec(left + 8, area.centre().y()), 0.8 * ICON_SIZE, 0, ink);
        painter.text(name, left + ICON_SIZE, area.centre().y(), CAPTION_SIZE, ScreenPainter.LEFT, ink);
    }

    /** {@code pointer} is in UI units, and null while a dialog has it. */
    void endFrame(@Nullable Vec pointer) {
        buttons.values().stream().filter(button -> !button.wanted).forEach(button -> world.remove(button.body));
        buttons.values().removeIf(button -> !button.wanted);
        buttons.values().forEach(button -> button.wanted = false);
        hovered = pointer == null ? null : world.bodyAt(camera.toWorld(pointer)).orElse(null);
    }

    /** The middle of a button that is on show, in UI units. */
    Optional<Vec> find(String name) {
        return Optional.ofNullable(buttons.get(name)).map(button -> camera.toScreen(button.body.position()));
    }
}
