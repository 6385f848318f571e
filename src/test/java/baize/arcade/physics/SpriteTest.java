package baize.arcade.physics;

import static baize.arcade.physics.Drawings.PIXEL;
import static baize.arcade.physics.Drawings.box;
import static baize.arcade.physics.Drawings.disc;
import static baize.arcade.physics.Drawings.picture;
import static baize.arcade.physics.Drawings.ring;
import static baize.arcade.physics.Drawings.space;
import static baize.arcade.physics.Drawings.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpriteTest {
    @Test
    void theFaintestAlphaIsSolidAndHolesAndIslandsSurvive() {
        BufferedImage image = new BufferedImage(5, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 5, 1, new int[] {0x01000000, 0x00ffffff, 0xff000000, 0, 0x80000000}, 0, 5);
        Body body = space().addStatic(Sprite.of(image), Vec.ZERO);

        for (int column = 0; column < 5; column++) {
            assertThat(body.contains(new Vec((column - 2) * PIXEL, 0))).isEqualTo(column % 2 == 0);
        }
    }

    @Test
    void aPictureWithoutAlphaIsARectangle() {
        Sprite sprite = Sprite.of(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB));

        assertThat(sprite.pixelCount()).isEqualTo(600);
        assertThat(sprite.inertia()).isCloseTo((30 * 30 + 20 * 20) / 12.0, within(1e-9));
    }

    @Test
    void aClearPictureHitsNothing() {
        World world = Drawings.earth();
        Body floor = Drawings.floor(world);
        Body ghost = world.addDynamic(sprite(20, 20, (x, y) -> false), Vec.ZERO, 1);

        assertThat(ghost.overlaps(floor)).isFalse();
        Drawings.run(world, 1);
        assertThat(ghost.position().y()).isCloseTo(-5, within(1e-9));
    }

    @Test
    void massPropertiesComeFromThePixels() {
        Sprite ell = sprite(20, 20, (x, y) -> x < 0 || y < 0);

        assertThat(ell.centreOfMass().x()).isCloseTo(-5.0 / 3, within(1e-9));
        assertThat(ell.centreOfMass().y()).isCloseTo(-5.0 / 3, within(1e-9));
        assertThat(ring(200, 100).inertia()).isCloseTo((100 * 100 + 50 * 50) / 2.0, within(15.0));
    }

    @Test
    void overlapIsExactToThePixelAnywhereInThePlane() {
        for (Vec origin : new Vec[] {Vec.ZERO, new Vec(-123.45, -0.009)}) {
            World world = space();
            Body square = world.addStatic(box(10, 10), origin);

            assertThat(square.overlaps(square)).isFalse();
            assertThat(square.overlaps(world.addStatic(box(10, 10), origin.plus(new Vec(0.09, 0.09)))))
                    .isTrue();
            assertThat(square.overlaps(world.addStatic(box(10, 10), origin.plus(new Vec(0.1, 0)))))
                    .isFalse();
            assertThat(square.overlaps(world.addStatic(box(10, 10), origin.plus(new Vec(0, -0.1)))))
                    .isFalse();
            assertThat(square.overlaps(world.addStatic(ring(60, 40), origin))).isFalse();
        }
    }

    @Test
    void overlapAgreesWithComparingEveryPixel() {
        Random random = new Random(1);
        int overlapping = 0;
        for (int trial = 0; trial < 300; trial++) {
            World world = space();
            Body a = world.addStatic(sprite(8, 8, (x, y) -> random.nextInt(5) == 0), Vec.ZERO);
            Vec shift = new Vec(random.nextInt(13) - 6, random.nextInt(13) - 6).times(PIXEL);
            Body b = world.addStatic(sprite(8, 8, (x, y) -> random.nextInt(5) == 0), shift)
                    .place(shift, random.nextInt(4) * Math.PI / 2);
            boolean shared = false;
            for (int i = 0; i < 64; i++) {
                Vec centre = new Vec(i % 8 - 3.5, i / 8 - 3.5).times(PIXEL);
                shared |= a.contains(centre) && b.contains(centre);
            }
            assertThat(a.overlaps(b)).isEqualTo(b.overlaps(a)).isEqualTo(shared);
            overlapping += shared ? 1 : 0;
        }
        assertThat(overlapping).isBetween(50, 250);
    }

    @Test
    void aTurnedCornerOverlapsOnlyOnceItReaches() {
        World world = space();
        Body wall = world.addStatic(box(20, 400), new Vec(0.1, 0));
        Body diamond = world.addStatic(box(100, 100), Vec.ZERO);

        assertThat(diamond.place(new Vec(-0.708, 0), Math.PI / 4).overlaps(wall))
                .isFalse();
        assertThat(diamond.place(new Vec(-0.706, 0), Math.PI / 4).overlaps(wall))
                .isTrue();
    }

    @Test
    void discsFromAnyPaintProgramAreTrueCircles() {
        for (int size = 8; size < 200; size += 7) {
            int diameter = size;
            for (Sprite sprite : new Sprite[] {
                disc(size),
                Drawings.painted(size, size, true, g -> g.fillOval(0, 0, diameter, diameter)),
                Drawings.painted(size, size, false, g -> g.fillOval(0, 0, diameter, diameter))
            }) {
                assertThat(sprite.shape.pieces)
                        .as("diameter %d", size)
                        .singleElement()
                        .satisfies(piece -> {
                            assertThat(piece.count)
                                    .as("corners at diameter %d", diameter)
                                    .isZero();
                            assertThat(piece.radius).isCloseTo(diameter / 2.0, within(0.6));
                        });
            }
        }
    }

    @Test
    void refusesOversizedPicturesAndNoise() {
        Random random = new Random(2);

        assertThatThrownBy(() -> Sprite.checkSize(5000, 5000)).hasMessageContaining("too large");
        assertThatThrownBy(() -> Sprite.of(picture(1000, 1000, (x, y) -> random.nextBoolean())))
                .hasMessageContaining("too intricate");
    }
}
