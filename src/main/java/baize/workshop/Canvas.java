package baize.workshop;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** A few strokes of Java 2D. Colours are 0xRRGGBB, and y runs down. */
final class Canvas {
    private static final Font FONT = loadFont();

    private final Graphics2D pen;

    Canvas(BufferedImage image) {
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    Canvas fill(Shape shape, int colour) {
        pen.setColor(new Color(colour));
        pen.fill(shape);
        return this;
    }

    Canvas stroke(Shape shape, double width, int colour) {
        return fill(new BasicStroke((float) width).createStrokedShape(shape), colour);
    }

    Canvas box(double x, double y, double width, double height, int colour) {
        return fill(new Rectangle2D.Double(x, y, width, height), colour);
    }

    Canvas disc(double x, double y, double radius, int colour) {
        return fill(circle(x, y, radius), colour);
    }

    /** A band across the whole picture that shades from one colour to another. */
    Canvas sky(double top, double bottom, int above, int below) {
        pen.setPaint(new GradientPaint(0, (float) top, new Color(above), 0, (float) bottom, new Color(below)));
        pen.fill(new Rectangle2D.Double(0, top, 4096, bottom - top));
        return this;
    }

    Canvas glow(double x, double y, double radius, int colour, int alpha) {
        Color[] colours = {
            new Color((alpha << 24) | colour, true),
            new Color(((alpha / 4) << 24) | colour, true),
            new Color(colour, true)
        };
        pen.setPaint(new RadialGradientPaint((float) x, (float) y, (float) radius, new float[] {0, 0.45f, 1}, colours));
        pen.fill(circle(x, y, radius));
        return this;
    }

    /** Text whose ink is centred on (x, y). */
    Canvas text(String words, double x, double y, double size, int colour) {
        Shape glyphs = FONT.deriveFont((float) size)
                .createGlyphVector(pen.getFontRenderContext(), words)
                .getOutline();
        Rectangle2D ink = glyphs.getBounds2D();
        var centring = AffineTransform.getTranslateInstance(x - ink.getCenterX(), y - ink.getCenterY());
        return fill(centring.createTransformedShape(glyphs), colour);
    }

    static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    static Path2D line(double... xy) {
        var path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        return path;
    }

    private static Font loadFont() {
        try (InputStream in =
                Objects.requireNonNull(FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_BOLD))) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("the font cannot be read", e);
        }
    }
}
