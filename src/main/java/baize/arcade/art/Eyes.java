package baize.arcade.art;

import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.curves;
import static baize.arcade.art.Shapes.lines;
import static baize.arcade.art.Shapes.oval;

import java.awt.Shape;

/**
 * One creature's eyes and brows, which carry most of its expression.
 *
 * @param gaze where the pupils point: 1 to the right, -1 to the left
 */
record Eyes(int ink, int lid, int white, double gaze) {
    /** How an eye is held. */
    enum Look {
        OPEN,
        SHUT,
        FIERCE,
        WIDE,
        SLY,
        CROSSED
    }

    /** Draws one eye. {@code inward} is 1 if the nose is to its right, and -1 if to its left. */
    void draw(Canvas canvas, Look look, double x, double y, double size, int inward) {
        double radius = look == Look.WIDE ? size * 1.15 : size;
        Shape ball = oval(x, y, radius, radius * 1.12);
        if (look == Look.SHUT) {
            canvas.inked(ball, rgb(lid), 4, ink)
                    .stroke(
                            curves(
                                    x - radius * 0.9,
                                    y + radius * 0.15,
                                    x,
                                    y + radius * 0.75,
                                    x + radius * 0.9,
                                    y + radius * 0.15),
                            5,
                            rgb(ink));
            return;
        }
        canvas.fill(ball, rgb(white)).fill(Shapes.minus(ball, Shapes.moved(ball, -2, -6)), rgba(0x50407A, 0.18));
        if (look == Look.CROSSED) {
            double arm = radius * 0.45;
            canvas.stroke(lines(x - arm, y - arm, x + arm, y + arm), 6, rgb(ink))
                    .stroke(lines(x - arm, y + arm, x + arm, y - arm), 6, rgb(ink));
        } else {
            double pupil = radius * (look == Look.WIDE ? 0.27 : 0.5);
            double pupilX = x + gaze * radius * 0.32;
            canvas.fill(circle(pupilX, y + radius * 0.1, pupil), rgb(ink))
                    .fill(circle(pupilX - pupil * 0.35, y + radius * 0.1 - pupil * 0.35, pupil * 0.36), rgb(0xFFFFFF));
        }
        if (look == Look.FIERCE || look == Look.SLY) {
            double inner = look == Look.FIERCE ? -0.1 : -0.12;
            double outer = look == Look.FIERCE ? -0.95 : -0.3;
            Shape cover = Shapes.polygon(
                    x + inward * radius * 1.2,
                    y + inner * radius,
                    x - inward * radius * 1.2,
                    y + outer * radius,
                    x - inward * radius * 1.2,
                    y - 2 * radius,
                    x + inward * radius * 1.2,
                    y - 2 * radius);
            canvas.inked(Shapes.within(cover, ball), rgb(lid), 4, ink);
        }
        canvas.stroke(ball, 4.5, rgb(ink));
        brow(canvas, look, x, y, radius, inward);
    }

    private void brow(Canvas canvas, Look look, double x, double y, double radius, int inward) {
        double inner = look == Look.FIERCE ? 0.35 : look == Look.WIDE || look == Look.CROSSED ? 1.65 : 1.15;
        double outer = look == Look.WIDE || look == Look.CROSSED ? 1.25 : look == Look.FIERCE ? 1.2 : 1.45;
        canvas.stroke(
                curves(
                        x + inward * radius * 0.85,
                        y - inner * radius,
                        x,
                        y - (inner + outer + 0.3) / 2 * radius,
                        x - inward * radius * 0.85,
                        y - outer * radius),
                look == Look.FIERCE ? 10 : 7,
                rgb(ink));
    }
}
