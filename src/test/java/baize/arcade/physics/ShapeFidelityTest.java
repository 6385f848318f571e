package baize.arcade.physics;

import static baize.arcade.physics.Drawings.PIXEL;
import static baize.arcade.physics.Drawings.painted;
import static baize.arcade.physics.Drawings.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.geom.CubicCurve2D;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The pieces that collide must lie within a pixel of the picture, whatever was drawn. */
class ShapeFidelityTest {
    private static final int SIZE = 120;

    @Property(tries = 120, seed = "7")
    void piecesFollowAnyDoodle(@ForAll long seed) {
        assertFaithful(doodle(new Random(seed), SIZE));
    }

    @Property(tries = 20, seed = "7")
    void piecesFollowSpeckles(@ForAll long seed) {
        Random random = new Random(seed);
        double cover = random.nextDouble(0.2, 0.9);
        assertFaithful(sprite(24, 24, (x, y) -> random.nextDouble() < cover));
    }

    static Sprite doodle(Random random, int size) {
        return painted(size, size, random.nextBoolean(), g -> {
            g.fillRect(size / 2 - 2, size / 2 - 2, 4, 4);
            for (int strokes = 1 + random.nextInt(4); strokes > 0; strokes--) {
                int[] x = random.ints(4, 0, size).toArray();
                int[] y = random.ints(4, 0, size).toArray();
                g.setStroke(new BasicStroke(1 + random.nextInt(3) * random.nextInt(6)));
                switch (random.nextInt(5)) {
                    case 0 -> g.fillPolygon(x, y, 4);
                    case 1 -> g.fillOval(x[0] / 2, y[0] / 2, x[1] / 2, y[1] / 2);
                    case 2 -> g.drawOval(x[0] / 2, y[0] / 2, x[1] / 2, y[1] / 2);
                    case 3 -> g.fillRoundRect(x[0] / 2, y[0] / 2, x[1] / 2, y[1] / 2, 12, 12);
                    default -> g.draw(new CubicCurve2D.Double(x[0], y[0], x[1], y[1], x[2], y[2], x[3], y[3]));
                }
            }
        });
    }

    private static void assertFaithful(Sprite sprite) {
        Body body = Drawings.space().addStatic(sprite, sprite.centreOfMass().times(-PIXEL));
        for (int row = 0; row < sprite.height(); row++) {
            for (int column = 0; column < sprite.width(); column++) {
                Vec centre = new Vec(column + 0.5 - sprite.width() / 2.0, row + 0.5 - sprite.height() / 2.0)
                        .minus(sprite.centreOfMass());
                double distance = Double.POSITIVE_INFINITY;
                for (ConvexPiece piece : sprite.shape.pieces) {
                    distance = piece.rim ? distance : Math.min(distance, signedDistance(piece, centre));
                }
                boolean solid = body.contains(centre.times(PIXEL));
                if (solid ? distance > 1 : distance < -1) {
                    assertThat(distance)
                            .as("pixel %d, %d, solid: %s", column, row, solid)
                            .isBetween(-1.0, 1.0);
                }
            }
        }
    }

    private static double signedDistance(ConvexPiece piece, Vec point) {
        DiscCollider collider = new DiscCollider();
        collider.measure(piece, new Pose(), ConvexPiece.disc(point, 0, false), new Pose());
        return collider.gap;
    }
}
