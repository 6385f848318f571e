package baize.arcade.art;

import static baize.arcade.art.Canvas.fade;
import static baize.arcade.art.Canvas.rgb;
import static baize.arcade.art.Canvas.rgba;
import static baize.arcade.art.Shapes.blob;
import static baize.arcade.art.Shapes.box;
import static baize.arcade.art.Shapes.circle;
import static baize.arcade.art.Shapes.lines;
import static baize.arcade.art.Shapes.minus;
import static baize.arcade.art.Shapes.oval;
import static baize.arcade.art.Shapes.polygon;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;

/** The building blocks, in wood, glass and stone. Each picture's outline is the block's shape in the game. */
final class BlockArt {
    private static final Map<String, Shape> BLOCKS = Map.of(
            "stub", box(0, 0, 60, 30),
            "short", box(0, 0, 120, 30),
            "plank", box(0, 0, 200, 30),
            "beam", box(0, 0, 300, 30),
            "block", box(0, 0, 60, 60),
            "frame", minus(box(0, 0, 120, 120), box(24, 24, 72, 72)),
            "roof", polygon(0, 80, 100, 0, 200, 80),
            "wheel", circle(40, 40, 40),
            "ring", minus(circle(70, 70, 70), circle(70, 70, 50)),
            "arch", minus(box(0, 0, 240, 160), Shapes.union(circle(120, 110, 80), box(40, 110, 160, 50))));

    private static final Map<String, Shape> CHIPS = Map.of(
            "1", polygon(2, 14, 20, 4, 46, 10, 38, 18, 44, 26, 10, 28),
            "2", polygon(4, 30, 18, 2, 34, 26, 20, 24),
            "3", polygon(3, 8, 22, 2, 30, 14, 24, 28, 6, 24));

    private BlockArt() {}

    static void paint(Map<String, Canvas> pictures) {
        Map<String, BiFunction<Shape, Random, Canvas>> materials =
                Map.of("wood", BlockArt::wood, "glass", BlockArt::glass, "stone", BlockArt::stone);
        materials.forEach((material, painter) -> {
            BLOCKS.forEach((name, shape) ->
                    pictures.put("bodies/" + material + "-" + name, painter.apply(shape, new Random(name.hashCode()))));
            CHIPS.forEach((name, shape) ->
                    pictures.put("effects/" + material + "-" + name, painter.apply(shape, new Random(1))));
        });
        pictures.put("bodies/keg", keg());
        pictures.put("effects/cracks-1", cracks(9, 5));
        pictures.put("effects/cracks-2", cracks(22, 8));
    }

    private static Canvas blank(Shape shape, int top, int bottom) {
        Rectangle2D bounds = shape.getBounds2D();
        return new Canvas((int) Math.round(bounds.getMaxX()), (int) Math.round(bounds.getMaxY()))
                .fill(shape, fade(0, rgb(top), bounds.getMaxY(), rgb(bottom)))
                .lockOutline();
    }

    private static Canvas wood(Shape shape, Random random) {
        Canvas canvas = blank(shape, 0xE9AE5F, 0xC9853B);
        double width = shape.getBounds2D().getMaxX();
        double height = shape.getBounds2D().getMaxY();
        double knotX = width * random.nextDouble(0.25, 0.75);
        double knotY = height * random.nextDouble(0.4, 0.6);
        for (double y = 2; y < height; y += random.nextDouble(3, 6)) {
            double phase = random.nextDouble(6);
            Path2D grain = lines(0, y);
            for (double x = 0; x <= width + 4; x += 4) {
                double nearKnot = Math.exp(-Math.pow((x - knotX) / 16, 2) - Math.pow((y - knotY) / 12, 2));
                grain.lineTo(x, y + Math.sin(x / 23 + phase) + 6 * Math.signum(y - knotY) * nearKnot);
            }
            int tone = random.nextInt(3) == 0 ? 0xFFDFA3 : 0x8A4D1B;
            canvas.stroke(grain, random.nextDouble(0.8, 2), rgba(tone, random.nextDouble(0.2, 0.45)));
        }
        canvas.fill(oval(knotX, knotY, 7, 3.5), rgba(0x7A4217, 0.55)).fill(oval(knotX, knotY, 3, 1.5), rgb(0x6A3812));
        if (height == 30 && width >= 120) {
            for (double x : new double[] {14, width - 14}) {
                canvas.fill(circle(x, 15, 3.6), rgb(0x5A3313)).fill(circle(x - 0.6, 14.3, 2), rgb(0xF0CF86));
            }
        }
        return canvas.bevel(shape, 5.5, rgba(0xFFE9B8, 0.6), rgba(0x7A4217, 0.45))
                .stroke(shape, 4.6, rgb(0x57300F));
    }

    private static Canvas glass(Shape shape, Random random) {
        Canvas canvas = blank(shape, 0xB9F0FA, 0x62C3E6);
        double width = shape.getBounds2D().getMaxX();
        double height = shape.getBounds2D().getMaxY();
        canvas.thin(box(0, 0, width, height), 0.84);
        for (double x = random.nextDouble(20, 40); x < width + height; x += random.nextDouble(55, 90)) {
            double band = random.nextDouble(9, 18);
            canvas.fill(
                            polygon(x, 0, x + band, 0, x + band - height * 0.7, height, x - height * 0.7, height),
                            rgba(0xFFFFFF, 0.5))
                    .stroke(lines(x + band + 7, 0, x + band + 7 - height * 0.7, height), 2.5, rgba(0xFFFFFF, 0.5));
        }
        return canvas.bevel(shape, 6, rgba(0xFFFFFF, 0.85), rgba(0x2A86B8, 0.45))
                .stroke(shape, 4.2, rgb(0x1C5F8A));
    }

    private static Canvas stone(Shape shape, Random random) {
        Canvas canvas = blank(shape, 0xB4B7BF, 0x858A96);
        double width = shape.getBounds2D().getMaxX();
        double height = shape.getBounds2D().getMaxY();
        for (int i = 0; i < width * height / 130; i++) {
            double radius = random.nextDouble(4, 13);
            canvas.fill(
                    oval(random.nextDouble(width), random.nextDouble(height), radius, radius * 0.6),
                    rgba(random.nextBoolean() ? 0xE6E4DF : 0x565B6B, 0.13));
        }
        for (int i = 0; i < width * height / 330; i++) {
            double x = random.nextDouble(width);
            double y = random.nextDouble(height);
            double radius = random.nextDouble(0.8, 2.6);
            canvas.fill(oval(x + 0.5, y + 1, radius * 1.3, radius), rgba(0xFFFFFF, 0.45))
                    .fill(oval(x, y, radius * 1.3, radius), rgba(0x4C505E, 0.7));
        }
        return canvas.bevel(shape, 6.5, rgba(0xF2F2F5, 0.6), rgba(0x3E4251, 0.45))
                .stroke(shape, 4.6, rgb(0x30333F));
    }

    /** A barrel of blasting chalk. */
    private static Canvas keg() {
        Shape barrel = blob(8, 0, 35, 0, 62, 0, 78, 40, 62, 80, 35, 80, 8, 80, -8, 40, 8, 0);
        Canvas canvas = new Canvas(70, 80)
                .fill(barrel, fade(0, rgb(0xE0523B), 80, rgb(0xA52C22)))
                .lockOutline();
        for (int x = 14; x < 70; x += 14) {
            canvas.stroke(
                    Shapes.curves(35 + (x - 35) * 0.8, 0, 35 + (x - 35) * 1.2, 40, 35 + (x - 35) * 0.8, 80),
                    1.5,
                    rgba(0x5C140F, 0.5));
        }
        for (int y : new int[] {9, 63}) {
            canvas.inked(box(-4, y, 78, 8), fade(y, rgb(0xF7DA93), y + 8, rgb(0xC08E35)), 1.5, 0x4A120D);
        }
        return canvas.inked(Shapes.star(35, 40, 9, 19, 10), rgb(0xFFE27A), 1.6, 0x4A120D)
                .fill(circle(35, 40, 5), rgb(0xE0523B))
                .bevel(barrel, 7, rgba(0xFFFFFF, 0.3), rgba(0x300000, 0.3))
                .stroke(barrel, 4.6, rgb(0x4A120D));
    }

    /** A tile that the game lays over any damaged picture. The second begins with the first's cracks, and goes on. */
    private static Canvas cracks(int count, int segments) {
        int size = 128;
        Canvas canvas = new Canvas(size, size);
        for (int crack = 0; crack < count; crack++) {
            Random random = new Random(crack * 7919L + 3);
            double x = crack * 0.618 % 1 * size;
            double y = crack * 0.236 % 1 * size + random.nextDouble(12);
            double heading = Math.PI / 2 + random.nextGaussian() * 0.7;
            for (int i = 0; i < segments; i++) {
                double angle = heading + (i % 2 == 0 ? 1 : -1) * random.nextDouble(0.3, 0.9);
                double length = random.nextDouble(4, 9);
                Shape step = lines(x, y, x + length * Math.cos(angle), y + length * Math.sin(angle));
                double width = 0.8 + 2 * Math.sin(Math.PI * (i + 0.5) / segments);
                for (int tile = 0; tile < 9; tile++) {
                    Shape placed = Shapes.moved(step, (tile % 3 - 1) * size, Math.floorDiv(tile - 3, 3) * size);
                    canvas.stroke(Shapes.moved(placed, 1.4, 0.6), width, rgba(0xFFFFFF, 0.45))
                            .stroke(placed, width, rgba(0x1E1510, 0.85));
                }
                x += length * Math.cos(angle);
                y += length * Math.sin(angle);
            }
        }
        return canvas;
    }
}
