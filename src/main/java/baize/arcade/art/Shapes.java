package baize.arcade.art;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Short ways to describe outlines. Coordinates come as x, y, x, y, with y down. */
final class Shapes {
    private Shapes() {}

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    static Shape box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    static Shape pill(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    static Path2D lines(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    static Shape polygon(double... points) {
        Path2D path = lines(points);
        path.closePath();
        return path;
    }

    /** A start, then a control point and an end for each bend. */
    static Path2D curves(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 4) {
            path.quadTo(points[i], points[i + 1], points[i + 2], points[i + 3]);
        }
        return path;
    }

    /** As {@link #curves}, closed. */
    static Shape blob(double... points) {
        Path2D path = curves(points);
        path.closePath();
        return path;
    }

    /** A pointed oval from a root to a tip. */
    static Shape leaf(double x, double y, double tipX, double tipY, double fatness) {
        double middleX = x + 0.6 * (tipX - x);
        double middleY = y + 0.6 * (tipY - y);
        double sideX = (y - tipY) * fatness;
        double sideY = (tipX - x) * fatness;
        return blob(x, y, middleX + sideX, middleY + sideY, tipX, tipY, middleX - sideX, middleY - sideY, x, y);
    }

    /** Points that alternate between two radii, the first straight up. */
    static Shape star(double x, double y, int tips, double outer, double inner) {
        double[] points = new double[4 * tips];
        for (int i = 0; i < 2 * tips; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            points[2 * i] = x + radius * Math.sin(Math.PI * i / tips);
            points[2 * i + 1] = y - radius * Math.cos(Math.PI * i / tips);
        }
        return polygon(points);
    }

    static Shape thick(Shape path, double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(path);
    }

    static Shape moved(Shape shape, double x, double y) {
        return AffineTransform.getTranslateInstance(x, y).createTransformedShape(shape);
    }

    static Shape mirrored(Shape shape) {
        return AffineTransform.getScaleInstance(-1, 1).createTransformedShape(shape);
    }

    static Area union(Shape... shapes) {
        Area area = new Area();
        for (Shape shape : shapes) {
            area.add(new Area(shape));
        }
        return area;
    }

    static Area minus(Shape shape, Shape cut) {
        Area area = new Area(shape);
        area.subtract(new Area(cut));
        return area;
    }

    static Area within(Shape shape, Shape bounds) {
        Area area = new Area(shape);
        area.intersect(new Area(bounds));
        return area;
    }
}
