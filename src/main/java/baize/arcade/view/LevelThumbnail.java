package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Scene;
import baize.arcade.view.paint.SkyColours;
import baize.arcade.view.paint.Textures;
import baize.image.ImageFile;
import baize.image.Resizing;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;

/** Paints a level's towers, small, for the list of levels. */
final class LevelThumbnail {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 256;

    private static final int GROUND = 22;
    private static final int STAR = 46;
    private static final int LOCK = 84;
    private static final Color LOCKED = new Color(0xB4141118, true);

    /** Metres round the bodies. */
    private static final double MARGIN = 0.6;

    private LevelThumbnail() {}

    /** An open level shows the stars won on it, and another a lock. */
    static BufferedImage of(Level level, boolean open, int stars) {
        BufferedImage image = Textures.blank(WIDTH, HEIGHT);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        SkyColours sky = SkyColours.of(level.backdrop());
        pen.setPaint(new GradientPaint(
                0,
                0,
                new Color(sky.middle().asIntARGB()),
                0,
                HEIGHT,
                new Color(sky.horizon().asIntARGB())));
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        if (level.scene().hasGround()) {
            pen.setPaint(new GradientPaint(0, HEIGHT - GROUND, new Color(0x7FC94B), 0, HEIGHT, new Color(0x2F7D36)));
            pen.fillRect(0, HEIGHT - GROUND, WIDTH, GROUND);
        }
        paintBodies(pen, level);
        if (open) {
            for (int star = 0; stars > 0 && star < 3; star++) {
                pen.drawImage(icon(star < stars ? "star" : "no-star", STAR), 6 + star * (STAR - 4), 6, null);
            }
        } else {
            pen.setPaint(LOCKED);
            pen.fillRect(0, 0, WIDTH, HEIGHT);
            pen.drawImage(icon("lock", LOCK), (WIDTH - LOCK) / 2, (HEIGHT - LOCK) / 2, null);
        }
        pen.dispose();
        return image;
    }

    private static BufferedImage icon(String name, int size) {
        BufferedImage icon = ImageFile.bundled("/arcade/icons/" + name + ".png");
        return Resizing.resized(icon, (double) size / icon.getWidth());
    }

    private static void paintBodies(Graphics2D pen, Level level) {
        Scene.Built built = level.scene().build();
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        double top = 0;
        for (Scene.Placed placed : built.bodies()) {
            Vec centre = placed.body().position();
            Vec half = level.scene().halfSize(placed.body());
            across.accept(centre.x() - half.x());
            across.accept(centre.x() + half.x());
            top = Math.max(top, centre.y() + half.y());
        }
        double scale =
                Math.min(WIDTH / (across.getMax() - across.getMin() + 2 * MARGIN), (HEIGHT - GROUND) / (top + MARGIN));
        double middle = (across.getMin() + across.getMax()) / 2;
        for (Scene.Placed placed : built.bodies()) {
            Body body = placed.body();
            AffineTransform place = AffineTransform.getTranslateInstance(
                    WIDTH / 2.0 + (body.position().x() - middle) * scale,
                    HEIGHT - GROUND - body.position().y() * scale);
            place.rotate(-body.angle());
            place.scale(
                    scale / built.world().pixelsPerMetre(),
                    scale / built.world().pixelsPerMetre());
            place.translate(-body.sprite().width() / 2.0, -body.sprite().height() / 2.0);
            pen.drawImage(placed.picture().image(), place, null);
        }
    }
}
