package baize.arcade.view.editor;

import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.LevelPainter;
import baize.arcade.view.paint.Textures;
import baize.image.ImageFile;
import baize.image.Resizing;
import baize.ui.Box;
import baize.ui.Picture;
import baize.ui.Theme;
import com.jme3.input.MouseInput;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.event.DefaultMouseListener;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;

/** A small picture that is pressed like a button. */
final class Tile extends DefaultMouseListener {
    /** The picture has this many pixels to a UI unit, to stay sharp in a large window. */
    private static final int DETAIL = 3;

    private final Box box;
    private final Runnable onPress;
    private final Runnable onRelease;
    private ColorRGBA fill = Theme.CLEAR;
    private boolean hovered;

    /** The image is shrunk to fit, and is never drawn with more than {@code unitsPerPixel}. */
    Tile(BufferedImage image, int width, int height, double unitsPerPixel, Runnable onPress, Runnable onRelease) {
        this.onPress = onPress;
        this.onRelease = onRelease;
        double fit = Math.min(
                unitsPerPixel, Math.min((double) width / image.getWidth(), (double) height / image.getHeight()));
        BufferedImage small = Resizing.resized(image, DETAIL * fit);
        BufferedImage framed = Textures.blank(DETAIL * width, DETAIL * height);
        Graphics2D pen = framed.createGraphics();
        pen.drawImage(
                small, (framed.getWidth() - small.getWidth()) / 2, (framed.getHeight() - small.getHeight()) / 2, null);
        pen.dispose();
        box = Box.column(new Picture(framed, width, height)).gap(0).centred();
        box.addMouseListener(this);
        light(false);
    }

    /** A creature's face, without the empty room round it. */
    static BufferedImage face(SpriteImage creature) {
        BufferedImage face = ImageFile.bundled("/arcade/" + LevelPainter.face(creature, "calm") + ".png");
        int margin = face.getWidth() / 10;
        return face.getSubimage(margin, margin, face.getWidth() - 2 * margin, face.getHeight() - 2 * margin);
    }

    Box box() {
        return box;
    }

    void light(boolean chosen) {
        ColorRGBA wanted = chosen ? Theme.ACCENT.clone().setAlpha(0.45f) : hovered ? Theme.HOVER : Theme.RAISED;
        if (!wanted.equals(fill)) {
            fill = wanted;
            box.panel(fill, 3, 3);
        }
    }

    @Override
    public void mouseButtonEvent(MouseButtonEvent event, Spatial target, Spatial capture) {
        event.setConsumed();
        if (event.getButtonIndex() == MouseInput.BUTTON_LEFT) {
            (event.isPressed() ? onPress : onRelease).run();
        }
    }

    @Override
    public void mouseEntered(MouseMotionEvent event, Spatial target, Spatial capture) {
        hovered = true;
    }

    @Override
    public void mouseExited(MouseMotionEvent event, Spatial target, Spatial capture) {
        hovered = false;
    }
}
