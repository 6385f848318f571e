package baize.pool.plot;

import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Simulator;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallCatalogue;
import baize.pool.table.BallLook;
import baize.pool.table.BallSetLook;
import baize.pool.table.TableMarks;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Draws a shot from above, with the head of the table at the left: a ring where each ball began, its path, dashed
 * where it flew, and the ball where it ended. Everything is drawn in metres, on the table's own axes.
 */
public final class ShotPlot {
    private static final double PIXELS_PER_METRE = 500;
    private static final double MARGIN = 0.05;
    private static final double CAPTION_HEIGHT = 0.08;
    private static final double CAPTION_SIZE = 0.036;
    private static final double PATH_WIDTH = 0.005;
    private static final double HAIRLINE = 0.002;
    private static final double DOT_RADIUS = 0.004;
    private static final float DASH = 0.012f;
    /** The green, from 0 to 255, of the darkest ball on which a black number can be read. */
    private static final int INK_SHOWS_FROM = 32;

    /** More than this many events only paint the cloth over. */
    private static final int MOST_EVENTS = 1000;

    private static final String FONT = "/com/formdev/flatlaf/fonts/inter/Inter-SemiBold.otf";

    private static final Color BACKGROUND = new Color(0x14181b);
    private static final Color WOOD = new Color(0x4e2d1a);
    private static final Color CUSHION = new Color(0x124a36);
    private static final Color CLOTH = new Color(0x1a6148);
    private static final Color MARKING = new Color(0x40ffffff, true);
    private static final Color INK = new Color(0x0a0a0a);
    private static final Color IVORY = new Color(0xf6f2e6);

    private final TableSpec table;
    private final BallSetLook balls;
    private final Graphics2D canvas;
    private final Font font;

    private ShotPlot(TableSpec table, Graphics2D canvas, Font font) {
        this.table = table;
        balls = BallCatalogue.usualOn(table);
        this.canvas = canvas;
        this.font = font;
    }

    /** The picture of a shot that {@code simulator} played. */
    public static BufferedImage draw(Simulator simulator, Shot shot) throws IOException {
        int events = shot.events().size();
        String caption = String.format(
                Locale.ROOT,
                "%.2f s   ·   %d %s%s   ·   head rail at the left; rings mark the starts",
                shot.duration(),
                events,
                events == 1 ? "event" : "events",
                events > MOST_EVENTS ? ", the first " + MOST_EVENTS + " drawn" : "");
        return draw(simulator, shot, Map.of(), caption);
    }

    /** The same with a dot wherever a ball was {@code seen} in the real shot, {@code rms} metres from the simulated. */
    public static BufferedImage drawBesideTracks(
            Simulator simulator, Shot shot, Map<Integer, List<Point>> seen, double rms) throws IOException {
        String caption =
                String.format(Locale.ROOT, "dots are tracked, lines simulated   ·   RMS error %.1f cm", 100 * rms);
        return draw(simulator, shot, seen, caption);
    }

    private static BufferedImage draw(Simulator simulator, Shot shot, Map<Integer, List<Point>> seen, String caption)
            throws IOException {
        TableSpec table = simulator.table();
        BufferedImage image = new BufferedImage(
                (int) Math.round((table.outerLength() + 2 * MARGIN) * PIXELS_PER_METRE),
                (int) Math.round((table.outerWidth() + 2 * MARGIN + CAPTION_HEIGHT) * PIXELS_PER_METRE),
                BufferedImage.TYPE_INT_RGB);
        Font font = loadFont();
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setBackground(BACKGROUND);
        canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
        canvas.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);
        // y runs to the right and x down, which is the view from above and not its mirror image.
        canvas.transform(new AffineTransform(
                0,
                1,
                1,
                0,
                MARGIN + (table.outerLength() - table.length()) / 2,
                MARGIN + (table.outerWidth() - table.width()) / 2));
        ShotPlot plot = new ShotPlot(table, canvas, font);
        plot.drawTable();
        plot.drawPaths(shot, seen.isEmpty() ? PATH_WIDTH : HAIRLINE);
        seen.forEach(plot::drawDots);
        shot.balls().forEach(plot::drawBall);
        plot.drawCaption(simulator.model() + ", " + table + "   ·   " + caption);
        canvas.dispose();
        return image;
    }

    private void drawTable() {
        double railX = (table.outerWidth() - table.width()) / 2;
        double railY = (table.outerLength() - table.length()) / 2;
        double cushion = table.cushionWidth();
        fill(WOOD, new RoundRectangle2D.Double(-railX, -railY, table.outerWidth(), table.outerLength(), railX, railX));
        fill(
                CUSHION,
                new Rectangle2D.Double(-cushion, -cushion, table.width() + 2 * cushion, table.length() + 2 * cushion));
        Area cloth = new Area(new Rectangle2D.Double(0, 0, table.width(), table.length()));
        for (PocketSpec pocket : table.pockets()) {
            cloth.add(new Area(
                    line(pocket.jawOutlines().stream().flatMap(List::stream).toList())));
        }
        fill(CLOTH, cloth);
        table.pockets().forEach(pocket -> fill(INK, disc(pocket.holeCentre(), pocket.holeRadius())));
        for (Segment mark : TableMarks.lines(table)) {
            stroke(MARKING, mark.length() > 0 ? HAIRLINE : 2 * PATH_WIDTH, line(List.of(mark.from(), mark.to())));
        }
    }

    private void drawPaths(Shot shot, double width) {
        List<ShotEvent> events = shot.events();
        double until = events.size() > MOST_EVENTS ? events.get(MOST_EVENTS).time() : shot.duration();
        for (Ball start : shot.ballsAt(0)) {
            if (shot.path(start.id(), 0, until).size() > 1) {
                drawPath(shot.statesAlongPath(start.id(), 0, until), width);
                stroke(
                        colour(start.id()),
                        HAIRLINE,
                        disc(start.position(), table.ball(start.id()).radius()));
            }
        }
    }

    private void drawPath(List<Ball> states, double width) {
        canvas.setColor(colour(states.get(0).id()));
        for (int from = 0, to = 1; to < states.size(); to++) {
            boolean flying = isFlight(states, to);
            if (to == states.size() - 1 || isFlight(states, to + 1) != flying) {
                float[] dashes = flying ? new float[] {DASH, DASH} : null;
                canvas.setStroke(
                        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
                canvas.draw(line(states.subList(from, to + 1).stream()
                        .map(Ball::position)
                        .toList()));
                from = to;
            }
        }
    }

    /** Whether the ball was in the air on its way to the state at {@code index}. */
    private static boolean isFlight(List<Ball> states, int index) {
        return states.get(index - 1).height() > 0 || states.get(index - 1).vz() > 0;
    }

    private void drawDots(int id, List<Point> places) {
        places.forEach(place -> fill(colour(id), disc(place, DOT_RADIUS)));
    }

    private void drawCaption(String caption) {
        double below = (table.outerWidth() + table.width() + MARGIN + CAPTION_HEIGHT) / 2;
        Point centre = new Point(below, table.length() / 2);
        double length = text(caption, centre, CAPTION_SIZE).getBounds2D().getHeight();
        fill(IVORY, text(caption, centre, CAPTION_SIZE * Math.min(1, table.outerLength() / length)));
    }

    private void drawBall(Ball ball) {
        int id = ball.id();
        Point place = ball.position();
        double radius = table.ball(id).radius();
        Area body = new Area(disc(place, radius));
        fill(IVORY, body);
        if (look(id).isStripe()) {
            body.intersect(
                    new Area(new Rectangle2D.Double(place.x() - 0.6 * radius, place.y() - radius, 1.2 * radius, 1)));
        }
        fill(colour(id), body);
        stroke(INK, HAIRLINE, disc(place, radius));
        if (look(id).hasNumber()) {
            String number = Integer.toString(id);
            double size = radius * Math.min(1.1, 2.2 / number.length());
            fill(colour(id).getGreen() < INK_SHOWS_FROM ? IVORY : INK, text(number, place, size));
        }
    }

    /** Ids beyond the set go round its object balls again. */
    private BallLook look(int id) {
        return balls.ball(id == Ball.CUE ? id : 1 + (id - 1) % (balls.balls().size() - 1));
    }

    /** Brighter than the real ball, so that its path shows on the cloth. Black stays black. */
    private Color colour(int id) {
        Color real = new Color(look(id).colour().packed());
        float[] hsb = Color.RGBtoHSB(real.getRed(), real.getGreen(), real.getBlue(), null);
        return hsb[2] < 0.2f ? real : Color.getHSBColor(hsb[0], Math.min(hsb[1], 0.75f), 0.5f + hsb[2] / 2);
    }

    /** The outline of upright text, centred on a place. */
    private Shape text(String text, Point centre, double size) {
        Shape outline = font.createGlyphVector(new FontRenderContext(null, true, true), text)
                .getOutline();
        Rectangle2D bounds = outline.getBounds2D();
        double scale = size / font.getSize2D();
        AffineTransform placing = new AffineTransform(0, scale, scale, 0, centre.x(), centre.y());
        placing.translate(-bounds.getCenterX(), -bounds.getCenterY());
        return placing.createTransformedShape(outline);
    }

    private void fill(Color colour, Shape shape) {
        canvas.setColor(colour);
        canvas.fill(shape);
    }

    private void stroke(Color colour, double width, Shape shape) {
        canvas.setColor(colour);
        canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.draw(shape);
    }

    private static Shape disc(Point centre, double radius) {
        return new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    private static Shape line(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    private static Font loadFont() throws IOException {
        try (InputStream in = Objects.requireNonNull(ShotPlot.class.getResourceAsStream(FONT), FONT)) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(64f);
        } catch (FontFormatException e) {
            throw new IOException("the bundled font is damaged", e);
        }
    }
}
