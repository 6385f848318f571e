package baize.arcade.art;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;

/** A clear picture, and the few strokes that all the art is made of. Light falls from the upper left. */
final class Canvas {
    private final BufferedImage image;
    private final Graphics2D pen;

    Canvas(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    /** A square picture with its origin in the middle, and {@code span} units from side to side. */
    static Canvas centred(int pixels, double span) {
        Canvas canvas = new Canvas(pixels, pixels);
        canvas.pen.translate(pixels / 2.0, pixels / 2.0);
        canvas.pen.scale(pixels / span, pixels / span);
        return canvas;
    }

    static Color rgb(int rgb) {
        return new Color(rgb);
    }

    static Color rgba(int rgb, double alpha) {
        return new Color(rgb | (int) Math.round(255 * alpha) << 24, true);
    }

    static int mix(int from, int to, double part) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part) << shift;
        }
        return mixed;
    }

    static Paint fade(double topY, Color top, double bottomY, Color bottom) {
        return new GradientPaint(0, (float) topY, top, 0, (float) bottomY, bottom);
    }

    static Paint glow(double x, double y, double radius, Color... colours) {
        float[] stops = new float[colours.length];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = (float) i / (stops.length - 1);
        }
        return new RadialGradientPaint((float) x, (float) y, (float) radius, stops, colours);
    }

    BufferedImage image() {
        return image;
    }

    Canvas fill(Shape shape, Paint paint) {
        pen.setPaint(paint);
        pen.fill(shape);
        return this;
    }

    Canvas stroke(Shape path, double width, Paint paint) {
        return fill(Shapes.thick(path, width), paint);
    }

    /** Fills a shape and draws a line round it. */
    Canvas inked(Shape shape, Paint paint, double lineWidth, int ink) {
        return fill(shape, paint).stroke(shape, lineWidth, rgb(ink));
    }

    /** From now on, paint lands only on what is already there, and the outline stays as it is. */
    Canvas lockOutline() {
        pen.setComposite(AlphaComposite.SrcAtop);
        return this;
    }

    /** Lights the upper left rim of a shape and shades the lower right. */
    Canvas bevel(Shape shape, double depth, Color light, Color shade) {
        return fill(Shapes.minus(shape, Shapes.moved(shape, -depth * 0.6, -depth)), shade)
                .fill(Shapes.minus(shape, Shapes.moved(shape, depth * 0.6, depth)), light);
    }

    /** Scales every pixel's alpha. */
    Canvas thin(Shape shape, double opacity) {
        pen.setComposite(AlphaComposite.DstIn);
        fill(shape, rgba(0, opacity));
        pen.setComposite(AlphaComposite.SrcAtop);
        return this;
    }
}
